// Stars can try out their moves before Action!, and none of that belongs in the movie.

import { isEqual } from "es-toolkit";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import { END_OF_MOVIE } from "../../../engine/ledger/change.ts";
import { rowsOf, undoing, type Write } from "../../../engine/ledger/entries.ts";
import { changesIn, replayRow } from "../../../engine/ledger/replay.ts";
import { afterWrites, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { leavingMovie } from "../role/rules.ts";

function hasPractised(star: ActorSnapshot, movie: ActorSnapshot): boolean {
  const { state } = star;
  const fresh = {
    ...replayRow(state, { id: "", seq: 0, changes: [END_OF_MOVIE] }),
    movieIndex: state.movieIndex,
  };
  return (
    !isEqual(fresh, state) || [...cardsIn(star).values()].some(({ when }) => when.production === movie.uuid)
  );
}

/** A death in practice never happened, and neither did its XP, unless that has been spent. */
function undoingDeath(star: ActorSnapshot, world: WorldSnapshot): Write[] {
  const death = rowsOf(star.ledger).findLast(
    (row) => !row.undone && changesIn(row).some(({ op }) => op === "die"),
  );
  const writes = star.state.dead && death ? [undoing(star.uuid, death.id)] : [];
  const left = afterWrites(world, writes).find(star.uuid)?.state.counters.improvements ?? 0;
  return left < 0 ? [] : writes;
}

/**
 * Each star who has practised ends it as they would a movie, which clears harm, ticks, holds, bonuses and used moves.
 * The Movie loses what their cards gave it, and keeps what was set by hand.
 */
export function clearingPractice(
  movie: ActorSnapshot,
  stars: readonly ActorSnapshot[],
  world: WorldSnapshot,
): Write[] {
  const fromCards = rowsOf(movie.ledger).filter(
    ({ from, quote, undone }) => (from ?? quote?.card) && !undone,
  );
  return [
    ...fromCards.map(({ id }) => undoing(movie.uuid, id)),
    ...stars
      .filter((star) => hasPractised(star, movie))
      .flatMap((star) => [...undoingDeath(star, world), leavingMovie(star, "practice")]),
  ];
}
