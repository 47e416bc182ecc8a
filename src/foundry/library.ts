import { sortBy } from "es-toolkit";
import { itemAt } from "./document-calls.ts";
import { SYSTEM_ID } from "./system.ts";

type Listed = "playbook" | "script";

export interface Listing {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
}

interface IndexRow {
  uuid: string;
  name?: string;
  img?: string;
  type?: string;
  sort?: number;
}

/** Ours first, then the world's, then other packs', less what is hidden from this user. It reads only indexes, which are already loaded. */
export function listingsOf(type: Listed): Listing[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const rowsOf = (ours: boolean): IndexRow[] =>
    packs
      .filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`) === ours)
      .flatMap((pack) => sortBy(pack.index.contents as IndexRow[], [({ sort }) => sort ?? 0]));
  const inWorld = game.items.filter(({ visible }) => visible) as IndexRow[];
  return [...rowsOf(true), ...inWorld, ...rowsOf(false)]
    .filter((row) => row.type === type)
    .map(({ uuid, name = "", img = "" }) => ({ uuid, name, img }));
}

export async function loadAll<T extends Listed>(type: T): Promise<Item.OfType<T>[]> {
  const items = await Promise.all(listingsOf(type).map(({ uuid }) => itemAt(uuid)));
  return items.filter((item) => (item?.type as string) === type) as unknown as Item.OfType<T>[];
}
