// Decides what importing a file would do, by comparing its slug with all that the table has.
//
// For example, a file holds The Heist Movie. If nothing has its slug, the verdict is `new`. If the world's
// Heist Movie has been edited since, it is `differs`, and the user chooses between replacing theirs and adding
// "The Heist Movie (2)". If one of the system's packs has the slug, it is `beside`, since those are never changed.

import { isEqual, omit, partition, unionBy } from "es-toolkit";
import { freeSlug, isAmong, isSameName, STEM_LENGTH, type Identity } from "../../engine/identity.ts";
import type { Redirect } from "../../engine/schema/content.ts";
import { slugOf } from "../../engine/schema/primitives.ts";
import { identitiesOf, reslug, sharesSlug, slugIn, withSlugs } from "./slugs.ts";
import type { Fields } from "./shape.ts";
import { contentsOf, contentTypeAt, keyOf, nodesOf, rootOf, textAt, type ContentData } from "./tree.ts";

/** Content that the table already has. `system` is the system's own, and `pack` is anyone else's pack. */
export interface LibraryContent extends ContentData {
  readonly uuid: string;
  readonly source: "system" | "pack" | "world";
}

/** A file that was renamed needs no number after its name, unless something else has that name too. */
function numbered(content: ContentData, count: number, library: readonly LibraryContent[]): ContentData {
  if (count === 1) return content;
  const slug = slugOf(`${slugIn(content).slice(0, STEM_LENGTH)} ${count}`);
  const { type, data } = reslug(content, { ...content, path: [] }, slug);
  const name = textAt(data, "name");
  const isTaken = library.some(
    (other) => other.type === type && slugIn(other) !== slug && isSameName(textAt(other.data, "name"), name),
  );
  return { type, data: { ...data, name: isTaken ? `${name.slice(0, STEM_LENGTH)} (${count})` : name } };
}

/** The moves, gear, kits and villains inside it. */
const listedIn = (whole: ContentData) =>
  nodesOf(rootOf(whole))
    .filter(({ shape, path }) => shape.type === "group" && "slug" in shape.fields && path.length > 0)
    .map((node) => ({ node, list: keyOf(node), data: node.value as Fields }));

/**
 * A file need not give slugs, and older exports did not. Something in it that differs only by name from something
 * that the file no longer has was renamed, and so takes that one's slug.
 */
function withFormerSlugs(existing: ContentData, file: ContentData): ContentData {
  type Listed = ReturnType<typeof listedIn>[number];
  const onlyIn = (own: Listed[], other: Listed[]): Listed[] =>
    own.filter((each) => !other.some((one) => one.list === each.list && slugIn(one) === slugIn(each)));
  const [before, now] = [listedIn(existing), listedIn(file)];
  const gone = new Set(onlyIn(before, now));
  const bare = ({ list, data }: Listed): unknown => [list, omit(data, ["name", "slug"])];
  return onlyIn(now, before).reduce((whole, added) => {
    const former = [...gone].find((each) => isEqual(bare(each), bare(added)));
    if (!former) return whole;
    gone.delete(former);
    const { node, data } = added;
    return reslug(whole, { type: contentTypeAt(node) ?? whole.type, data, path: node.path }, slugIn(former));
  }, file);
}

/** A file as an edit of what the world has, so that choices of a move or a villain that it renames still hold. */
function asEditOf(existing: ContentData, given: ContentData, others: readonly Identity[]): ContentData {
  const file = withFormerSlugs(existing, given);
  const redirects = (existing.data["redirects"] ?? []) as readonly Redirect[];
  const saved = identitiesOf([existing]).slice(1);
  // An earlier import of this file may have given a renamed copy a slug of its own.
  const redirected = contentsOf(file)
    .slice(1)
    .reduce((whole, inner) => {
      const { type, data } = inner;
      const { to } = redirects.find(({ from }) => from === slugIn(inner)) ?? {};
      return to && isAmong({ type, name: textAt(data, "name"), slug: to }, saved)
        ? reslug(whole, inner, to)
        : whole;
    }, file);
  const own = file.data["redirects"] as readonly Redirect[] | undefined;
  const data = { ...redirected.data, ...(own && { redirects: unionBy(redirects, own, ({ from }) => from) }) };
  return withSlugs(
    { type: file.type, data },
    { others, saved: [...identitiesOf([file]).slice(0, 1), ...saved] },
  );
}

/** “Kick!” and “Kick?” both give the slug `kick`, yet neither is a renamed copy of the other. */
function apartFromLookAlikes(incoming: ContentData, library: readonly LibraryContent[]): ContentData {
  const name = textAt(incoming.data, "name");
  const lookAlikes = library.filter(({ type, data }) => {
    const other = textAt(data, "name");
    return type === incoming.type && slugOf(other) === slugOf(name) && !isSameName(other, name);
  });
  if (!lookAlikes.some((other) => sharesSlug(other, incoming))) return incoming;
  const slug = freeSlug({ type: incoming.type, name }, new Set(lookAlikes.map(slugIn)));
  return reslug(incoming, { ...incoming, path: [] }, slug);
}

export type ImportPlan =
  | { readonly verdict: "same"; readonly content: ContentData; readonly existing: LibraryContent }
  /** `content` has a slug of its own. `replacement` is the same content under the existing one's slug. */
  | {
      readonly verdict: "differs";
      readonly content: ContentData;
      readonly existing: LibraryContent;
      readonly replacement: ContentData;
    }
  | { readonly verdict: "new" | "beside"; readonly content: ContentData };

/** What importing would do. Copies are numbered in a fixed way, so a second import finds the first. */
export function planImport(incoming: ContentData, library: readonly LibraryContent[]): ImportPlan {
  const own = apartFromLookAlikes(incoming, library);
  let clash: { existing: LibraryContent; replacement: ContentData } | undefined;
  for (let count = 1; ; count += 1) {
    const copy = numbered(own, count, library);
    const [documents, others] = partition(library, (other) => sharesSlug(other, copy));
    const outside = identitiesOf(others);
    const content = withSlugs(copy, { others: outside, saved: identitiesOf([copy]).slice(0, 1) });
    if (documents.length === 0)
      return clash
        ? { verdict: "differs", content, ...clash }
        : { verdict: count > 1 ? "beside" : "new", content };
    const twin = documents
      .filter(({ source }) => source !== "system")
      .find((each) => [content, asEditOf(each, copy, outside)].some(({ data }) => isEqual(data, each.data)));
    if (twin) return { verdict: "same", content, existing: twin };
    // A villain who was cast from one of our Scripts has our slug, and is not an earlier import.
    const existing = documents.find(({ source }) => source === "world");
    if (existing && documents.every(({ source }) => source !== "system"))
      clash ??= { existing, replacement: asEditOf(existing, copy, outside) };
  }
}
