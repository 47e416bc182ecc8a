import { intersection, uniqBy } from "es-toolkit";
import { reactionsOf } from "../../engine/cards/reactions.ts";
import type { HitDelivery } from "../../engine/offers/delivery.ts";
import { movesOn, currentEvents } from "../../engine/rolls/availability.ts";
import type { GameEvent } from "../../engine/schema/constants.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { characterOf } from "../../foundry/world.ts";
import { holdOffer, moveOffer, type PromptView } from "../views/moves.ts";

const FULL_TRACK_EVENTS: readonly GameEvent[] = ["wounds-full", "stress-full"];

/** What the victim, and this user's own character as a friend, can do about a hit. */
export function reactionViews(delivery: HitDelivery, world: WorldSnapshot): PromptView[] {
  const { recipient, hit, status } = delivery;
  if (!recipient) return [];
  const helper = world.find(characterOf(game.user)?.uuid ?? "");
  const foes = hit.attacker ? [hit.attacker] : [];
  const answers = uniqBy([recipient, ...(helper ? [helper] : [])], ({ uuid }) => uuid)
    .flatMap((actor) => reactionsOf(actor, delivery, world))
    .map(({ actor, link, ...reaction }) =>
      "hold" in reaction
        ? holdOffer(actor, reaction.hold, link)
        : moveOffer({ actor, world, foes }, reaction.move, link),
    );
  // A track that the hit has filled brings a move of its own, which answers no hit.
  const fullTracks =
    status === "applied" && recipient.owned
      ? intersection(currentEvents(recipient, world), FULL_TRACK_EVENTS)
      : [];
  return [
    ...answers,
    ...movesOn(recipient, world, fullTracks).map((move) =>
      moveOffer({ actor: recipient, world, foes: [] }, move),
    ),
  ];
}
