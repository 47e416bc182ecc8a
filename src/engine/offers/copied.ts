import { mapValues } from "es-toolkit";
import { rowsOf, type EntryPatch, type Ledger, type Row } from "../ledger/entries.ts";

const dropped = ({ offers, hits }: Row): EntryPatch => ({
  ...(offers && { offers: offers.map((offer) => ({ ...offer, isDropped: true })) }),
  ...(hits && {
    hits: mapValues(hits, ({ victims }) => ({ victims: mapValues(victims, () => ({ isDropped: true })) })),
  }),
});

/**
 * A duplicate of an actor has all their entries. What those send is still sent by the original, so this patch
 * drops it from the copy. Otherwise each hit and gift would wait twice.
 */
export const sendingNothing = (ledger: Ledger): Record<string, EntryPatch> =>
  Object.fromEntries(
    rowsOf(ledger)
      .filter(({ offers, hits }) => offers ?? hits)
      .map((row) => [row.id, dropped(row)]),
  );
