// Where each field's words are in `lang`, best first. Free of Foundry, so that a test can walk them all.

const SHARED_CHOICES: Readonly<Record<string, string>> = {
  stat: "Stat.*",
  stats: "Stat.*",
  primaryStat: "Stat.*",
  counter: "Counter.*",
  track: "Counter.*",
  tier: "Tier.*",
  tiers: "Tier.*",
  attack: "Attack.*",
  attacks: "Attack.*",
  status: "Status.*",
  lasts: "Lasts.*",
  oncePer: "OncePer.*",
  range: "Range.*.name",
  qualities: "Quality.*.name",
  borrowedWith: "Quality.*.name",
  skyline: "Scenery.*",
  interior: "Scenery.*",
};

export const labelKeys = (group: string, key: string): string[] => [
  `AMW.Workshop.Field.${group}.${key}`,
  `AMW.Workshop.Field.any.${key}`,
  `AMW.Stat.${key}`,
];

export const hintKeys = (group: string, key: string): string[] => [
  `AMW.Workshop.Hint.${group}.${key}`,
  `AMW.Workshop.Hint.any.${key}`,
];

export const choiceKeys = (key: string, choice: string): string[] => [
  `AMW.Workshop.Choice.${key}.${choice}`,
  ...(SHARED_CHOICES[key] ? [`AMW.${SHARED_CHOICES[key].replace("*", choice)}`] : []),
];
