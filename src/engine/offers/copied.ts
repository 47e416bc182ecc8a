// A duplicate of an actor, or their export imported beside them, has all their entries. What those do to others
// is still done by the original. So it is taken out of the copy, or each hit, gift and guard would count twice.

import { mapValues } from "es-toolkit";
import { cardsIn } from "../ledger/card-entries.ts";
import { rowsOf, type EntryPatch, type Ledger, type Row } from "../ledger/entries.ts";
import type { ActorSnapshot } from "../snapshots.ts";

const withoutReach = ({ offers, hits, guards, posted }: Row): EntryPatch => ({
  ...(offers && { offers: offers.map((offer) => ({ ...offer, isDropped: true })) }),
  ...(hits && {
    hits: mapValues(hits, ({ victims }) => ({ victims: mapValues(victims, () => ({ isDropped: true })) })),
  }),
  ...(guards && { guards: [] }),
  ...(posted && { posted: { answers: null, isWithheld: false, required: [] } }),
});

/** The patch for a ledger that is coming into the world. It touches only the cards that one of `others` holds. */
export function patchForCopy(
  ledger: Ledger,
  others: readonly Pick<ActorSnapshot, "ledger">[],
): Record<string, EntryPatch> {
  const held = new Set(others.flatMap((other) => [...cardsIn(other).keys()]));
  const isCopied = ({ id, card = id }: Row): boolean => held.has(card);
  const rows = rowsOf(ledger).filter((row) => row.offers ?? row.hits ?? row.guards ?? row.posted);
  return Object.fromEntries(rows.filter(isCopied).map((row) => [row.id, withoutReach(row)]));
}
