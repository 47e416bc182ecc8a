// A card's author chooses its uuids, ids and slugs. What they point at is named from the world, before any click.

import { uniq, xor } from "es-toolkit";
import { reachOf, type CardState, type StepState } from "../../engine/cards/read.ts";
import { optionKey } from "../../engine/effects/holds.ts";
import { ongoingEffectsOf } from "../../engine/effects/ongoing.ts";
import { whoOf } from "../../engine/schema/effect.ts";
import type { Move } from "../../engine/schema/move.ts";
import { castmatesOf, screenName, type CarriedGear } from "../../engine/snapshots.ts";
import { listed, localize } from "../../foundry/text.ts";
import { describe } from "../views/effects.ts";

/** The move or gear behind a slug or a hold option's key, unless it is the one that the card is named after. */
function otherMove({ card, actor }: CardState, key: string): string {
  const isMeant = ({ slug, hold }: Move | CarriedGear): boolean =>
    slug === key || hold.options.some((_, index) => optionKey(slug, index) === key);
  const name = [...actor.moves, ...actor.gear].find(isMeant)?.name ?? key;
  return name === card.title ? "" : name;
}

/** Whom a step would touch besides the card's actor and their own Movie, and which other move. */
export function reachText(step: StepState, state: CardState): string {
  const { world, actor } = state;
  const reach = reachOf(step, state).filter((uuid) => uuid !== actor.production);
  // "To everyone" needs no list of names, as long as it means the cast.
  const cast = castmatesOf(actor, world).map(({ uuid }) => uuid);
  const isToAll = step.step.effects.some((effect) => ["everyone", "others"].includes(whoOf(effect)));
  const names = (isToAll && xor(reach, cast).length === 0 ? [] : reach)
    .map(world.find)
    .map((each) => (each ? screenName(each) : localize("AMW.Card.gone")));
  const { effects, source } = step.step;
  const touchesMove = effects.some(
    (effect) => effect.kind === "exhaust" || (effect.kind === "hold" && !effect.move),
  );
  return listed(uniq([...names, touchesMove ? otherMove(state, source.slug) : ""]).filter(Boolean));
}

export function costText(state: CardState): string {
  const { card, actor, world } = state;
  const isPaid = state.cost === "applied";
  const of = (what: string, move: string): string => (move ? localize("AMW.Cost.of", { what, move }) : what);
  const held = card.cost.effects.length > 0 && !isPaid ? ongoingEffectsOf(actor, world) : [];
  const parts = [
    ...card.cost.effects.flatMap(({ id, source }) => {
      if (isPaid) return [source || localize("AMW.Card.byHand")];
      const ongoing = held.find((each) => each.id === id);
      return ongoing ? [of(describe(ongoing.effect, { bare: true }), ongoing.source)] : [];
    }),
    ...(card.cost.hold ? [of(localize("AMW.Card.oneHold"), otherMove(state, card.cost.hold))] : []),
    ...card.cost.uses.map(({ key, duration }) =>
      of(localize(`AMW.Card.use.${duration}`), otherMove(state, key)),
    ),
  ];
  return parts.length > 0 ? localize("AMW.Card.spent", { list: listed(isPaid ? uniq(parts) : parts) }) : "";
}
