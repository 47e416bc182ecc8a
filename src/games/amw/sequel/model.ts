// What a sequel knows of the earlier movies of its series.

import { pick } from "es-toolkit";
import { idOf } from "../../../foundry/document-calls.ts";
import type { Seat } from "../casting/rules.ts";
import type { Movie, Star } from "../documents.ts";
import { movieWithId } from "../movie/current-model.ts";

/** The finished movie of which this is the sequel, unless it has been deleted. */
export function prequelOf({ system }: Movie): Movie | undefined {
  const earlier = system.series.part > 1 && system.previous ? movieWithId(system.previous) : undefined;
  return earlier?.system.isFinished && earlier.system.series.part < system.series.part ? earlier : undefined;
}

/** The latest movie of the series that this star was in, from `movie` back. */
export function lastAppearance(movie: Movie | undefined, star: Star): Movie | undefined {
  if (!movie) return undefined;
  const wasIn =
    star.system.roleIn(movie) ?? movie.system.wrapped?.cast.some(({ uuid }) => uuid === star.uuid);
  return wasIn ? movie : lastAppearance(prequelOf(movie), star);
}

/** A star's character, gear and bond as they last had them, in `last` or in an earlier movie of its series. */
export function returningSeat(last: Movie | undefined, star: Star): Partial<Seat> {
  const movie = lastAppearance(last, star) ?? last;
  const seat = movie?.system.cast[idOf(star)];
  if (!movie || !seat) return {};
  return {
    ...pick(seat, ["kit", "relationship", "partner", "answer"]),
    // The series may have changed its Script since.
    script: seat.script || movie.system.script.uuid,
    character: star.system.roleIn(movie)?.system.character || seat.character,
  };
}
