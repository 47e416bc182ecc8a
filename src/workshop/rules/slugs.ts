import { assignSlugs, identitiesIn, type Identity, type SlugContext } from "../../engine/identity.ts";
import type { Content, ContentType } from "../../engine/schema/content.ts";
import type { Draft, Path } from "./shape.ts";
import { isReference, nodesOf, rootOf, setAt, textAt, type Entry } from "./tree.ts";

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

export const identitiesOf = (entries: readonly Entry[]): Identity[] =>
  entries.flatMap(({ type, draft }) => identitiesIn(type, draft as Content<ContentType>));

export const withSlugs = ({ type, draft }: Entry, context: SlugContext): Entry => ({
  type,
  draft: assignSlugs(type, draft as Content<ContentType>, context),
});
