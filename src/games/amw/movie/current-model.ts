// Which Movie is meant. A world can hold several under way, one for each group, so the answer depends on who asks.
//
// A star's is the one that they are shooting, and a player's is their star's. A Director's is the one that they last
// chose. Anyone else gets the newest that has a number, which a copy has not.
// A wrapped Movie hands all of these on to the one that was made from its credits.
// For example, a Director who chose Hard Badge and then pressed Sequel has Hard Badge 2, with nothing more stored.

import { orderBy } from "es-toolkit";
import { idOf } from "../../../foundry/document-calls.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { actorsOfType, characterOf } from "../../../foundry/world.ts";
import type { Movie, Star } from "../documents.ts";

/** The Movie that a role or a villain names. One that was imported under a new id still answers to its old one. */
export function movieWithId(lastingId: string): Movie | undefined {
  const original: Actor.Implementation | undefined = game.actors.get(lastingId);
  if (original?.isType("movie") && original.system.lastingId === lastingId) return original;
  return allMovies().find(({ system }) => system.lastingId === lastingId);
}

/** Newest first. */
export const allMovies = (): Movie[] =>
  orderBy(actorsOfType("movie"), [({ system }) => system.number, idOf], ["desc", "asc"]);

export const nextMovieNumber = (): number => (allMovies()[0]?.system.number ?? 0) + 1;

/** The sequel or the new movie that was made from this one's credits. */
export const movieAfter = ({ system: earlier }: Movie): Movie | undefined =>
  allMovies().find(({ system }) => system.previous === earlier.lastingId && system.number > earlier.number);

function latestAfter(movie: Movie): Movie {
  const next = movie.system.isFinished && movieAfter(movie);
  return next ? latestAfter(next) : movie;
}

function chosenOrNewestMovie(): Movie | undefined {
  const choice = game.user.isGM && game.user.getFlag(SYSTEM_ID, "movie");
  const chosen = choice && movieWithId(choice);
  return chosen ? latestAfter(chosen) : allMovies().find(({ system }) => system.number > 0);
}

/** The movie that a star is shooting, or else the one in which they have a seat, or else this user's. */
export function movieOfStar(star: Star): Movie | undefined {
  const { shooting } = star.system;
  if (shooting) return shooting;
  const withSeat = allMovies().filter(({ system }) => idOf(star) in system.cast);
  const own = withSeat.find(({ system }) => !system.isFinished && system.stars.includes(star)) ?? withSeat[0];
  return own ? latestAfter(own) : chosenOrNewestMovie();
}

/** The unfinished movie whose Villain this is. A copy of a Movie names him too, and does not have him before its Action! */
export function movieOfVillain(villain: Actor.Implementation): Movie | undefined {
  const own = villain.isType("villain") ? villain.system.movie : "";
  return allMovies()
    .filter(({ system }) => !system.isFinished && system.villain.uuid === `Actor.${villain.id}`)
    .find(({ system }) => system.phase === "shooting" || !own || own === system.lastingId);
}

export function currentMovie(): Movie | undefined {
  const own = game.user.isGM ? undefined : characterOf(game.user);
  return own?.isType("star") ? movieOfStar(own) : chosenOrNewestMovie();
}
