import { isSystemPack } from "../../system.ts";
import type { FindStock } from "./stock-copies.ts";

/** Reads the system's own packs, and gives a function that finds today's version of a copy. */
export async function stockFinder(): Promise<FindStock> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Item" && isSystemPack(collection),
  );
  // The types do not narrow a pack by its `documentName`.
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  const moves = items.flatMap((item) => (item.isType("move") ? [item.system.content] : []));
  const gear = items.flatMap((item) => (item.isType("gear") ? [item.system.content] : []));
  return (copy) =>
    structuredClone(("rolls" in copy ? moves : gear).find(({ slug }) => slug === copy["slug"]));
}
