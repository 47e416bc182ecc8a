import { stableId } from "../engine/stable-id.ts";
import { idOf } from "./document-calls.ts";
import { isCardMessage } from "./models/card.ts";

/**
 * The id for a new document, which two Directors who press the same button at once both choose. They then make one
 * document, and not two. It also follows from what the world holds, so something that is deleted and made again
 * does not inherit the cards or the outline of the first.
 */
export function sharedId(purpose: string): string {
  const documents = [...game.users, ...game.actors, ...game.journal].map(idOf).toSorted();
  const lastCard = game.messages.contents.findLast(isCardMessage);
  return stableId([purpose, ...documents, lastCard?.id].join(" "));
}
