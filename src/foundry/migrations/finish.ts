// A document is upgraded as it is read, as far as its own data allows. This adds what needs other documents, just
// before it is saved: by the world's upgrade, or as it is imported.

import { isPlainObject, mapValues, union } from "es-toolkit";
import type { EntryPatch, Ledger } from "../../engine/ledger/entries.ts";
import { merged, patched } from "../../engine/ledger/patch.ts";
import { validEntry } from "../../engine/ledger/validate.ts";
import type { Data } from "../document-calls.ts";
import { currentWorld } from "../world.ts";
import { stockFinder } from "./format-1/read-stock.ts";
import { withFreshStock } from "./format-1/stock-copies.ts";
import { followedAmounts } from "./format-2/followed-amounts.ts";
import { withStockSentences } from "./format-2/stock-sentences.ts";

/** What the actors' ledgers are about to gain, by uuid. */
type Patches = ReadonlyMap<string, Readonly<Record<string, EntryPatch>>>;

/** Gives the `system` to store. */
export type Finish = (system: Data, coming?: Patches) => Data;

function withFollowedAmounts(system: Data, coming: Patches): Data {
  if (!isPlainObject(system["log"])) return system;
  const world = currentWorld();
  const ledgers = union(world.cardHolders(), [...coming.keys()]).map((uuid): [string, Ledger] => [
    uuid,
    patched(world.find(uuid)?.ledger ?? {}, coming.get(uuid) ?? {}),
  ]);
  return merged(system, { log: followedAmounts(mapValues(system["log"], validEntry), new Map(ledgers)) });
}

export async function finisher(): Promise<Finish> {
  const findStock = await stockFinder();
  return (system, coming = new Map()) => {
    const from = system["unsaved"];
    const fresh = from === 1 ? withFreshStock(system, findStock) : system;
    if (from !== 1 && from !== 2) return { ...fresh, unsaved: 0 };
    return { ...withFollowedAmounts(withStockSentences(fresh, findStock), coming), unsaved: 0 };
  };
}
