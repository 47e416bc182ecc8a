import { xor } from "es-toolkit";
import { rollMove } from "../foundry/commands/play.ts";
import { idOf } from "../foundry/document-calls.ts";
import { placeItems } from "../foundry/embedded-items.ts";
import { inMode, messageModes, type Audience } from "../foundry/message-modes.ts";
import { cardOf } from "../foundry/models/card.ts";
import { currentGame } from "../foundry/settings.ts";
import { playerType } from "../foundry/world.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { anActor } from "./trial-documents.ts";

const SLUG = "self-check";

async function rollIn(mode: string, audience: Audience): Promise<void> {
  const actor: Actor.Implementation = await anActor(playerType());
  const [stat] = Object.keys(actor.snapshot.baseStats);
  // It has no effects, so no result can reach the Movie or the cast.
  const system = { slug: SLUG, game: currentGame().id, rolls: [{ stat, attack: "none" }] };
  const move = { _id: foundry.utils.randomID(), type: "move", name: actor.name, system };
  await placeItems(actor, [move]);

  const message = found(await inMode(mode, () => rollMove(actor, SLUG)), "card");
  const directors = game.users.filter(({ isGM }) => isGM).map(idOf);
  const readers = { everyone: [], directors, blind: directors, self: [idOf(game.user)] }[audience];
  same([xor(message.whisper, readers), message.blind], [[], audience === "blind"]);
  same([cardOf(message)?.slug, message.rolls[0]?.dice[0]?.results.length], [SLUG, 2]);
  const drawn = await message.renderHTML();
  // A redraw may overtake the first drawing, and the card then arrives a moment later.
  await eventually(() => drawn.querySelector(".message-content [data-message]") !== null, true);
}

export const rollChecks = (): Checks =>
  Object.fromEntries(
    Object.entries(messageModes()).map(([mode, audience]) => [`roll.${mode}`, () => rollIn(mode, audience)]),
  );
