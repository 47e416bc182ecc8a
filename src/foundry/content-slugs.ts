// Keeps the rule of `engine/identity.ts` on every route by which a document is made or renamed: the sidebar,
// Duplicate, a compendium, a macro. The models of content call in here just before they are written.

import { isEqual, isPlainObject, pickBy } from "es-toolkit";
import {
  assignSlugs,
  identitiesIn,
  isAmong,
  UNSAVED,
  withKitSlugs,
  type Identity,
} from "../engine/identity.ts";
import { contentTypeOf, type Content, type ContentType } from "../engine/schema/content.ts";
import { slugOf } from "../engine/schema/primitives.ts";
import { documentAt, updateSource, type Data } from "./document-calls.ts";
import { contentOf } from "./models/parse-content.ts";
import { isWholeWrite, type WriteOptions } from "./versions.ts";

export type ContentDocument = Actor.Implementation | Item.Implementation;

interface StoredSource {
  readonly system: Data;
  readonly _stats: { readonly duplicateSource?: string | null; readonly compendiumSource?: string | null };
}

interface IndexRow {
  readonly uuid: string;
  readonly type?: string;
  readonly name?: string;
  readonly system?: { readonly slug?: string };
}

// The community types give `_source` and `system` a different shape for each type of document.
const sourceOf = (document: ContentDocument): StoredSource => document._source as unknown as StoredSource;

export const contentIn = (document: ContentDocument): Content<ContentType> =>
  (document.system as unknown as { content: Content<ContentType> }).content;

/** What a star carries, a token's actor and a villain made by casting are copies in play, and no one's source. */
export const isInPlay = (document: ContentDocument): boolean =>
  Boolean(document.parent ?? sourceOf(document).system["movie"]);

function identitiesOf(document: ContentDocument): Identity[] {
  const type = contentTypeOf(document);
  return type ? identitiesIn(type, contentIn(document)) : [];
}

/**
 * A world's own packs hold backups of its work, and a rename must not part a playbook from its stars because
 * of a backup. So of those only the entry that this document was imported from counts.
 */
async function packedIdentities(document: ContentDocument, types: readonly string[]): Promise<Identity[]> {
  const { compendiumSource } = sourceOf(document)._stats;
  const isWanted = (row: IndexRow): boolean => types.includes(contentTypeOf(row) ?? "");
  const packs = game.packs.filter(
    (pack) => pack.visible && (pack.index.contents as IndexRow[]).some(isWanted),
  );
  const rows = packs.map(async (pack) => {
    // The community types know no index fields inside `system`.
    const index = await pack.getIndex({ fields: ["system.slug"] as never });
    const isSource = ({ uuid }: IndexRow): boolean =>
      pack.metadata.packageType !== "world" || uuid === compendiumSource;
    return (index.contents as IndexRow[]).filter((row) => row.uuid !== document.uuid && isSource(row));
  });
  return (await Promise.all(rows)).flat().flatMap((row) => {
    const [type, name] = [contentTypeOf(row), row.name ?? ""];
    return type ? [{ type, name, slug: row.system?.slug || slugOf(name) }] : [];
  });
}

async function otherIdentities(document: ContentDocument, own: readonly Identity[]): Promise<Identity[]> {
  if (document.parent instanceof Actor)
    return (document.parent.items.contents as ContentDocument[]).flatMap(identitiesOf);
  const inWorld = [...game.items.contents, ...game.actors.contents].filter(
    (other) => other !== document && contentTypeOf(other) && !isInPlay(other),
  );
  const types = own.map(({ type }) => type);
  return [...inWorld.flatMap(identitiesOf), ...(await packedIdentities(document, types))];
}

/** The fields to store. Those that `assignSlugs` left alone stay exactly as they were written. */
function changedFields(stored: Data, before: Data, after: Data): Data {
  const next = {
    ...withKitSlugs(stored),
    ...pickBy(after, (value, key) => key === "slug" || !isEqual(value, before[key])),
  };
  return pickBy(next, (value, key) => !isEqual(value, stored[key]));
}

/** Documents that are created in one request are not in the world yet, so they are found by its options. */
const batches = new WeakMap<WeakKey, Identity[]>();

export async function assignSlugsOnCreate(document: ContentDocument, options: WeakKey): Promise<void> {
  const type = contentTypeOf(document);
  const { system, _stats } = sourceOf(document);
  const original = _stats.duplicateSource ? await documentAt(_stats.duplicateSource) : undefined;
  // A duplicate keeps its mark for good, so only one that still has its original's slug is being made now.
  const isDuplicate =
    original !== undefined &&
    original.parent === document.parent &&
    sourceOf(original).system["slug"] === system["slug"];
  if (!type || (isInPlay(document) && system["slug"] && !isDuplicate)) return;

  const parsed = contentOf(type, document, system);
  // On a star, a move with no slug but the name of one that they have is that move, and is refused as such.
  const isNew = isDuplicate || (!system["slug"] && !document.parent);
  const content = isNew ? { ...parsed, slug: UNSAVED } : parsed;
  const batch = batches.get(options) ?? [];
  batches.set(options, batch);
  const others = [...(await otherIdentities(document, identitiesIn(type, content))), ...batch];
  const assigned = assignSlugs(type, content, { others, saved: [] });
  batch.push(...identitiesIn(type, assigned));
  updateSource(document, { system: changedFields(system, parsed, assigned) });
}

export async function assignSlugsOnUpdate(
  document: ContentDocument,
  changes: { name?: string; system?: Data },
  options: WriteOptions,
): Promise<void> {
  // A slug added to a write that replaces fields whole would take the place of a `system` that is missing, or is an operator.
  if (isWholeWrite(options) && !isPlainObject(changes.system)) return;
  const type = contentTypeOf(document);
  if (!type || ("isToken" in document && document.isToken)) return;
  const stored = { ...sourceOf(document).system, ...changes.system };
  // A blank slug follows the name. It is fixed as it stands, before any rename.
  const slug = stored["slug"] || contentIn(document).slug;
  const content = contentOf(
    type,
    { name: changes.name ?? document.name, img: document.img },
    { ...stored, slug },
  );
  const [own, saved] = [identitiesIn(type, content), identitiesOf(document)];
  const isSettled = isInPlay(document) || own.every((identity) => isAmong(identity, saved));
  const assigned = isSettled
    ? content
    : assignSlugs(type, content, { others: await otherIdentities(document, own), saved });
  const fields = changedFields(stored, content, assigned);
  if (Object.keys(fields).length > 0) changes.system = { ...changes.system, ...fields };
}
