import { mapValues, partition } from "es-toolkit";
import { deliveriesOf, isDue } from "./delivery.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { cardsIn } from "../ledger/card-entries.ts";
import { endsMovie, rowsOf, type EntryPatch, type Row } from "../ledger/entries.ts";
import { replay, type State } from "../ledger/replay.ts";

export interface Compacted {
  readonly baseline: State;
  /** The entries to delete. */
  readonly ids: readonly string[];
  /** The entries that stay for the sake of an open offer. Their own changes are in the baseline, and are emptied. */
  readonly emptied: Readonly<Record<string, EntryPatch>>;
}

const withoutChanges = ({ hits }: Row): EntryPatch => ({
  changes: [],
  ...(hits && { hits: mapValues(hits, () => ({ changes: [] })) }),
});

/**
 * Keeps a ledger short over a long career: the entries of finished movies become its baseline. Nobody adds to
 * a finished movie, so any two clients that do this send the same thing.
 *
 * A card that still offers something, such as a Wound to an NPC, stays. A receipt can always go, since whatever
 * was offered to an actor lapses when their movie ends.
 */
export function compacted(actor: ActorSnapshot, world: WorldSnapshot): Compacted | null {
  const rows = rowsOf(actor.ledger);
  const finished = rows.slice(0, rows.findLastIndex(endsMovie) + 1);
  if (finished.length === 0) return null;
  const open = [...cardsIn(actor).values()].filter((card) => deliveriesOf(actor, card, world).some(isDue));
  const [kept, deleted] = partition(finished, (row) => open.some(({ key }) => key === (row.card ?? row.id)));
  return {
    baseline: replay(actor.baseline, finished),
    ids: deleted.map(({ id }) => id),
    emptied: Object.fromEntries(kept.map((row) => [row.id, withoutChanges(row)])),
  };
}
