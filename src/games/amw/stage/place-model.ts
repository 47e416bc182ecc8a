import { scenesOf } from "../../../engine/screenplay/played.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";

/** Where the Movie keeps the Director's choice for the scene that is being played. Each scene has a key of its own. */
export const chosenSetPath = (movie: Movie): string =>
  `flags.${SYSTEM_ID}.sets.scene${scenesOf(movie.snapshot).at(-1)?.first ?? 0}`;

/** The id of one of our sets, the path of a picture, or "" if the scene's line decides. */
export function chosenSet(movie: Movie): string {
  const chosen = foundry.utils.getProperty(movie, chosenSetPath(movie));
  return typeof chosen === "string" ? chosen : "";
}
