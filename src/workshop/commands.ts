import { differenceBy, isEqual } from "es-toolkit";
import { CONTENT_TYPES, contentTypeOf, type Content, type ContentType } from "../engine/schema/content.ts";
import { contentIn, isInPlay, type ContentDocument } from "../foundry/content-slugs.ts";
import { unlessDeclined } from "../foundry/declined.ts";
import { createActors, createItem, idOf, update } from "../foundry/document-calls.ts";
import { documentData } from "../foundry/models/content.ts";
import { readOnce } from "../foundry/read-once.ts";
import { sharedId } from "../foundry/shared-id.ts";
import { isSystemPack } from "../foundry/system.ts";
import type { LibraryContent } from "./rules/import-plan.ts";
import { slugIn } from "./rules/slugs.ts";
import type { ContentData } from "./rules/tree.ts";

export function readContent(document: ContentDocument): ContentData {
  const type = contentTypeOf(document);
  if (!type) throw new Error(`A ${document.type} holds nothing for the workshop`);
  return { type, data: contentIn(document) };
}

const hasTypeIn =
  (types: readonly ContentType[]) =>
  (document: { type?: string | undefined }): boolean =>
    types.some((type) => type === contentTypeOf(document));

const inLibrary = (
  documents: readonly ContentDocument[],
  source: LibraryContent["source"],
): LibraryContent[] =>
  documents.map((document) => ({ ...readContent(document), uuid: document.uuid, source }));

/** Leaves out a villain that casting made, since that one belongs to its movie. */
const worldContent = (types: readonly ContentType[]): LibraryContent[] =>
  inLibrary(
    [...game.items.contents, ...game.actors.contents]
      .filter(hasTypeIn(types))
      .filter((document) => document.visible && !isInPlay(document)),
    "world",
  );

/** A pack is read only if its index lists one of these types. */
async function packContent(
  source: "system" | "pack",
  types: readonly ContentType[],
): Promise<LibraryContent[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.visible &&
      isSystemPack(pack.collection) === (source === "system") &&
      ["Item", "Actor"].includes(pack.documentName) &&
      (pack.index.contents as { type?: string }[]).some(hasTypeIn(types)),
  );
  const documents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return inLibrary((documents.flat() as ContentDocument[]).filter(hasTypeIn(types)), source);
}

const systemContent = readOnce<void, LibraryContent[]>(() => packContent("system", CONTENT_TYPES));

/** All of the system's own content, and whatever else of these types this user can see. */
export async function loadLibrary(types: readonly ContentType[] = CONTENT_TYPES): Promise<LibraryContent[]> {
  const packed = await Promise.all([systemContent(), packContent("pack", types)]);
  return [...packed.flat(), ...worldContent(types)];
}

/** What was dragged in from our packs keeps our slug, and is not the table's own work. */
export async function homeMade(): Promise<LibraryContent[]> {
  const identity = (content: ContentData): string => `${content.type} ${slugIn(content)}`;
  return differenceBy(worldContent(CONTENT_TYPES), await systemContent(), identity);
}

/** Where new content goes: onto a star, or else into the world, where no update of the system touches it. */
export interface Destination {
  readonly owner?: Actor.Implementation;
  readonly asExtra?: boolean;
}

const dataFor = ({ type, data }: ContentData): ReturnType<typeof documentData> =>
  documentData(type, data as Content<ContentType>);

/** The id comes from the content, so that two Directors who import the same file at once make one document. */
const idFor = (content: ContentData): string =>
  sharedId(JSON.stringify([content, game.items.contents.map(idOf).toSorted()]));

/** One write. It gives nothing if Foundry or a module declined it. */
export async function create(
  content: ContentData,
  { owner, asExtra }: Destination = {},
): Promise<ContentDocument | undefined> {
  const created = { ...dataFor(content), ...(!owner && { _id: idFor(content) }) };
  if (content.type === "villain") {
    const villain = { ...created, ...(asExtra && { type: "extra" }) };
    return (await createActors([villain], true).catch(unlessDeclined))?.[0];
  }
  if (owner) return createItem(created, owner);
  // Players read a Script or a playbook before they choose from it.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return createItem({ ...created, ownership });
}

/** One write. Foundry answers a declined update like an empty one, so the result is read back. */
export async function overwrite(
  document: ContentDocument,
  content: ContentData,
): Promise<ContentDocument | undefined> {
  const { type: _, ...created } = dataFor(content);
  await update(document, created);
  const stored = readContent(document);
  return isEqual(stored.data, content.data) || slugIn(stored) !== slugIn(content) ? document : undefined;
}
