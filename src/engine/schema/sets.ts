// The drawn sets that a Script can name. `src/games/amw/scenery` says when each is shown.

export const OUTDOOR_SETS = [
  "skyline-action",
  "skyline-barbarian",
  "skyline-cop",
  "skyline-tournament",
  "skyline-ninja",
  "skyline-sci-fi",
  "skyline-war",
  "docks",
  "rooftop",
  "airfield",
  "village",
  "gorge",
] as const;

export const INDOOR_SETS = [
  "warehouse",
  "hall",
  "precinct",
  "arena",
  "dojo",
  "starship",
  "bunker",
  "office",
  "bar",
  "home",
  "lab",
  "cave",
] as const;
