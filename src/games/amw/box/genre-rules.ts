import { plainPath } from "../../../engine/picture-path.ts";
import { ART_FOLDER } from "../faces/rules.ts";

/** A stock Script is known by its icon, so a renamed one, or a home-made one with that icon, keeps the look. */
const GENRE_BY_ICON = {
  barbarian: "barbarian",
  "police-badge": "cop",
  "high-kick": "tournament",
  "ninja-heroic-stance": "ninja",
  ufo: "sci-fi",
  "brodie-helmet": "war",
} as const;

export type Genre = (typeof GENRE_BY_ICON)[keyof typeof GENRE_BY_ICON] | "action";

export const GENRES: readonly Genre[] = [...Object.values(GENRE_BY_ICON), "action"];

export const genreOf = (scriptImg: string): Genre =>
  Object.entries(GENRE_BY_ICON).find(([icon]) => plainPath(scriptImg).endsWith(`/icons/${icon}.svg`))?.[1] ??
  "action";

export const boxArt = (name: string): string => `${ART_FOLDER}/box/${name}.svg`;

/** 1600 by 900, with its own sky. */
export const skylineOf = (scriptImg: string): string => boxArt(`skyline-${genreOf(scriptImg)}`);
