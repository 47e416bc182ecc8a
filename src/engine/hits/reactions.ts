import { isEqual } from "es-toolkit";
import type { Card } from "../cards/card.ts";
import { deliveriesHeldBy, isHit, type HitDelivery } from "../offers/delivery.ts";
import { canSee, waitingHitsOn } from "../offers/waiting.ts";
import { guardOptions, movesOn, type HoldOption } from "../rolls/availability.ts";
import type { GameEvent } from "../schema/constants.ts";
import type { Move } from "../schema/move.ts";
import { castmatesOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { hasTried } from "./answers.ts";
import { isAttack, type HitLink } from "./hit.ts";

/** Something that an actor could do about a hit: make a move, or spend a hold. */
export type Reaction = { readonly actor: ActorSnapshot; readonly link: HitLink } & (
  { readonly move: Move } | { readonly hold: HoldOption }
);

export const linkTo = ({ holder, key, uuid }: HitDelivery): HitLink => ({
  holder: holder.uuid,
  key,
  victim: uuid,
});

/** The events that a hit is, for its victim or for a friend who would step in. */
function eventsFor(
  actor: ActorSnapshot,
  { hit, damage, applied, status, recipient }: HitDelivery,
): GameEvent[] {
  const when = (happens: boolean, event: GameEvent): GameEvent[] => (happens ? [event] : []);
  const attacked = isAttack(hit.effect);
  const hurts = (applied ?? damage).total > 0;
  if (actor.uuid !== recipient?.uuid)
    return when(
      status === "waiting" && hurts && hit.effect.track === "wounds" && recipient?.side === "player",
      "friend-harm",
    );
  if (status === "applied") return [...when(attacked, "hit"), ...when(hurts, "harm")];
  return status === "waiting"
    ? [...when(attacked, "hit"), ...when(attacked && hurts && damage.isRanged, "ranged-harm")]
    : [];
}

/** What this actor can still do about a hit, as its victim or as a friend. */
export function reactionsOf(actor: ActorSnapshot, delivery: HitDelivery, world: WorldSnapshot): Reaction[] {
  if (!actor.owned) return [];
  const { hit, damage, status, uuid } = delivery;
  const link = linkTo(delivery);
  const moves = movesOn(actor, world, eventsFor(actor, delivery)).filter(
    ({ slug }) => !hasTried(actor, link, slug),
  );
  const canGuard =
    actor.uuid === uuid && status === "waiting" && damage.total > 0 && hit.effect.track !== "stress";
  return [
    ...moves.map((move) => ({ actor, link, move })),
    ...(canGuard ? guardOptions(actor, world) : []).map((hold) => ({ actor, link, hold })),
  ];
}

export type Answer = NonNullable<Card["answers"]>;

/**
 * The hit that a move or a hold answers. A button beside a hit names it. One on the sheet does not, and then it
 * is the latest waiting hit that it could answer. With none, its guard is kept for the next hit.
 */
export function findAnswered(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  isMeant: (reaction: Reaction) => boolean,
  link?: HitLink | null,
): Answer | null {
  const hits = link
    ? deliveriesHeldBy(link.holder, world)
        .filter(isHit)
        .filter((each) => isEqual(linkTo(each), link))
    : [...castmatesOf(actor, world), actor]
        .flatMap((victim) => waitingHitsOn(victim, world))
        .filter((each) => canSee(each, world));
  const found = hits.findLast((delivery) => reactionsOf(actor, delivery, world).some(isMeant));
  return found
    ? { ...linkTo(found), amount: (found.applied ?? found.damage).total, attacker: found.hit.attacker }
    : null;
}
