import { currentMovie } from "../movie/current-model.ts";
import { candidatesFor, isAskedToVote } from "./ballot-commands.ts";

/** It sits on the player's own sheets while the Director's question is open, and interrupts nothing. */
export function ballotView(): object[] | null {
  const movie = currentMovie();
  if (!movie || !isAskedToVote(movie)) return null;
  return candidatesFor(movie, game.user).map(({ uuid, name }) => ({ uuid, name }));
}
