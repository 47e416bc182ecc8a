import type { Write } from "../../../engine/ledger/entries.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";

/**
 * Star Power goes to the most ticks in one movie, so those from rolls before Action! are cleared. It is an entry
 * like any other: the star's history shows it, and can undo it.
 */
export function clearingPracticeTicks({ uuid, state }: ActorSnapshot, movie: string): Write[] {
  const { ticks } = state.counters;
  if (ticks === 0) return [];
  const changes = [{ op: "add", counter: "ticks", amount: -ticks } as const];
  return [{ uuid, id: `practice-${movie}`, entry: { why: "practice", changes } }];
}
