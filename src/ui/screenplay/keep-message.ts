import { currentAttempt } from "../../engine/ledger/ids.ts";
import { castOf } from "../../engine/snapshots.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { keep } from "../../foundry/screenplay/quotes.ts";
import { sceneAt } from "../../foundry/screenplay/slates.ts";
import { currentGame } from "../../foundry/settings.ts";
import { characterOf, currentWorld } from "../../foundry/world.ts";

/** Whom it was typed as, or else its player's character. The Director's own words have no speaker. */
function speakerOf({ speaker, author }: ChatMessage.Implementation): string {
  const actor =
    game.actors.get(speaker.actor ?? "") ?? (author && !author.isGM ? characterOf(author) : undefined);
  return actor?.uuid ?? "";
}

/** Keeps a typed line in the scene in which it was typed. Two people who press at once keep it once. */
export function keepMessage(message: ChatMessage.Implementation, text: string): Promise<boolean> {
  const world = currentWorld();
  const uuid = gameDataOf(currentGame()).currentProduction();
  const production = world.find(uuid);
  // One that was dropped can be kept again.
  const ledger = Object.assign({}, ...[production, ...castOf(uuid, world)].map((each) => each?.ledger));
  const { id } = currentAttempt(ledger, `chat-${message.id}`);
  const scene = production && { scene: sceneAt(production, message.timestamp) };
  return keep(uuid, { text, speaker: speakerOf(message), ...scene }, id);
}
