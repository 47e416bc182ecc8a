import { xor } from "es-toolkit";
import { rollMove } from "../foundry/commands/play.ts";
import { idOf, itemAt } from "../foundry/document-calls.ts";
import { placeItems } from "../foundry/embedded-items.ts";
import { listingsOf } from "../foundry/library.ts";
import { inMode, messageModes, type Audience } from "../foundry/message-modes.ts";
import { cardOf } from "../foundry/models/card.ts";
import { currentGame } from "../foundry/settings.ts";
import { isSystemPack, SYSTEM_ID } from "../foundry/system.ts";
import { playerType } from "../foundry/world.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { anActor } from "./props.ts";
import { onSheet } from "./window-checks.ts";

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

async function firstIn(name: string): Promise<unknown> {
  return found((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments())?.[0], name);
}

export const PACK_CHECKS: Checks = {
  /** First, since loading a pack fills its index. */
  async "pack.index"() {
    const { uuid, name } = found(listingsOf("script")[0], "script");
    const script = found(await itemAt(uuid), uuid) as Item.OfType<"script">;
    same([script.name, script.system.content.moves.length > 0], [name, true]);
  },

  async "pack.load"() {
    const packs = game.packs.filter(({ collection }) => isSystemPack(collection));
    same(packs.length > 0, true);
    for (const pack of packs) {
      const { length } = await pack.getDocuments();
      same([pack.collection, length, length > 0], [pack.collection, pack.index.size, true]);
    }
  },

  async "pack.sheets"() {
    for (const name of ["villains", "playbooks", "rules"])
      await onSheet((await firstIn(name)) as { sheet: unknown });
  },

  async "pack.import"() {
    const original = (await firstIn("villains")) as Actor.OfType<"villain">;
    const copy = await anActor(original.type, { ...game.actors.fromCompendium(original) });
    same(
      [copy.system.content.text, copy.prototypeToken.actorLink, copy._stats.compendiumSource],
      [original.system.content.text, original.prototypeToken.actorLink, original.uuid],
    );
  },
};
