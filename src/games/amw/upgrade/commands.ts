// This game's own part of a world's upgrade. See docs/formats.md.

import { mapValues } from "es-toolkit";
import { actorAt, type Data } from "../../../foundry/document-calls.ts";
import { systemOfCopy } from "../../../foundry/documents/copies.ts";
import { isInFormat1 } from "../../../foundry/migrations/stored-documents.ts";
import type { Movie } from "../documents.ts";
import { movieWithId } from "../movie/current-model.ts";
import { giveFaces } from "./faces-commands.ts";

/**
 * Up to format 2, a copy of a Movie kept its cast. One that was made after Action! stood by to take over from its
 * original, and becomes a new thing. One that did take over is the real Movie, and stays as it is.
 */
function asStrayCopy(movie: Movie): Data {
  const { lastingId, number, cast } = movie.system;
  if (movieWithId(lastingId) !== movie) return systemOfCopy(movie);
  const source = movie._source._stats.duplicateSource ?? "";
  const original = actorAt(source) ?? movieWithId(source.slice("Actor.".length));
  const wasLeftBehind = number === 0 && original?.isType("movie") && original.system.phase !== "casting";
  // Its stars' choices are kept, and come back if they are cast in it again.
  return wasLeftBehind ? { cast: mapValues(cast, (seat) => ({ ...seat, isOut: true })) } : {};
}

/** For actors who are about to be saved in today's format. Gives what to add to each Movie's `system`. */
export async function prepareUpgrade(actors: readonly Actor.Implementation[]): Promise<Record<string, Data>> {
  const pictures = await giveFaces(actors.filter(isInFormat1));
  const movies = actors.filter((actor) => actor.isType("movie"));
  return Object.fromEntries(
    movies.map((movie) => [movie.uuid, { ...pictures[movie.uuid], ...asStrayCopy(movie) }]),
  );
}
