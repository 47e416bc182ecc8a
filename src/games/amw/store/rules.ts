import { clamp, sortBy } from "es-toolkit";

/** Only one bay is drawn at a time, so the store opens as fast with 500 tapes as with ten. */
export const TAPES_PER_BAY = 8;

export interface Bay<T> {
  readonly tapes: readonly T[];
  /** Counted from 0. One that is asked for and is no longer there gives the nearest that is. */
  readonly index: number;
  readonly hasNewer: boolean;
  readonly hasOlder: boolean;
}

export function bayOf<T>(tapes: readonly T[], wanted: number): Bay<T> {
  const last = Math.max(0, Math.ceil(tapes.length / TAPES_PER_BAY) - 1);
  const index = clamp(wanted, 0, last);
  const start = index * TAPES_PER_BAY;
  return {
    tapes: tapes.slice(start, start + TAPES_PER_BAY),
    index,
    hasNewer: index > 0,
    hasOlder: index < last,
  };
}

const plain = (text: string): string => text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

/** Whether every word of a search is somewhere on a tape, whatever its case and accents. */
export function matchesSearch(search: string, onTape: readonly string[]): boolean {
  const text = plain(onTape.join(" "));
  return plain(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Highest first. Those who are level share a place, and the next place is skipped: 1, 1, 3. */
export function ranked<T extends { readonly starPower: number; readonly name: string }>(
  stars: readonly T[],
): (T & { readonly place: number })[] {
  const ordered = sortBy(stars, [({ starPower }) => -starPower, ({ name }) => name]);
  return ordered.map((star) => ({
    ...star,
    place: 1 + ordered.findIndex(({ starPower }) => starPower === star.starPower),
  }));
}
