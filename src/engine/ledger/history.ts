import { refuse, type Refusal } from "../refusal.ts";
import { castOf, productionOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { firstAttempt, isLive, rowsOf, undoing, type Row, type Write } from "./entries.ts";
import { replay, replayRow, type State } from "./replay.ts";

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
    .filter(({ row }) => row.changes?.some(({ op }) => op !== "toggle"));
}

/** Undoes one entry, and with it whatever the same step did to the cast and the Movie. */
export function undoEntry(actor: ActorSnapshot, world: WorldSnapshot, id: string): Write[] | Refusal {
  if (!actor.owned) return refuse("notYours", actor.name);
  if (!isLive(actor.ledger[id])) return [];
  const related = [...castOf(actor.production, world), ...[productionOf(actor, world) ?? []].flat()].flatMap(
    (other) =>
      Object.keys(other.ledger)
        .filter(
          (key) =>
            [id, firstAttempt(id)].some((step) => key.startsWith(`${step}-`)) && isLive(other.ledger[key]),
        )
        // An owner can give an entry any id, so the other entry must name this actor too.
        .filter((key) => other.uuid === actor.uuid || other.ledger[key]?.from === actor.uuid)
        .map((key) => ({ other, key })),
  );
  const beyond = related.find(({ other }) => !other.owned);
  if (beyond) return refuse("appliedElsewhere", beyond.other.name);
  return [undoing(actor.uuid, id), ...related.map(({ other, key }) => undoing(other.uuid, key))];
}

const endsMovie = (row: Row): boolean =>
  !row.undone && (row.changes ?? []).some((change) => change.op === "end" && change.span === "movie");

/**
 * Keeps a ledger short over a long career: the entries of finished movies become its opening numbers.
 * Nobody adds to a finished movie, so any two clients that do this send the same thing.
 */
export function compacted({ baseline, ledger }: ActorSnapshot): { baseline: State; ids: string[] } | null {
  const rows = rowsOf(ledger);
  const closed = rows.slice(0, rows.findLastIndex(endsMovie) + 1);
  return closed.length === 0 ? null : { baseline: replay(baseline, closed), ids: closed.map(({ id }) => id) };
}
