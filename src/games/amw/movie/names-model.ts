import { idOf } from "../../../foundry/document-calls.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import type { Movie, Star } from "../documents.ts";
import { villainOf } from "./links-model.ts";

export const characterName = (movie: Movie, star: Star): string =>
  star.system.roleIn(movie)?.name ?? (movie.system.cast[idOf(star)]?.character || star.name);

/** What the table calls each star of a movie and its Villain, by the actor's id. */
export type PublicNames = Readonly<Record<string, string>>;

export function publicNamesIn(movie: Movie): PublicNames {
  const villain = villainOf(movie);
  return Object.fromEntries([
    ...movie.system.stars.map((star) => [idOf(star), characterName(movie, star)]),
    ...(villain ? [[idOf(villain), publicFace(villain).name]] : []),
  ]);
}
