// What waits for someone, read from the ledgers that hold it.

import { whyFinal } from "../final.ts";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { liveEntry } from "../ledger/ids.ts";
import { hasEnded } from "../ledger/scenes.ts";
import { perObject } from "../per-object.ts";
import {
  afterWrites,
  cardHoldersIn,
  isPlayedByUser,
  type ActorSnapshot,
  type MadeCard,
  type WorldSnapshot,
} from "../snapshots.ts";
import { applyEach, isOwedAtWrap } from "./apply.ts";
import { deliveriesOf, isDue, isHit, type Delivery, type HitDelivery } from "./delivery.ts";
import { sendingsOf } from "./sendings.ts";

/** A card in a ledger, with all that it sends. */
export interface HeldCard extends MadeCard {
  readonly deliveries: readonly Delivery[];
}

/** Whether it holds effects back, or asks for a pick. */
const isUnfinished = (card: CardEntries, world: WorldSnapshot): boolean =>
  card.posted.isWithheld || missingPicks(card, world).length > 0;

/** Whether all that it sends has landed in a final scene. That is so for nearly every card of a long movie. */
const isDoneWith = (card: CardEntries, world: WorldSnapshot): boolean =>
  sendingsOf(card).every(({ isMeant, uuid, key }) => {
    const recipient = isMeant && world.find(uuid);
    const receipt = recipient && liveEntry(recipient.ledger, key);
    return !recipient || (receipt && whyFinal(recipient, receipt, world));
  });

/** Every card that stands and on which something waits, holder by holder. */
const openCards = perObject((world: WorldSnapshot): readonly HeldCard[] =>
  cardHoldersIn(world)
    .flatMap((holder) =>
      [...cardsIn(holder).values()]
        .filter((card) => !card.isStruck && (isUnfinished(card, world) || !isDoneWith(card, world)))
        .map((card) => ({ holder, card, deliveries: deliveriesOf(holder, card, world) })),
    )
    .filter(({ card, deliveries }) => isUnfinished(card, world) || deliveries.some(isDue)),
);

const dueOn = (cards: readonly HeldCard[]): Delivery[] =>
  cards.flatMap(({ deliveries }) => deliveries).filter(isDue);

/** The cards of one Movie or story on which something waits: an Apply, a pick, or the release of a hidden roll. */
export const openCardsOf = (production: string, world: WorldSnapshot): HeldCard[] =>
  openCards(world).filter(
    ({ card }) => (world.find(card.when.production)?.uuid ?? production) === production,
  );

/** All that waits and would be lost with this actor: what they have offered, and what they have been offered. */
export const dueWith = (uuid: string, world: WorldSnapshot): Delivery[] =>
  dueOn(openCards(world).filter(({ card }) => !world.find(card.when.production)?.isFinished)).filter(
    (delivery) => delivery.uuid === uuid || delivery.holder.uuid === uuid,
  );

/** All that asks this actor for an Apply. */
export const dueTo = (uuid: string, world: WorldSnapshot): Delivery[] =>
  dueOn(openCards(world)).filter((delivery) => delivery.uuid === uuid);

export const waitingHitsOn = ({ uuid }: ActorSnapshot, world: WorldSnapshot): HitDelivery[] =>
  dueTo(uuid, world)
    .filter(isHit)
    .filter(({ status }) => status === "waiting");

export const canSeeCard = ({ posted: { seenBy } }: CardEntries, { userId }: WorldSnapshot): boolean =>
  seenBy.length === 0 || seenBy.includes(userId);

/**
 * Whether this user may let a hidden roll's effects go. A reaction holds up a hit that everyone can see, so any
 * owner of its maker may release it unseen. A blind one is for the Director alone.
 */
export const canRelease = ({ owned }: ActorSnapshot, card: CardEntries, world: WorldSnapshot): boolean =>
  owned &&
  card.posted.isWithheld &&
  (canSeeCard(card, world) || (card.posted.answers !== null && !card.posted.isBlind));

/** A private roll's gift to a castmate is never held back, since the castmate has to be able to take it. */
const isPrivateGift = ({ card: { posted }, holder, recipient }: Delivery): boolean =>
  posted.seenBy.length > 0 &&
  recipient?.side === "player" &&
  recipient.uuid !== holder.uuid &&
  !(posted.isBlind && posted.isWithheld);

export const isWithheld = (delivery: Delivery): boolean =>
  delivery.card.posted.isWithheld && !isPrivateGift(delivery);

/** Only a Director can mark a foe's sheet, and a self roll is hidden even from them. */
const isForDirector = ({ holder, recipient }: Delivery, world: WorldSnapshot): boolean =>
  world.isDirector && recipient?.side === "foe" && !recipient.storedIn && recipient.uuid !== holder.uuid;

/** Whether this user may know of it. Whoever has to apply what a hidden roll did learns the effect alone. */
export function canSee(delivery: Delivery, world: WorldSnapshot): boolean {
  const { card, recipient } = delivery;
  if (isWithheld(delivery)) return false;
  return (
    canSeeCard(card, world) ||
    isForDirector(delivery, world) ||
    (isPrivateGift(delivery) && recipient !== undefined && isPlayedByUser(recipient))
  );
}

/** The lists of a card from which its player must still pick, with how many picks are missing. */
export function missingPicks(card: CardEntries, world: WorldSnapshot): { label: string; count: number }[] {
  if (card.posted.required.length === 0 || card.isStruck || hasEnded(card.when, "movie", world.find))
    return [];
  return card.posted.required
    .map(({ list, label, count }) => ({
      label,
      count: count - liveRows(card).filter((row) => row.list === list).length,
    }))
    .filter(({ count }) => count > 0);
}

/** The end of a movie or a story closes what waits, so points that nobody has taken yet are paid first. */
export function pendingAwards(
  world: WorldSnapshot,
  production: string,
): { writes: Write[]; world: WorldSnapshot } {
  const owed = dueOn(openCardsOf(production, world))
    .filter(isOwedAtWrap)
    .filter((delivery) => canSeeCard(delivery.card, world) || isPrivateGift(delivery));
  const writes = applyEach(owed, world);
  return { writes, world: afterWrites(world, writes) };
}
