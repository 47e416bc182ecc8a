import type { Data } from "../../document-calls.ts";
import { isSystemPack } from "../../system.ts";
import { withFreshStock, type FindStock } from "./stock-copies.ts";

/** Reads the system's own packs, and gives a function that refreshes the stock copies in a document's `system`. */
export async function stockRefresher(): Promise<(system: Data) => Data> {
  const packs = game.packs.filter(
    ({ collection, documentName }) => documentName === "Item" && isSystemPack(collection),
  );
  // The types do not narrow a pack by its `documentName`.
  const items = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat() as Item.Implementation[];
  const moves = items.flatMap((item) => (item.isType("move") ? [item.system.content] : []));
  const gear = items.flatMap((item) => (item.isType("gear") ? [item.system.content] : []));
  const findStock: FindStock = (copy) =>
    structuredClone(("rolls" in copy ? moves : gear).find(({ slug }) => slug === copy["slug"]));
  return (system) => withFreshStock(system, findStock);
}
