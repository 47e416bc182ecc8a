import { uniq } from "es-toolkit";
import type { Reading, ReadStep } from "../../engine/cards/read.ts";
import { ongoingEffectsOf } from "../../engine/effects/ongoing.ts";
import { listed, localize } from "../../foundry/text.ts";
import { describe } from "../views/effects.ts";

// A card's author chooses its uuids, ids and slugs. What they point at is named from the world, before any click.

/** The move or gear behind a slug, unless it is the one that the card is named after. */
function otherMove({ card, actor }: Reading, key: string): string {
  const [slug] = key.split("~");
  const name = [...actor.moves, ...actor.gear].find((each) => each.slug === slug)?.name ?? key;
  return name === card.title ? "" : name;
}

/** Whom a step would touch besides the card's actor and the table's own Movie, and which other move. */
export function reachOf({ step, reach }: ReadStep, reading: Reading): string {
  const { world } = reading;
  const names = reach
    .filter((uuid) => uuid !== reading.actor.production)
    .map((uuid) => world.find(uuid)?.name ?? localize("AMW.Card.gone"));
  const touchesMove = step.effects.some(
    (effect) => effect.kind === "exhaust" || (effect.kind === "hold" && !effect.move),
  );
  return listed(uniq([...names, touchesMove ? otherMove(reading, step.source.slug) : ""]).filter(Boolean));
}

export function costOf(reading: Reading): string {
  const { card, actor, world, cost } = reading;
  const of = (what: string, move: string): string => (move ? localize("AMW.Cost.of", { what, move }) : what);
  const held =
    card.cost.boons.length > 0 && cost?.standing !== "applied" ? ongoingEffectsOf(actor, world) : [];
  const parts = [
    ...card.cost.boons.flatMap(({ id, source }) => {
      if (cost?.standing === "applied") return [source || localize("AMW.Card.byHand")];
      const boon = held.find((each) => each.id === id);
      return boon ? [of(describe(boon.effect, { bare: true }), boon.source)] : [];
    }),
    ...(card.cost.hold ? [of(localize("AMW.Card.oneHold"), otherMove(reading, card.cost.hold))] : []),
    ...card.cost.uses.map(({ key, span }) => of(localize(`AMW.Card.use.${span}`), otherMove(reading, key))),
  ];
  return parts.length > 0
    ? localize("AMW.Card.spent", { list: listed(cost?.standing === "applied" ? uniq(parts) : parts) })
    : "";
}
