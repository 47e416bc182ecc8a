import { deliveriesOf } from "../offers/delivery.ts";
import { undoWithDeliveries } from "../offers/withdraw.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { cardsIn, isLocked } from "./card-entries.ts";
import { isLive, rowsOf, type Entry, type Row, type Write } from "./entries.ts";
import { isInFinishedMovie } from "./finished.ts";
import { changesIn, replayRow, type State } from "./replay.ts";

export interface HistoryRow {
  readonly row: Row;
  readonly before: State;
  readonly after: State;
}

/** Each entry that a reader would care about, oldest first, with what it really changed. */
export function historyOf({ baseline, ledger }: Pick<ActorSnapshot, "baseline" | "ledger">): HistoryRow[] {
  let state = baseline;
  return rowsOf(ledger)
    .map((row) => ({ row, before: state, after: (state = replayRow(state, row)) }))
    .filter(({ row }) => changesIn(row).some(({ op }) => op !== "toggle" && op !== "cut" && op !== "owe"));
}

/** An ending is taken back where it was made, for the whole cast at once. */
export const isEnding = (entry: Partial<Entry>): boolean =>
  entry.why === "session" || changesIn(entry).some(({ op }) => op === "end" || op === "cut");

/** Undoes one entry, and with it whatever the same step did to others. */
export function undoEntry(actor: ActorSnapshot, world: WorldSnapshot, id: string): Write[] | Refusal {
  const entry = actor.ledger[id];
  if (!actor.owned) return refuse("notYours", actor.name);
  if (!isLive(entry)) return [];
  if (isEnding(entry)) return refuse("notFromHistory");
  if (isInFinishedMovie(actor, entry, world)) return refuse("archived");
  const card = cardsIn(actor).get(entry.card ?? "");
  if (card && isLocked(card.posted, world)) return refuse("directorOnly");
  const deliveries = card ? deliveriesOf(actor, card, world).filter(({ row }) => row.id === id) : [];
  return undoWithDeliveries(actor, [id], deliveries);
}
