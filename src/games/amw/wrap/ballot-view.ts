import { currentWorld } from "../../../foundry/world.ts";
import type { Movie, Star } from "../documents.ts";
import { characterName } from "../movie/names-model.ts";
import { candidatesFor, ownVote } from "./ballot-commands.ts";
import { bestLineOf, keptQuotes } from "./nominee-rules.ts";

/** What the partial `amw/wrap/nominee` draws. */
export interface NomineeView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  /** Blank if the character goes by the star's own name. */
  readonly character: string;
  readonly line: string;
}

export function nomineeViews(movie: Movie, stars: readonly Star[]): NomineeView[] {
  const quotes = keptQuotes(movie.snapshot, currentWorld());
  return stars.map((star) => {
    const { uuid, name, img, snapshot } = star;
    const character = characterName(movie, star);
    const line = bestLineOf(snapshot, quotes);
    return { uuid, name, img: img ?? "", character: character === name ? "" : character, line };
  });
}

/** The stars for whom this user may vote, or null if they are not being asked. */
export type BallotView = readonly (NomineeView & { readonly isChosen: boolean })[] | null;

/** It sits on the player's own sheets while the Director's question is open, and interrupts nothing. */
export function ballotView(movie: Movie | undefined): BallotView {
  const chosen = movie && ownVote(movie);
  if (!movie || chosen === undefined) return null;
  return nomineeViews(movie, candidatesFor(movie, game.user)).map((nominee) => ({
    ...nominee,
    isChosen: nominee.uuid === chosen,
  }));
}
