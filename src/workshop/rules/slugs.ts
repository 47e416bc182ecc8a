import { isEqual } from "es-toolkit";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import type { Draft, Path } from "./shape.ts";
import { entriesOf, isReference, nodesOf, rootOf, setAt, textAt, type Entry } from "./tree.ts";

/** Begins the slug of an entry that has never been saved. No real slug can. */
export const UNSAVED = "~";

/** Leaves room for a number. */
export const STEM_LENGTH = LIMITS.line - 10;

export const slugIn = ({ draft }: Pick<Entry, "draft">): string => textAt(draft, "slug");

export const isSameEntry = (a: Entry, b: Entry): boolean => a.type === b.type && slugIn(a) === slugIn(b);

export function firstFree(candidate: (count: number) => string, taken: readonly string[]): string {
  let count = 1;
  while (taken.includes(candidate(count))) count += 1;
  return candidate(count);
}

/** Points every mention of a move at something else. */
const redirect = (whole: Entry, from: string, to: string): Draft =>
  nodesOf(rootOf(whole))
    .filter((node) => isReference(node) && node.value === from)
    .reduce((draft, { path }) => setAt(draft, path, to), whole.draft);

export function reslug(whole: Entry, inner: Entry & { path: Path }, slug: string): Entry {
  const draft = inner.type === "move" ? redirect(whole, slugIn(inner), slug) : whole.draft;
  return { type: whole.type, draft: setAt(draft, [...inner.path, "slug"], slug) };
}

/**
 * Gives a slug of its own to each new entry, and to each borrowed one that has been changed. One that is
 * borrowed as it stands is still the same move, so no star can take it twice.
 */
export function christen(whole: Entry, borrowed: readonly Entry[], others: readonly Entry[]): Entry {
  const isAltered = (inner: Entry): boolean => {
    const originals = borrowed.filter((original) => isSameEntry(original, inner));
    return originals.length > 0 && !originals.some(({ draft }) => isEqual(draft, inner.draft));
  };
  const entries = entriesOf(whole);
  const next = entries.find(
    (inner) => slugIn(inner).startsWith(UNSAVED) || (inner.path.length > 0 && isAltered(inner)),
  );
  if (!next) return whole;
  const taken = [...others, ...borrowed, ...entries].filter(({ type }) => type === next.type).map(slugIn);
  const stem = slugOf(textAt(next.draft, "name").slice(0, STEM_LENGTH)) || next.type;
  const slug = firstFree((count) => (count === 1 ? stem : `${stem}-${count}`), taken);
  // One at a time, since a new slug alters each move that names it.
  return christen(reslug(whole, next, slug), borrowed, others);
}
