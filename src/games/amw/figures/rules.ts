// Which drawing shows someone from the waist up, on a box or on the stage. The build draws them (tools/art).

import { plainPath } from "../../../engine/picture-path.ts";
import { stableId } from "../../../engine/stable-id.ts";
import type { Genre } from "../box/genre-rules.ts";
import { ART_FOLDER, facePath, facesOf, isFace, type Group } from "../faces/rules.ts";

/** The genres for which each group of the gallery changes clothes. In any other they wear their own. */
export const COSTUMED_GENRES = {
  star: ["barbarian", "tournament", "ninja", "sci-fi", "war"],
  villain: ["barbarian", "sci-fi", "war"],
  extra: ["barbarian", "sci-fi", "war"],
  costume: [],
} as const satisfies Record<Group, readonly Genre[]>;

/** The icons of the stock foes who are not people. Each has a figure of the same name. */
export const CREATURES = [
  "dragon-head",
  "skeleton",
  "vintage-robot",
  "alien-bug",
  "alien-skull",
  "alien-stare",
  "alien-egg",
  "asteroid",
  "ringed-planet",
  "palm-tree",
  "black-flag",
] as const;

export type Creature = (typeof CREATURES)[number];

/** A drawing holds all of its moods, and shows the one that follows a "#" in its path. */
export type Mood = "calm" | "snarl" | "hurt" | "down";

export interface Figure {
  readonly src: string;
  /** One of our drawings from the waist up, one of our icons, or a picture of the table's own. */
  readonly kind: "cutout" | "icon" | "photo";
}

export interface Person {
  /** It may be empty. */
  readonly img: string;
  /** Whoever has no picture gets the same face for the same seed. */
  readonly seed: string;
  readonly genre: Genre;
  readonly side: "hero" | "foe";
}

const ICON_FOLDER = "systems/amw-first-blood/icons/";
const BATTERED_FROM = 3;

/** By their numbers among the faces in costume: who plays a foe who has no picture. */
const THUGS: Readonly<Record<Genre, readonly number[]>> = {
  barbarian: [23, 27],
  cop: [22, 26, 25],
  tournament: [21, 25],
  ninja: [19],
  "sci-fi": [16],
  war: [20, 24],
  action: [22, 26, 25],
};

export const isOurIcon = (img: string): boolean => plainPath(img).startsWith(ICON_FOLDER);

export const figureArt = (name: string): string => `${ART_FOLDER}/figures/${name}.svg`;

export const creatureOf = (img: string): Creature | undefined =>
  CREATURES.find((name) => plainPath(img) === `${ICON_FOLDER}${name}.svg`);

export function figureOf(stored: string, genre: Genre): Figure {
  const img = plainPath(stored);
  const creature = creatureOf(img);
  if (creature) return { src: figureArt(creature), kind: "cutout" };
  if (!isFace(img)) return { src: img, kind: isOurIcon(img) ? "icon" : "photo" };
  const isCostumed = Object.entries<readonly Genre[]>(COSTUMED_GENRES).some(
    ([group, genres]) => img.includes(`/${group}-`) && genres.includes(genre),
  );
  const src = img.replace("/faces/", "/figures/").replace(/\.svg$/, isCostumed ? `-${genre}.svg` : ".svg");
  return { src, kind: "cutout" };
}

/** Their own picture, or a face from the gallery if they have none but the one that every new actor starts with. */
export function portraitOf({ img, seed, genre, side }: Person): string {
  if (img && !plainPath(img).startsWith(`${ICON_FOLDER}default-`)) return img;
  const faces =
    side === "foe" ? THUGS[genre].map((number) => facePath(`costume-${number}`)) : facesOf("extra");
  return faces[Number.parseInt(stableId(`${seed} ${seed}`).slice(0, 8), 36) % faces.length] ?? "";
}

export function moodOf(state: { harm: number; isFighting: boolean; isDown: boolean }): Mood {
  if (state.isDown) return "down";
  if (state.harm >= BATTERED_FROM) return "hurt";
  return state.isFighting ? "snarl" : "calm";
}

export interface Place {
  /** How far behind the first of the crowd, and how far above, in hundredths of a figure. */
  readonly back: number;
  readonly up: number;
  readonly row: number;
}

const place = (back: number, up: number, row: number): Place => ({ back, up, row });

/** Each head shows between those in front of it. The last in the list is the first to go. */
const CROWD = [
  place(0, 0, 0),
  place(30, 3, 1),
  place(-27, 5, 1),
  place(15, 24, 2),
  place(-13, 26, 2),
  place(43, 25, 2),
  place(1, 43, 3),
  place(29, 44, 3),
  place(-34, 34, 3),
];

/** A place for each who stands, up to nine. The last to fall keeps theirs, so that there is someone to show as down. */
export const crowdOf = (count: number): Place[] => CROWD.slice(0, Math.max(count, 1));
