// Which drawn set stands behind a scene, and at what time of day. The build draws the sets (tools/art/sets).

import stockPlaces from "../../../../packs/sets.json" with { type: "json" };
import { INDOOR_SETS, OUTDOOR_SETS } from "../../../engine/schema/sets.ts";
import type { Genre } from "../box/genre-rules.ts";

export const SCENERY_IDS = [...INDOOR_SETS, ...OUTDOOR_SETS] as const;

export type SceneryId = (typeof SCENERY_IDS)[number];

type Kind = "skyline" | "interior";

const OWN_SETS = {
  barbarian: { skyline: "skyline-barbarian", interior: "hall" },
  cop: { skyline: "skyline-cop", interior: "precinct" },
  tournament: { skyline: "skyline-tournament", interior: "arena" },
  ninja: { skyline: "skyline-ninja", interior: "dojo" },
  "sci-fi": { skyline: "skyline-sci-fi", interior: "starship" },
  war: { skyline: "skyline-war", interior: "bunker" },
  action: { skyline: "skyline-action", interior: "warehouse" },
} as const satisfies Record<Genre, Record<Kind, SceneryId>>;

export const TIMES_OF_DAY = ["day", "dusk", "night"] as const;

export type TimeOfDay = (typeof TIMES_OF_DAY)[number];

export const isSceneryId = (text: string): text is SceneryId => SCENERY_IDS.some((id) => id === text);

/** Every set, with the genre's own two first. */
export const sceneryChoices = (genre: Genre): SceneryId[] => [
  ...new Set([...Object.values(OWN_SETS[genre]), ...SCENERY_IDS]),
];

/** A stock location is known by its place, so it keeps its set when the Director changes its time of day. */
export function sceneryFor(
  line: string,
  genre: Genre,
  script: Partial<Record<Kind, string>> = {},
): SceneryId {
  const text = line.toUpperCase();
  const [stock = ""] =
    Object.entries(stockPlaces).find(([, places]) => places.some((place) => text.includes(place))) ?? [];
  if (isSceneryId(stock)) return stock;
  const kind = /\bINT\./.test(text) ? "interior" : "skyline";
  const chosen = script[kind] ?? "";
  return isSceneryId(chosen) ? chosen : OWN_SETS[genre][kind];
}

const TIME_WORDS: readonly (readonly [TimeOfDay, RegExp])[] = [
  ["night", /\b(NIGHT|MIDNIGHT|TONIGHT|MOONLIGHT|DARK|ECLIPSE|RED ALERT|(12|[1-4])(:\d\d)? ?A\.?M)\b/g],
  ["dusk", /\b(DUSK|DAWN|SUNSET|SUNRISE|TWILIGHT|EVENING|PLANETRISE|EARTHRISE)\b/g],
  ["day", /\b(DAY|NOON|MORNING|AFTERNOON)\b/g],
];

/** The last word for a time decides, since a line ends with its time: "EXT. NIGHT MARKET, NOON" is by day. */
export function timeOf(line: string): TimeOfDay {
  const found = TIME_WORDS.flatMap(([time, words]) =>
    Array.from(line.toUpperCase().matchAll(words), ({ index }) => ({ time, index })),
  );
  return found.toSorted((a, b) => a.index - b.index).at(-1)?.time ?? "day";
}
