// A player may write only to the actors that they own. So what a move does to someone else is stored on the actor
// who made it, as an offer or a hit, and waits for an owner of the recipient to press Apply. That writes a
// receipt in the recipient's ledger. Neither needs the chat message, which may be deleted at any time.
//
// Ben's Assist gives Ada +1 forward. Ben's entry holds the offer, with the key `K-s0_0-to`. Until Ada's ledger
// has `K-s0_0-to_0` it is waiting; with that entry it is applied; and with that entry undone it is dismissed.
// A delivery is one offer or hit, for one recipient, with what both ledgers now say of it.

import { durationOf } from "../effects/conditions.ts";
import { whyFinal } from "../final.ts";
import { guardsAgainst } from "../hits/answers.ts";
import { damageOf, type Damage } from "../hits/damage.ts";
import { cardsIn, hitBonusesOn, isLocked, type CardEntries } from "../ledger/card-entries.ts";
import type { SceneDate } from "../ledger/entries.ts";
import type { AppliedDamage, HitLink } from "../ledger/hit.ts";
import { currentAttempt, lastUndone, type Attempt } from "../ledger/ids.ts";
import { hasEnded } from "../ledger/scenes.ts";
import type { Refusal } from "../refusal.ts";
import type { Quality } from "../schema/constants.ts";
import type { Effect } from "../schema/effect.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { currentSendings, type Sending, type SentHit, type SentOffer } from "./sendings.ts";

export type DeliveryStatus = "waiting" | "applied" | "undone" | "lapsed";

interface BaseDelivery {
  readonly holder: ActorSnapshot;
  readonly card: CardEntries;
  /** Nobody, if they have no sheet or have been deleted. */
  readonly recipient: ActorSnapshot | undefined;
  readonly receipt: Attempt;
  readonly status: DeliveryStatus;
  /** It is from a Director's card, and this user is a player. */
  readonly isLocked: boolean;
  /** Why its Apply or its dismissal can no longer be undone. What still waits is never final. */
  readonly final: Refusal | null;
}

export interface OfferDelivery extends BaseDelivery, SentOffer {}

export interface HitDelivery extends BaseDelivery, SentHit {
  readonly damage: Damage;
  /** The hit as it was applied, unless it has changed since. */
  readonly applied: AppliedDamage | undefined;
  /** It was applied, and a pick, a reaction or an edit has changed it since. One that is final stays as it landed. */
  readonly isChanged: boolean;
}

export type Delivery = OfferDelivery | HitDelivery;

export const isHit = (delivery: Delivery): delivery is HitDelivery => "hit" in delivery;

/** Unique among one holder's deliveries. */
export const refOf = ({ key, uuid }: Pick<Delivery, "key" | "uuid">): string => `${key} ${uuid}`;

export const linkTo = ({ holder, key, uuid }: HitDelivery): HitLink => ({
  holder: holder.uuid,
  key,
  victim: uuid,
});

/** Whether it asks for an Apply. */
export const isDue = (delivery: Delivery): boolean =>
  delivery.recipient !== undefined &&
  (delivery.status === "waiting" || (isHit(delivery) && delivery.isChanged));

/** What waits lapses at the end of the recipient's movie, or of the Movie itself. */
function isMovieOver(uuid: string, movieIndex: number, card: CardEntries, world: WorldSnapshot): boolean {
  const recipient = world.find(uuid);
  const hasMovedOn = recipient?.side === "player" && recipient.state.movieIndex !== movieIndex;
  return (
    hasMovedOn || recipient?.isFinished === true || world.find(card.when.production)?.isFinished === true
  );
}

function baseDelivery(
  holder: ActorSnapshot,
  card: CardEntries,
  { row, key, uuid, isMeant }: Sending,
  isOver: boolean,
  world: WorldSnapshot,
): BaseDelivery | null {
  const recipient = world.find(uuid);
  const ledger = recipient?.ledger ?? {};
  const receipt = currentAttempt(ledger, key);
  // A holder chooses their own keys, and must not be able to pass off someone else's entry as their receipt.
  if (receipt.live && uuid !== holder.uuid && ledger[receipt.id]?.from !== holder.uuid) return null;
  // What was dismissed under an earlier attempt at its step waits again under this one.
  const last = lastUndone(ledger, key);
  const isDismissed = last !== undefined && !last.waitsAgain && (last.attempt ?? 0) >= (row.attempt ?? 0);
  const status = receipt.live ? "applied" : isOver ? "lapsed" : isDismissed ? "undone" : "waiting";
  const decision = receipt.live ? ledger[receipt.id] : isDismissed && last;
  const final = recipient && decision ? whyFinal(recipient, decision, world) : null;
  return isMeant || receipt.live
    ? { holder, card, recipient, receipt, status, final, isLocked: isLocked(card.posted, world) }
    : null;
}

/** A bonus that waits lapses with the scene that it was for. Points do not. */
function hasLapsed(effect: Effect, when: SceneDate, world: WorldSnapshot): boolean {
  const lasts = durationOf(effect);
  return lasts !== null && hasEnded(when, lasts, world.find);
}

function offerDelivery(
  holder: ActorSnapshot,
  card: CardEntries,
  sent: SentOffer,
  world: WorldSnapshot,
): OfferDelivery | null {
  const { offer, row } = sent;
  const effects = offer.effects.filter((effect) => !hasLapsed(effect, row.when ?? card.when, world));
  const isOver = effects.length === 0 && !offer.cost;
  const isLapsed = isOver || isMovieOver(offer.to, offer.movieIndex, card, world);
  const base = baseDelivery(holder, card, sent, isLapsed, world);
  return (
    base && { ...sent, ...base, offer: isOver || base.status === "applied" ? offer : { ...offer, effects } }
  );
}

/** Whether a hit would now do something else to its victim than it did when it was applied. */
function hasChanged(applied: AppliedDamage, now: Damage, victim: ActorSnapshot | undefined): boolean {
  const differsIn = (quality: Quality): boolean =>
    applied.qualities.includes(quality) !== now.qualities.includes(quality);
  // To one person an area attack is like any other. To a horde it is not.
  const isHorde = (victim?.storedIn?.count ?? 1) > 1;
  return (
    applied.total !== now.total ||
    differsIn("deadly") ||
    differsIn("s-harm") ||
    (isHorde && differsIn("area"))
  );
}

function hitDelivery(
  holder: ActorSnapshot,
  card: CardEntries,
  sent: SentHit,
  world: WorldSnapshot,
): HitDelivery | null {
  const isLapsed = isMovieOver(sent.uuid, sent.victim.movieIndex, card, world);
  const base = baseDelivery(holder, card, sent, isLapsed, world);
  if (!base) return null;
  const damage = damageOf(sent.hit, sent.victim, {
    picks: hitBonusesOn(card),
    reactions: guardsAgainst({ holder: holder.uuid, key: sent.key, victim: sent.uuid }, world),
    hitQualities: holder.game.hitQualities,
  });
  const applied = base.recipient?.ledger[base.receipt.id]?.damage;
  const canChange = sent.isMeant && !isLapsed && !base.final;
  const isChanged = canChange && applied !== undefined && hasChanged(applied, damage, base.recipient);
  return { ...sent, ...base, damage, isChanged, applied: isChanged ? undefined : applied };
}

/** All that one card sends. Where a step was undone and taken again, only the latest attempt counts. */
export function deliveriesOf(holder: ActorSnapshot, card: CardEntries, world: WorldSnapshot): Delivery[] {
  const all = currentSendings(holder, card, world).flatMap(
    (sent) =>
      ("hit" in sent ? hitDelivery(holder, card, sent, world) : offerDelivery(holder, card, sent, world)) ??
      [],
  );
  return [...new Map(all.map((delivery) => [refOf(delivery), delivery])).values()];
}

export function deliveriesHeldBy(uuid: string, world: WorldSnapshot): Delivery[] {
  const holder = world.find(uuid);
  return holder ? [...cardsIn(holder).values()].flatMap((card) => deliveriesOf(holder, card, world)) : [];
}
