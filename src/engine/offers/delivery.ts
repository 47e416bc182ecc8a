// A player may write only to the actors that they own. So what a move does to someone else is stored on the actor
// who made it, as an offer or a hit, and waits for an owner of the recipient to press Apply. That writes a
// receipt in the recipient's ledger. Neither needs the chat message, which may be deleted at any time.
//
// Ben's Assist gives Ada +1 forward. Ben's entry holds the offer, with the key `K-s0_0-to`. Until Ada's ledger
// has `K-s0_0-to_0` it is waiting; with that entry it is applied; and with that entry undone it is dismissed.
// A delivery is that reading: one offer or hit, for one recipient, with what both ledgers now say of it.

import { isEqual, sortBy } from "es-toolkit";
import type { Source } from "../effects/changes.ts";
import { guardsAgainst } from "../hits/answers.ts";
import { damageOf, forwardedBy, type Damage } from "../hits/damage.ts";
import { NO_SHEET, victimsOf, type AppliedDamage, type Hit, type Victim } from "../hits/hit.ts";
import { cardsIn, isLocked, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Change, Row } from "../ledger/entries.ts";
import { attemptId, currentAttempt, type Attempt } from "../ledger/ids.ts";
import { hasEnded, type Moment } from "../ledger/scenes.ts";
import { isLasting, type Effect } from "../schema/effect.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";

export interface Offer {
  /** The key of its receipt. */
  readonly key: string;
  readonly to: string;
  /** An offer to a player's character lapses when this movie of theirs ends. */
  readonly movieIndex: number;
  readonly effects: readonly Effect[];
  readonly source: Source;
  /** The foe that its tied effects are against. */
  readonly against: string;
  /** It is for a castmate who was not chosen, and is there in case someone else chose them at the same moment. */
  readonly isDropped?: true;
  /** A card's cost, if even that would give a hidden result away. It counts only in an offer to oneself. */
  readonly cost?: readonly Change[];
}

export type DeliveryStatus = "waiting" | "applied" | "undone" | "lapsed";

interface BaseDelivery {
  readonly holder: ActorSnapshot;
  readonly card: CardEntries;
  /** The holder's entry that it is stored in. */
  readonly row: Row;
  readonly key: string;
  /** The recipient's uuid. */
  readonly uuid: string;
  /** Nobody, if they have no sheet or have been deleted. */
  readonly recipient: ActorSnapshot | undefined;
  readonly receipt: Attempt;
  readonly status: DeliveryStatus;
  /** Whether its step and its aim still stand. If not, it is only shown because it has landed, and can be undone. */
  readonly isMeant: boolean;
  /** It is from a Director's card, and this user is a player. */
  readonly isLocked: boolean;
}

export interface OfferDelivery extends BaseDelivery {
  readonly offer: Offer;
}

export interface HitDelivery extends BaseDelivery {
  readonly hit: Hit;
  readonly victim: Victim;
  readonly damage: Damage;
  /** The hit as it was applied, unless it has changed since. */
  readonly applied: AppliedDamage | undefined;
  /** It was applied, and a pick, a reaction or an edit has changed it since. */
  readonly isStale: boolean;
}

export type Delivery = OfferDelivery | HitDelivery;

export const isHit = (delivery: Delivery): delivery is HitDelivery => "hit" in delivery;

/** Unique among one holder's deliveries. */
export const refOf = ({ key, uuid }: Pick<Delivery, "key" | "uuid">): string => `${key} ${uuid}`;

/** Whether it asks for an Apply. */
export const isDue = (delivery: Delivery): boolean =>
  delivery.recipient !== undefined &&
  (delivery.status === "waiting" || (isHit(delivery) && delivery.isStale));

interface Address {
  readonly row: Row;
  readonly key: string;
  readonly uuid: string;
  readonly isMeant: boolean;
  /** The end of the recipient's movie, or of the Movie itself, closes it for good. */
  readonly isClosed: boolean;
}

function isClosed(uuid: string, movieIndex: number, card: CardEntries, world: WorldSnapshot): boolean {
  const recipient = world.find(uuid);
  const hasMovedOn = recipient?.side === "player" && recipient.state.movieIndex !== movieIndex;
  return (
    hasMovedOn || recipient?.isFinished === true || world.find(card.when.production)?.isFinished === true
  );
}

function baseDelivery(
  holder: ActorSnapshot,
  card: CardEntries,
  address: Address,
  world: WorldSnapshot,
): BaseDelivery | null {
  const { row, key, uuid, isMeant } = address;
  const recipient = world.find(uuid);
  const ledger = recipient?.ledger ?? {};
  const receipt = currentAttempt(ledger, key);
  // A holder chooses their own keys, and must not be able to pass off someone else's entry as their receipt.
  if (receipt.live && uuid !== holder.uuid && ledger[receipt.id]?.from !== holder.uuid) return null;
  // What was dismissed under an earlier attempt at its step waits again under this one.
  const last = receipt.undone ? ledger[attemptId(key, receipt.number - 1)] : undefined;
  const isDismissed = last !== undefined && !last.isMoved && (last.attempt ?? 0) >= (row.attempt ?? 0);
  const status = receipt.live ? "applied" : address.isClosed ? "lapsed" : isDismissed ? "undone" : "waiting";
  return isMeant || receipt.live
    ? {
        holder,
        card,
        row,
        key,
        uuid,
        recipient,
        receipt,
        status,
        isMeant,
        isLocked: isLocked(card.posted, world),
      }
    : null;
}

/** A bonus that waits lapses with the scene that it was for. Points do not. */
function hasLapsed(effect: Effect, when: Moment, world: WorldSnapshot): boolean {
  const isAsleep = isLasting(effect) && effect.dormant;
  const lasts = effect.kind === "cut" ? "scene" : "lasts" in effect && !isAsleep ? effect.lasts : null;
  return lasts !== null && hasEnded(when, lasts, world.find);
}

function offersIn(holder: ActorSnapshot, card: CardEntries, row: Row, world: WorldSnapshot): OfferDelivery[] {
  return (row.offers ?? []).flatMap((offer) => {
    const effects = offer.effects.filter((effect) => !hasLapsed(effect, row.when ?? card.when, world));
    const isOver = effects.length === 0 && !offer.cost;
    const address = {
      row,
      key: offer.key,
      uuid: offer.to,
      isMeant: !row.undone && !card.isCancelled && !offer.isDropped,
      isClosed: isOver || isClosed(offer.to, offer.movieIndex, card, world),
    };
    const base = baseDelivery(holder, card, address, world);
    return base
      ? [{ ...base, offer: isOver || base.status === "applied" ? offer : { ...offer, effects } }]
      : [];
  });
}

const outcomeOf = (
  { total, qualities }: Pick<Damage, "total" | "qualities">,
  victim: ActorSnapshot | undefined,
): unknown => [
  // To one person an area attack is like any other. To a horde it is not.
  (victim?.storedIn?.count ?? 1) > 1 && qualities.includes("area"),
  total,
  qualities.includes("deadly"),
  qualities.includes("s-harm"),
];

function hitsIn(holder: ActorSnapshot, card: CardEntries, row: Row, world: WorldSnapshot): HitDelivery[] {
  return Object.entries(row.hits ?? {}).flatMap(([key, hit]) => {
    const picks = liveRows(card).flatMap(({ hitBonuses = [] }) => hitBonuses);
    const victims = [
      ...sortBy(Object.values(hit.victims), ["order"]),
      ...(victimsOf(hit).length > 0 ? [] : [NO_SHEET]),
    ];
    return victims.flatMap((victim) => {
      const { uuid } = victim;
      const closed = isClosed(uuid, victim.movieIndex, card, world);
      const address = {
        row,
        key,
        uuid,
        isMeant: !row.undone && !card.isCancelled && !victim.isDropped,
        isClosed: closed,
      };
      const base = baseDelivery(holder, card, address, world);
      if (!base) return [];
      const reactions = guardsAgainst({ holder: holder.uuid, key, victim: uuid }, world);
      const damage = damageOf(hit, victim, { picks, reactions, hitQualities: holder.game.hitQualities });
      const applied = base.recipient?.ledger[base.receipt.id]?.damage;
      const isStale =
        applied !== undefined &&
        base.isMeant &&
        !closed &&
        (!isEqual(outcomeOf(applied, base.recipient), outcomeOf(damage, base.recipient)) ||
          (applied.forwarded !== undefined && applied.forwarded !== forwardedBy(damage)));
      return [{ ...base, hit, victim, damage, isStale, applied: isStale ? undefined : applied }];
    });
  });
}

/** All that one card sends. Where a step was undone and taken again, the latest attempt speaks for it. */
export function deliveriesOf(holder: ActorSnapshot, card: CardEntries, world: WorldSnapshot): Delivery[] {
  const all = card.rows.flatMap((row) => [
    ...offersIn(holder, card, row, world),
    ...hitsIn(holder, card, row, world),
  ]);
  return [...new Map(all.map((delivery) => [refOf(delivery), delivery])).values()];
}

export function deliveriesHeldBy(uuid: string, world: WorldSnapshot): Delivery[] {
  const holder = world.find(uuid);
  return holder ? [...cardsIn(holder).values()].flatMap((card) => deliveriesOf(holder, card, world)) : [];
}
