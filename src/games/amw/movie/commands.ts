import { refuse } from "../../../engine/refusal.ts";
import { enqueue } from "../../../foundry/commit.ts";
import { createActors, idOf, update, type Data } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { characterOf } from "../../../foundry/world.ts";
import { currentMovie } from "./current-model.ts";

/** In full, since V14 may give no defaults to a new entry inside an update. */
const EMPTY_SEAT = { character: "", move: "", kit: "", highlight: "", relationship: "" };

function seatsFor(stars: readonly { id: string | null }[], first = 0): Data {
  return Object.fromEntries(
    stars.map((star, index) => [idOf(star), { ...EMPTY_SEAT, order: first + index }]),
  );
}

const untitledMovie = (cast: Data): Data => ({
  type: "movie",
  name: localize("AMW.Movie.untitled"),
  system: { cast },
});

export async function seat(
  movie: Actor.OfType<"movie">,
  stars: readonly Actor.Implementation[],
): Promise<void> {
  const { cast } = movie.system;
  const next = Math.max(-1, ...Object.values(cast).map(({ order }) => order)) + 1;
  const standing = stars.filter((star) => !(idOf(star) in cast));
  if (standing.length > 0) await update(movie, { system: { cast: seatsFor(standing, next) } });
}

/** A star without a player, for the Director to play or to hand on. */
export function addStar(movie: Actor.OfType<"movie">): Promise<Actor.Implementation | null | undefined> {
  return enqueue(async () => {
    if (!game.user.isGM) return refuse("directorOnly");
    const stars = await createActors([{ type: "star", name: localize("AMW.Casting.newStar") }]);
    await seat(movie, stars);
    return stars[0];
  });
}

/** The next movie. A sequel keeps the Script and each star's character. */
export async function nextMovie(last: Actor.OfType<"movie">, isSequel: boolean): Promise<void> {
  await enqueue(async () => {
    if (!game.user.isGM) return refuse("directorOnly");
    if (currentMovie() !== last || !last.system.wrapped) return undefined;
    const { stars, series, script, cast } = last.system;
    const players = game.users.contents.flatMap((user) => (user.isGM ? [] : (characterOf(user) ?? [])));
    const seats = seatsFor([...new Set([...stars, ...players])]);
    if (!isSequel) return createActors([untitledMovie(seats)]);

    const next = { title: series.title || last.name, part: series.part + 1 };
    const kept = stars.map((star, order) => {
      const { character = "", relationship = "", kit = "" } = cast[idOf(star)] ?? {};
      const played = star.system.roles.find(({ system }) => system.movie === last.id);
      return [idOf(star), { order, character: played?.name ?? character, relationship, kit }];
    });
    const system = { series: next, script: { ...script }, cast: { ...seats, ...Object.fromEntries(kept) } };
    return createActors([{ type: "movie", name: localize("AMW.Movie.sequelTitle", next), system }]);
  });
}

/** Start makes the first Movie, with the players' stars seated, in the same request as the stars. */
export const firstMovie = (starIds: readonly string[]): Data[] =>
  currentMovie() ? [] : [untitledMovie(seatsFor(starIds.map((id) => ({ id }))))];

export async function seatInCurrentMovie(stars: readonly Actor.Implementation[]): Promise<void> {
  const movie = currentMovie();
  if (movie && movie.system.phase !== "wrapped") await seat(movie, stars);
}
