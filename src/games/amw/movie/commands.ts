import { difference, partition } from "es-toolkit";
import { refuse, type Refusal } from "../../../engine/refusal.ts";
import { start } from "../../../foundry/commands/start.ts";
import { commit, enqueue } from "../../../foundry/commit.ts";
import { createActors, idOf, type Data } from "../../../foundry/document-calls.ts";
import { currentGame } from "../../../foundry/settings.ts";
import { sharedId } from "../../../foundry/shared-id.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { EMPTY_SEAT, type Seat } from "../casting/rules.ts";
import type { Movie, Star } from "../documents.ts";
import { departureOf, endOfMourning } from "../role/commands.ts";
import { prequelOf, returningSeat } from "../sequel/model.ts";
import { allMovies, currentMovie, movieAfter } from "./current-model.ts";

function seatsFor(ids: readonly string[]): Record<string, Seat> {
  return Object.fromEntries(ids.map((id, order) => [id, { ...EMPTY_SEAT, order }]));
}

/** Seats in a sequel to `last`, in which each star has the character that they last played in its series. */
const seatsAfter = (last: Movie | undefined, stars: readonly Star[], first = 0): Record<string, Seat> =>
  Object.fromEntries(
    stars.map((star, index) => [
      idOf(star),
      { ...EMPTY_SEAT, ...returningSeat(last, star), order: first + index },
    ]),
  );

const untitledMovie = (system: Data): Data => ({
  type: "movie",
  name: localize("AMW.Movie.untitled"),
  system,
});

/** Why this user may not change who or what is in this movie, if they may not. */
export function whyNotDirect(movie: Movie): Refusal | undefined {
  if (!game.user.isGM) return refuse("directorOnly");
  return movie.system.isFinished ? refuse("finished") : undefined;
}

/** Makes it this Director's current Movie. */
export async function makeCurrent(movie: Movie): Promise<void> {
  if (currentMovie() !== movie) await game.user.setFlag(SYSTEM_ID, "movie", movie.system.lastingId);
}

async function writeSeats(movie: Movie, stars: readonly Star[]): Promise<void> {
  const { cast } = movie.system;
  const [returning, newcomers] = partition(
    difference(stars, movie.system.stars),
    (star) => idOf(star) in cast,
  );
  const next = Math.max(-1, ...Object.values(cast).map(({ order }) => order)) + 1;
  const seats = {
    ...seatsAfter(prequelOf(movie), newcomers, next),
    ...Object.fromEntries(returning.map((star) => [idOf(star), { isOut: false }])),
  };
  const writes = returning.flatMap((star) => endOfMourning(movie, star));
  await commit(writes, new Map([[movie, { system: { cast: seats } }]]));
}

/** Puts a star in the cast. One who was taken out gets their seat back as they left it. */
export async function seatStar(movie: Movie, star: Star): Promise<void> {
  await enqueue(async () => whyNotDirect(movie) ?? writeSeats(movie, [star]));
}

/** The star keeps their choices, and keeps their role until the wrap, so that they can come back. */
export async function takeStarOut(movie: Movie, star: Star): Promise<void> {
  const seat = { system: { cast: { [idOf(star)]: { isOut: true } } } };
  await enqueue(
    async () => whyNotDirect(movie) ?? commit(departureOf(movie, star), new Map([[movie, seat]])),
  );
}

/** A star without a player, for the Director to play or to hand on. */
export function addStar(movie: Movie): Promise<Star | null | undefined> {
  return enqueue<Star | undefined>(async () => {
    const refusal = whyNotDirect(movie);
    if (refusal) return refusal;
    const name = localize("AMW.Casting.newStar");
    // A press that was cut off has left a star who was never seated anywhere.
    const stray = actorsOfType("star").find(
      (star) =>
        star.name === name &&
        star.system.isBlank &&
        !allMovies().some(({ system }) => idOf(star) in system.cast),
    );
    const made = stray
      ? [stray]
      : await createActors([{ _id: sharedId("new star"), type: "star", name }], true);
    const stars = made.filter((actor) => actor.isType("star"));
    await writeSeats(movie, stars);
    return stars[0];
  });
}

/** A sequel keeps the Script, and each star's character, gear and bond. */
function sequelTo(last: Movie): Data {
  const { stars, series, script, rating, lastingId } = last.system;
  const next = { title: series.title || last.name, part: series.part + 1 };
  const system = {
    previous: lastingId,
    rating,
    series: next,
    script: { ...script },
    cast: seatsAfter(last, stars),
  };
  return { type: "movie", name: localize("AMW.Movie.sequelTitle", next), system };
}

/** The next movie of a wrapped one, with the same stars. Pressed twice, it makes one. */
export async function nextMovie(last: Movie, isSequel: boolean): Promise<void> {
  await enqueue(async () => {
    if (!game.user.isGM) return refuse("directorOnly");
    const { isFinished, lastingId: previous, rating, stars } = last.system;
    if (!isFinished || movieAfter(last)) return undefined;
    const data = isSequel
      ? sequelTo(last)
      : untitledMovie({ previous, rating, cast: seatsFor(stars.map(idOf)) });
    const [made] = await createActors([{ ...data, _id: sharedId(`movie after ${previous}`) }], true);
    return made?.isType("movie") && makeCurrent(made);
  });
}

/** Start makes the first Movie, with the players' stars seated, in the same request as the stars. */
export const firstMovie = (starIds: readonly string[], system: Data): Data[] =>
  currentMovie()
    ? []
    : [{ ...untitledMovie({ ...system, cast: seatsFor(starIds) }), _id: sharedId("first movie") }];

/** Start's last step. A star who is in some unfinished movie already, perhaps another group's, is left there. */
export async function seatNewcomers(characters: readonly Actor.Implementation[]): Promise<void> {
  const movie = currentMovie();
  const open = allMovies().filter(({ system }) => !system.isFinished);
  const newcomers = characters
    .filter((actor) => actor.isType("star"))
    .filter((star) => star.system.movie === movie && !open.some(({ system }) => idOf(star) in system.cast));
  if (movie && open.includes(movie) && newcomers.length > 0) await writeSeats(movie, newcomers);
}

/** Gives a late player a star, and a seat in this movie. */
export async function welcomePlayer(movie: Movie, userId: string): Promise<void> {
  await makeCurrent(movie);
  await start(currentGame().id, { users: game.users.filter(({ id }) => id === userId) });
}
