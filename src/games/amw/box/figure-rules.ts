// Who stands where on the front of a box. Lengths are in hundredths of its width, and it is 170 high.

import { isFace } from "../faces/rules.ts";
import type { Genre } from "./genre-rules.ts";

/** In any other genre a star wears their own clothes. */
export const COSTUMED_GENRES = ["barbarian", "tournament", "ninja", "sci-fi", "war"] as const;

export interface Figure {
  readonly src: string;
  /** One of the gallery from the waist up, one of our icons, or a picture of the table's own. */
  readonly kind: "cutout" | "icon" | "photo";
}

export interface Spot {
  /** Its middle. */
  readonly x: number;
  readonly top: number;
  readonly width: number;
}

export const isOurIcon = (img: string): boolean => img.startsWith("systems/amw-first-blood/icons/");

export function figureOf(img: string, genre: Genre): Figure {
  if (!isFace(img)) return { src: img, kind: isOurIcon(img) ? "icon" : "photo" };
  const isCostumed = img.includes("/star-") && COSTUMED_GENRES.some((each) => each === genre);
  const src = img.replace("/faces/", "/figures/").replace(/\.svg$/, isCostumed ? `-${genre}.svg` : ".svg");
  return { src, kind: "cutout" };
}

const LEAD: Spot = { x: 50, top: 46, width: 82 };

/** The spots on one side of the Lead, nearest to the front first, for one to four people. */
const WINGS: readonly (readonly Spot[])[] = [
  [{ x: 19, top: 68, width: 56 }],
  [
    { x: 13, top: 80, width: 46 },
    { x: 25, top: 62, width: 42 },
  ],
  [
    { x: 12, top: 84, width: 42 },
    { x: 26, top: 68, width: 38 },
    { x: 11, top: 61, width: 35 },
  ],
  [
    { x: 12, top: 86, width: 40 },
    { x: 27, top: 72, width: 35 },
    { x: 11, top: 66, width: 33 },
    { x: 25, top: 54, width: 31 },
  ],
];

/** A spot for each of a cast whose Lead is first. Past nine, the rest are only named. */
export function spotsFor(size: number): Spot[] {
  const wing = (count: number): readonly Spot[] => WINGS[Math.min(count, WINGS.length) - 1] ?? [];
  // The Lead's weapon is on the right, so the left takes the odd one.
  const left = wing(Math.ceil((size - 1) / 2));
  const right = wing(Math.floor((size - 1) / 2)).map((spot) => ({ ...spot, x: 100 - spot.x }));
  return size > 0 ? [LEAD, ...left.flatMap((spot, index) => [spot, ...right.slice(index, index + 1)])] : [];
}
