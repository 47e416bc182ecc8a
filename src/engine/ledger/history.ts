import { rowsOf, type Ledger, type Row, type StoredEntry } from "./entries.ts";
import { changesIn, replayRow, type State } from "./replay.ts";

export interface HistoryRow {
  readonly row: Row;
  readonly before: State;
  readonly after: State;
}

/** Each entry that a reader would care about, oldest first, with what it really changed. */
export function historyOf({ baseline, ledger }: { baseline: State; ledger: Ledger }): HistoryRow[] {
  let state = baseline;
  return rowsOf(ledger)
    .map((row) => ({ row, before: state, after: (state = replayRow(state, row)) }))
    .filter(({ row }) => changesIn(row).some(({ op }) => op !== "toggle" && op !== "cut" && op !== "owe"));
}

/** An ending is taken back where it was made, for the whole cast at once. */
export const isEnding = (entry: StoredEntry): boolean =>
  entry.why === "session" || changesIn(entry).some(({ op }) => op === "end" || op === "cut");
