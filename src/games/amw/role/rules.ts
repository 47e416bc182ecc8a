import { END_OF_MOVIE } from "../../../engine/ledger/change.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { currentAttempt } from "../../../engine/ledger/ids.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";

/** Ends, without a wrap, all that an actor has for a movie. Two people who do so at once write the same entry. */
export function leavingMovie({ uuid, ledger, state }: ActorSnapshot, why: "movie" | "practice"): Write {
  const { id } = currentAttempt(ledger, `leave-${state.movieIndex}`);
  return { uuid, id, entry: { why, changes: [END_OF_MOVIE] } };
}
