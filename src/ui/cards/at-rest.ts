// A card is read again after every write, since it shows what the ledgers say. But a folded card of a final scene,
// on which nothing waits, is at rest: it is read again only if its own entries change, or someone whom it names.

import { isEqual } from "es-toolkit";
import type { CardState } from "../../engine/cards/read.ts";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import { isHit } from "../../engine/offers/delivery.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { layoutOf, type Viewing } from "./fold.ts";
import { isHiddenFromUser } from "./hidden.ts";

/** Whether a drawn card would look the same in this world. */
export type IsUnchanged = (world: WorldSnapshot) => boolean;

function appearanceOf(uuid: string, world: WorldSnapshot): unknown {
  const { name, roleName, owned, isFinished, state } = world.find(uuid) ?? {};
  return [
    name,
    roleName,
    owned,
    isFinished,
    state?.movieIndex,
    state?.dead,
    state?.deathOpen,
    isHiddenFromUser(uuid),
  ];
}

/** Nothing, unless the card is at rest. */
export function restOf(state: CardState, viewing: Viewing): IsUnchanged | undefined {
  const { card, entries, deliveries, final } = state;
  const { isFolded, hasFollowUps } = layoutOf(state, viewing);
  const isDecided = deliveries.every((each) => each.final || each.status === "lapsed" || !each.recipient);
  const showsOthersHit = card.steps.some(({ takesHit }) => takesHit);
  // A castmate answers an invitation in their own ledger, and may do so late.
  if (entries?.posted.invited) return undefined;
  if (!final || !isFolded || hasFollowUps || !isDecided || showsOthersHit) return undefined;
  const reached = deliveries.flatMap((each) => [each.uuid, isHit(each) ? each.hit.attacker : ""]);
  const named = [card.actor, card.production, ...card.cast, ...reached].filter(Boolean);
  const drawn = named.map((uuid) => appearanceOf(uuid, state.world));
  return (world) =>
    cardsIn(world.find(card.actor) ?? { ledger: {} }).get(card.key) === entries &&
    named.every((uuid, index) => isEqual(appearanceOf(uuid, world), drawn[index]));
}
