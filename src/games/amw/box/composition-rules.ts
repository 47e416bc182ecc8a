// Which composition the front of a box has. Who stands where in each is in `figure-rules.ts`, and the rest of its
// look is in styles/amw/box-compositions.css.

/** Finished movies store these names, so none is ever renamed or removed. Neighbours are unalike on purpose. */
export const COMPOSITIONS = [
  "inferno",
  "showdown",
  "close-up",
  "sunset",
  "menace",
  "buddies",
  "crosshairs",
  "blast",
] as const;

export type Composition = (typeof COMPOSITIONS)[number];

/**
 * They go round with the movies' numbers, so no two on a shelf of eight are the same. A finished movie has the one
 * that its wrap stored. One from an older world has none stored, and gets the first.
 */
export function compositionOf(movie: { number: number; isFinished: boolean; box: string }): Composition {
  const found = movie.isFinished
    ? COMPOSITIONS.find((each) => each === movie.box)
    : COMPOSITIONS[(movie.number - 1) % COMPOSITIONS.length];
  return found ?? "inferno";
}
