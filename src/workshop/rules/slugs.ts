import { assignSlugs, identitiesIn, type Identity, type SlugContext } from "../../engine/identity.ts";
import type { Content, ContentType } from "../../engine/schema/content.ts";
import type { FieldPath, Fields } from "./shape.ts";
import { isReference, nodesOf, rootOf, setAt, textAt, type ContentData } from "./tree.ts";

export const slugIn = ({ data }: Pick<ContentData, "data">): string => textAt(data, "slug");

export const sharesSlug = (a: ContentData, b: ContentData): boolean =>
  a.type === b.type && slugIn(a) === slugIn(b);

/** The first of `candidate(1)`, `candidate(2)` and so on that is not taken. */
export function firstFree(candidate: (count: number) => string, taken: readonly string[]): string {
  let count = 1;
  while (taken.includes(candidate(count))) count += 1;
  return candidate(count);
}

/** Points every mention of one move at another slug. */
const replaceMentions = (whole: ContentData, from: string, to: string): Fields =>
  nodesOf(rootOf(whole))
    .filter((node) => isReference(node) && node.value === from)
    .reduce((data, { path }) => setAt(data, path, to), whole.data);

/** Gives `inner`, which is `whole` or something inside it, a new slug. Mentions of it follow. */
export function reslug(
  whole: ContentData,
  inner: ContentData & { path: FieldPath },
  slug: string,
): ContentData {
  const data = inner.type === "move" ? replaceMentions(whole, slugIn(inner), slug) : whole.data;
  return { type: whole.type, data: setAt(data, [...inner.path, "slug"], slug) };
}

export const identitiesOf = (contents: readonly ContentData[]): Identity[] =>
  contents.flatMap(({ type, data }) => identitiesIn(type, data as Content<ContentType>));

export const withSlugs = ({ type, data }: ContentData, context: SlugContext): ContentData => ({
  type,
  data: assignSlugs(type, data as Content<ContentType>, context),
});
