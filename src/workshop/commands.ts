import { differenceBy, isEqual, once } from "es-toolkit";
import { CONTENT_TYPES, type Content, type ContentType } from "../engine/schema/content.ts";
import { contentIn, contentTypeOf, isInPlay } from "../foundry/content-slugs.ts";
import { createActors, update } from "../foundry/document-calls.ts";
import { documentData } from "../foundry/models/content.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import type { Shelved } from "./rules/import-plan.ts";
import { slugIn } from "./rules/slugs.ts";
import type { Entry } from "./rules/tree.ts";

export type Holder = Actor.Implementation | Item.Implementation;

export function entryIn(holder: Holder): Entry {
  const type = contentTypeOf(holder);
  if (!type) throw new Error(`A ${holder.type} holds nothing for the workshop`);
  return { type, draft: contentIn(holder) };
}

export async function holderAt(uuid: string): Promise<Holder | undefined> {
  const found: unknown = await fromUuid(uuid as never);
  return found instanceof Actor || found instanceof Item ? (found as never) : undefined;
}

const isAmong =
  (types: readonly ContentType[]) =>
  (holder: { type?: string | undefined }): boolean =>
    types.some((type) => type === contentTypeOf(holder));

const shelved = (holders: readonly Holder[], home: Shelved["home"]): Shelved[] =>
  holders.map((holder) => ({ ...entryIn(holder), uuid: holder.uuid, home }));

/** A villain that casting made belongs to its movie. */
const worldShelf = (types: readonly ContentType[]): Shelved[] =>
  shelved(
    [...game.items.contents, ...game.actors.contents]
      .filter(isAmong(types))
      .filter((holder) => holder.visible && !isInPlay(holder)),
    "world",
  );

/** A pack is read only if its index lists one of these types. */
async function packShelf(home: "stock" | "pack", types: readonly ContentType[]): Promise<Shelved[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.visible &&
      pack.collection.startsWith(`${SYSTEM_ID}.`) === (home === "stock") &&
      ["Item", "Actor"].includes(pack.documentName) &&
      (pack.index.contents as { type?: string }[]).some(isAmong(types)),
  );
  const documents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return shelved((documents.flat() as Holder[]).filter(isAmong(types)), home);
}

const stockShelf = once(() => packShelf("stock", CONTENT_TYPES));

/** All of the system's own content, and whatever else of these types this user can see. */
export async function loadShelf(types: readonly ContentType[] = CONTENT_TYPES): Promise<Shelved[]> {
  const packed = await Promise.all([stockShelf(), packShelf("pack", types)]);
  return [...packed.flat(), ...worldShelf(types)];
}

/** What was dragged in from our packs keeps our slug, and is not the table's own work. */
export async function homeMade(): Promise<Shelved[]> {
  const identity = (entry: Entry): string => `${entry.type} ${slugIn(entry)}`;
  return differenceBy(worldShelf(CONTENT_TYPES), await stockShelf(), identity);
}

/** Where a new entry goes: onto a star, or else into the world, where no update of the system touches it. */
export interface Destination {
  readonly owner?: Actor.Implementation;
  readonly asExtra?: boolean;
}

const dataFor = ({ type, draft }: Entry): ReturnType<typeof documentData> =>
  documentData(type, draft as Content<ContentType>);

/** One write. It gives nothing if Foundry or a module declined it. */
export async function create(
  entry: Entry,
  { owner, asExtra }: Destination = {},
): Promise<Holder | undefined> {
  const data = dataFor(entry);
  if (entry.type === "villain")
    return (await createActors([{ ...data, ...(asExtra && { type: "extra" }) }]))[0];
  if (owner) return (await owner.createEmbeddedDocuments("Item", [data as never]))[0];
  // Players read a Script or a playbook before they choose from it.
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return (await Item.implementation.createDocuments([{ ...data, ownership }] as never))[0];
}

/** One write. Foundry answers a declined update like an empty one, so the result is read back. */
export async function overwrite(holder: Holder, entry: Entry): Promise<Holder | undefined> {
  const { type: _, ...data } = dataFor(entry);
  await update(holder, data);
  const stored = entryIn(holder);
  return isEqual(stored.draft, entry.draft) || slugIn(stored) !== slugIn(entry) ? holder : undefined;
}
