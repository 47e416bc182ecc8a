import { omitBy } from "es-toolkit";
import type { Ledger } from "../../engine/ledger/entries.ts";
import { patchForCopy } from "../../engine/offers/copied.ts";
import type { Data } from "../document-calls.ts";

/** For a ledger that an actor is made with, or given by an import. The cards that they already hold stay theirs. */
export function copyPatch(actor: Actor.Implementation, incoming: Ledger, own: Ledger = {}): Data {
  if (actor.pack || actor.isToken) return {};
  const others = game.actors.filter((other) => other !== actor).map(({ model }) => model);
  return omitBy(patchForCopy(incoming, others), (_, id) => id in own);
}
