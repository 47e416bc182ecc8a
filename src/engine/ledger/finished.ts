import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { rowsOf, type Entry } from "./entries.ts";
import { changesIn } from "./replay.ts";

/**
 * Whether an entry is part of a finished movie, and so can no longer be changed. What a star does between two movies
 * is dated in the finished one too, but comes after the entry that ended it for them, and stays open.
 */
export function isInFinishedMovie(
  actor: ActorSnapshot,
  { when, seq = 0 }: Partial<Entry>,
  world: WorldSnapshot,
): boolean {
  if (actor.isFinished) return true;
  if (!when || !world.find(when.production)?.isFinished) return false;
  if (actor.side !== "player") return true;
  return rowsOf(actor.ledger)
    .filter((row) => !row.undone && row.seq > seq)
    .flatMap((row) => changesIn(row))
    .some((change) => change.op === "end" && change.duration === "movie");
}
