import { groupBy, sortBy } from "es-toolkit";
import { itemAt } from "./document-calls.ts";
import { isSystemPack } from "./system.ts";

type Listed = "playbook" | "script";

export interface Listing {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
}

interface Reach {
  /** What is hidden from a user is never offered to them, but a choice that was already made must still be found. */
  readonly withHidden?: boolean;
}

interface IndexRow {
  uuid: string;
  name?: string;
  img?: string;
  type?: string;
  sort?: number;
}

/** Ours first, then the world's, then other packs'. It reads only indexes, which are already loaded. */
export function listingsOf(type: Listed, { withHidden = false }: Reach = {}): Listing[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && (withHidden || pack.visible));
  const rowsOf = (ours: boolean): IndexRow[] =>
    packs
      .filter(({ collection }) => isSystemPack(collection) === ours)
      .flatMap((pack) => sortBy(pack.index.contents as IndexRow[], [({ sort }) => sort ?? 0]));
  const inWorld = game.items.filter(({ visible }) => withHidden || visible) as IndexRow[];
  return [...rowsOf(true), ...inWorld, ...rowsOf(false)]
    .filter((row) => row.type === type)
    .map(({ uuid, name = "", img = "" }) => ({ uuid, name, img }));
}

/** Babele notes the name that it replaced. The community types know no module's flags. */
const untranslatedName = ({ name, flags }: Item.Implementation): string =>
  (flags as { babele?: { originalName?: string } }).babele?.originalName ?? name;

/** Two with one slug and one name are the same entry, and the world's copy is the one that counts. */
export async function loadAll<T extends Listed>(type: T, reach: Reach = {}): Promise<Item.OfType<T>[]> {
  const loaded = await Promise.all(listingsOf(type, reach).map(({ uuid }) => itemAt(uuid)));
  const items = loaded.filter((item) => item?.type === type) as Item.OfType<Listed>[];
  const copies = Object.values(
    groupBy(items, (item) => `${item.system.content.slug} ${untranslatedName(item)}`),
  );
  // The compiler cannot tell that the filter above has left only items of type `T`.
  return copies.map((same) => same.find(({ pack }) => !pack) ?? same[0]) as unknown as Item.OfType<T>[];
}
