// A copy is a new thing. A duplicate, or an import whose original is still in the world, keeps its numbers, words and
// pictures. Its ledger is added up and emptied, so nothing that waits, or has happened, can count twice.
//
// Dolph is the Lead, with 2 harm and a hit that waits. His duplicate has 2 harm, and no role, loans or hit.
// Any other import is the same thing come back, and keeps everything.

import { merged } from "../../engine/ledger/patch.ts";
import { baselineFields } from "../compact.ts";
import type { Data } from "../document-calls.ts";
import { storedSystemOf } from "../migrations/stored-documents.ts";
import { LedgerModel } from "../models/ledger.ts";

/** An actor's data, as far as it is changed here. */
interface Source {
  readonly items: readonly { readonly system: Data }[];
  readonly prototypeToken: Data;
}

/** The `system` of a copy of this actor. */
export function systemOfCopy(actor: Actor.Implementation): Data {
  const { state, clearedInCopy } = actor.model;
  return { ...merged(storedSystemOf(actor), baselineFields(actor, state)), log: {}, ...clearedInCopy };
}

function asNewThing(actor: Actor.Implementation, originals: readonly Actor.Implementation[]): Data {
  const source = actor.toObject() as unknown as Source;
  const items = source.items
    .filter(({ system }) => system["movieIndex"] !== actor.model.state.movieIndex)
    // The entry that brought an item has gone, and one that was bought must not be charged for again.
    .map((item) => (item.system["entryId"] ? merged(item, { system: { entryId: "" } }) : item));
  // A token that kept the original's name would pass for a disguise, and so never follow the copy's own name.
  const isDisguised = originals.every(({ name }) => name !== actor.prototypeToken.name);
  const prototypeToken = { ...source.prototypeToken, ...(!isDisguised && { name: actor.name }) };
  return { ...source, system: systemOfCopy(actor), items, prototypeToken };
}

/** The data to store for a duplicate or an import. `replaced` is the actor that it is imported over. */
export function arriving(data: Data, replaced?: Actor.Implementation): Data {
  // The types cannot follow data that is built at run time.
  const incoming = new Actor.implementation(structuredClone(data) as never);
  if (!(incoming.model instanceof LedgerModel)) return data;
  const originals = game.actors.filter(
    (other) => other.type === incoming.type && incoming.model.isCopyOf(other),
  );
  return originals.length === 0 || originals.some((each) => each === replaced)
    ? data
    : asNewThing(incoming, originals);
}
