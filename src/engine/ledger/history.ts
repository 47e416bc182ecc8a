import { perObject } from "../per-object.ts";
import { hasChange, rowsOf, type Ledger, type Row, type StoredEntry } from "./entries.ts";
import { changesIn, replayRow, type State } from "./replay.ts";

export interface HistoryRow {
  readonly row: Row;
  readonly before: State;
  readonly after: State;
}

interface Replayable {
  readonly baseline: State;
  readonly ledger: Ledger;
}

const replayed = perObject((ledger: Ledger) =>
  perObject((baseline: State): ReadonlyMap<string, HistoryRow> => {
    let state = baseline;
    return new Map(
      rowsOf(ledger).map((row) => [row.id, { row, before: state, after: (state = replayRow(state, row)) }]),
    );
  }),
);

/** Each entry that a reader would care about, oldest first, with what it really changed. */
export const historyOf = ({ baseline, ledger }: Replayable): HistoryRow[] =>
  [...replayed(ledger)(baseline).values()].filter(({ row }) =>
    changesIn(row).some(({ op }) => op !== "toggle" && op !== "cut" && op !== "owe"),
  );

/** What came of one entry, as the ledger stands now. A correction of an earlier one can change that. */
interface Outcome {
  /** The ticks that it cost a Lead, or null if it did not fill their track. */
  readonly ticksLost: number | null;
  readonly openedDeath: boolean;
  /** The actor's state just before it, and just after. */
  readonly before: State;
  readonly after: State;
}

export function outcomeOf({ baseline, ledger }: Replayable, id: string): Outcome {
  const { before = baseline, after = baseline } = replayed(ledger)(baseline).get(id) ?? {};
  const ticksLost = after.wipes[before.wipes.length] ?? null;
  return { before, after, ticksLost, openedDeath: after.deathOpen && !before.deathOpen };
}

/** An ending is undone where it was made, for the whole cast at once. */
export const isEnding = (entry: StoredEntry): boolean =>
  entry.why === "session" || hasChange(entry, "end") || hasChange(entry, "cut");
