import type { Movie } from "../documents.ts";
import { candidatesFor, ownVote } from "./ballot-commands.ts";

/** The stars for whom this user may vote, or null if they are not being asked. */
export type BallotView =
  readonly { readonly uuid: string; readonly name: string; readonly isChosen: boolean }[] | null;

/** It sits on the player's own sheets while the Director's question is open, and interrupts nothing. */
export function ballotView(movie: Movie | undefined): BallotView {
  const chosen = movie && ownVote(movie);
  if (!movie || chosen === undefined) return null;
  return candidatesFor(movie, game.user).map(({ uuid, name }) => ({ uuid, name, isChosen: uuid === chosen }));
}
