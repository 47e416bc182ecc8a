// Choices that look random and are not: the same seed gives the same one, on every client and at every try.

import { minBy, sortBy } from "es-toolkit";
import { stableId } from "../../../engine/stable-id.ts";

export const shuffled = <T>(entries: readonly T[], nameOf: (entry: T) => string, seed: string): T[] =>
  sortBy(
    entries.map((entry) => ({ entry, place: stableId(`${nameOf(entry)} ${seed} ${nameOf(entry)}`) })),
    ["place"],
  ).map(({ entry }) => entry);

/** One of those that the fewest have taken, or "" if there are none. */
export const leastTaken = (entries: readonly string[], taken: readonly string[], seed: string): string =>
  minBy(shuffled(entries, String, seed), (entry) => taken.filter((each) => each === entry).length) ?? "";

/** The entry after `current`, in an order that follows from `seed`. So each comes up once before any comes again. */
export function entryAfter(entries: readonly string[], current: string, seed: string): string {
  const order = shuffled(entries, String, seed);
  return order[(order.indexOf(current) + 1) % order.length] ?? "";
}
