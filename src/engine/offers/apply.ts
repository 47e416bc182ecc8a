// Each export gives the writes for one click. All of them are harmless to send twice.

import { pick, sortBy } from "es-toolkit";
import { adding, changesForAll, grantsFor, isDeathUpToPlayer } from "../effects/changes.ts";
import { guardOptions } from "../effects/holds.ts";
import { whyFinal } from "../final.ts";
import { awaitsHiddenRoll } from "../hits/answers.ts";
import { causeOf } from "../ledger/card-entries.ts";
import type { Change, Gain } from "../ledger/change.ts";
import { undoing, type Receipt, type Write } from "../ledger/entries.ts";
import { attemptId, forwardId } from "../ledger/ids.ts";
import { UNDECIDED } from "../ledger/hit.ts";
import { dateIn, hasEnded } from "../ledger/scenes.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { anEffect } from "../schema/effect.ts";
import { afterWrites, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { isDue, isHit, linkTo, type Delivery, type HitDelivery, type OfferDelivery } from "./delivery.ts";

const receiptFields = ({ holder, card, row }: Delivery, world: WorldSnapshot): Partial<Receipt> => ({
  ...causeOf(card.posted),
  from: holder.uuid,
  // What it gives for a scene counts from now, and in the holder's movie even if it lands on a foe.
  when: dateIn(card.when.production, world.find),
  ...(row.attempt && { attempt: row.attempt }),
});

function applyOffer(delivery: OfferDelivery, recipient: ActorSnapshot, world: WorldSnapshot): Write[] {
  const { holder, card, offer, receipt } = delivery;
  const isOwn = recipient.uuid === holder.uuid;
  const changes = [
    ...((isOwn && offer.cost) || []),
    ...changesForAll(offer.key, offer, recipient, world),
  ].map((change) => (change.op === "owe" ? { ...change, card: card.key } : change));
  const by = isOwn || card.posted.seenBy.length > 0 ? "" : screenName(holder);
  const entry = { ...receiptFields(delivery, world), changes, ...(by && { by }) };
  return [
    {
      uuid: recipient.uuid,
      id: receipt.id,
      entry,
      grants: offer.effects.flatMap((effect) => grantsFor(effect, offer.source)),
    },
  ];
}

export const forwardOf = (source: string, amount: number): Gain => ({
  op: "gain",
  source,
  against: "",
  effect: anEffect({ kind: "bonus", amount, once: true }),
});

/** The ids of the one-use effects that the victim held before the hit was made. A reaction's guard is not one. */
export const guardsUsedBy = ({ victim, damage }: HitDelivery): string[] => [
  ...damage.usedGuards
    .filter(({ guard }) => guard.effect.once && victim.guards.includes(guard))
    .map(({ guard }) => guard.id),
  ...(victim.promise ? [victim.promise] : []),
];

const spentGuards = (hit: HitDelivery): Change[] => guardsUsedBy(hit).map((id) => ({ op: "spend", id }));

/**
 * The guards that a hit uses up, and the forwards that they give. A victim's own reaction gave its forward at once.
 * A forward is written once, so a correction keeps the one from the receipt that it replaces, with its guard spent.
 */
export function guardChanges(delivery: HitDelivery): Change[] {
  const { key, damage, recipient, receipt } = delivery;
  const earlier = recipient?.ledger[receipt.id]?.changes ?? [];
  const forwards = damage.usedGuards
    .filter(({ guard, amount }) => guard.effect.asForward && guard.forwarded === 0 && amount > 0)
    .map(({ guard, amount }) => ({ ...forwardOf(guard.source, amount), id: forwardId(key, guard.id) }));
  const isForward = (change: Change): boolean => change.op === "gain" && change.effect.kind === "bonus";
  return earlier.some(isForward)
    ? earlier.filter((change) => isForward(change) || change.op === "spend")
    : [...forwards, ...spentGuards(delivery)];
}

function woundChanges(
  { hit, victim, damage }: HitDelivery,
  recipient: ActorSnapshot,
  world: WorldSnapshot,
): Change[] {
  if (victim.isSafe) return [];
  if (damage.qualities.includes("s-harm"))
    return [
      {
        op: "gain",
        source: "",
        against: "",
        effect: anEffect({ kind: "status", status: "disabled", lasts: "scene" }),
      },
    ];
  const marks = adding(recipient, world, hit.effect.track, damage.total);
  return recipient.game.harmRule.changesFor(recipient, {
    marks,
    isDeadly: damage.qualities.includes("deadly"),
    isByLead: hit.isByLead,
  });
}

function applyHit(delivery: HitDelivery, recipient: ActorSnapshot, world: WorldSnapshot): Write[] {
  const { key, receipt, isChanged, damage, holder, card, victim } = delivery;
  const { uuid } = recipient;
  // A hit that has changed since it was applied is undone, and applied again as its next attempt. That keeps the
  // place and the scene of the first, as if it had always been so.
  const undone = isChanged ? [undoing(uuid, receipt.id)] : [];
  const now = afterWrites(world, undone).find(uuid) ?? recipient;
  const entry: Partial<Receipt> = {
    ...receiptFields(delivery, world),
    ...(isChanged && pick(recipient.ledger[receipt.id] ?? {}, ["seq", "when"])),
    ...pick(victim, ["headcount"]),
    ...(!whyFinal(holder, { when: card.when }, world) && { madeIn: card.when }),
    changes: [...woundChanges(delivery, now, world), ...guardChanges(delivery)],
    damage: pick(damage, ["terms", "total", "qualities"]),
  };
  return [...undone, { uuid, id: attemptId(key, receipt.number + undone.length), entry }];
}

const bringsDeath = (delivery: Delivery): boolean =>
  !isHit(delivery) && delivery.offer.effects.some(({ kind }) => kind === "die");

/** A blow that is struck back has no amount until its card has said who strikes it, or the scene has moved on. */
export const awaitsFoe = (delivery: Delivery, world: WorldSnapshot): boolean =>
  isHit(delivery) &&
  delivery.hit.attacker === UNDECIDED &&
  !hasEnded(delivery.card.when, "scene", world.find);

/** Why this user cannot apply it, if they cannot. */
export function refusalToApply(delivery: Delivery, world: WorldSnapshot): Refusal | null {
  const { recipient, status } = delivery;
  if (!recipient) return refuse("missing");
  if (!recipient.owned) return refuse("notYours", recipient.name);
  if (status === "lapsed") return refuse("lapsed");
  if (status === "undone" && delivery.final) return delivery.final;
  if (isHit(delivery) && awaitsHiddenRoll(linkTo(delivery), world)) return refuse("hiddenRoll");
  if (awaitsFoe(delivery, world)) return refuse("foeUndecided");
  return bringsDeath(delivery) && isDeathUpToPlayer(recipient, world)
    ? refuse("deathUpToPlayer", recipient.name)
    : null;
}

/** Nothing, if it has already landed or this user cannot apply it. */
export function applyDelivery(delivery: Delivery, world: WorldSnapshot): Write[] {
  const { recipient, status } = delivery;
  if (!recipient || refusalToApply(delivery, world) || (status === "applied" && !isDue(delivery))) return [];
  return isHit(delivery) ? applyHit(delivery, recipient, world) : applyOffer(delivery, recipient, world);
}

/** One after another, so that each sees the tracks as the last one left them. Their amounts are already fixed. */
export function applyEach(deliveries: readonly Delivery[], world: WorldSnapshot): Write[] {
  const written = new Map<string, Write[]>();
  return sortBy(deliveries, [(delivery) => Number(isHit(delivery))]).flatMap((delivery) => {
    const earlier = written.get(delivery.uuid) ?? [];
    const writes = applyDelivery(
      { ...delivery, recipient: afterWrites(world, earlier).find(delivery.uuid) },
      world,
    );
    written.set(delivery.uuid, [...earlier, ...writes]);
    return writes;
  });
}

/** A hit on someone on set who has no sheet, unless it comes from a hidden roll. */
export const landsAtOnce = ({ recipient, card }: HitDelivery): boolean =>
  Boolean(recipient?.storedIn) && card.posted.seenBy.length === 0;

/** Whether applying a hit would leave its victim as they are. */
export function changesNothing(delivery: HitDelivery, world: WorldSnapshot): boolean {
  const { recipient, isChanged } = delivery;
  if (!recipient || isChanged) return false;
  const changes = [...woundChanges(delivery, recipient, world), ...guardChanges(delivery)];
  return changes.every((change) => change.op === "add" && change.amount === 0);
}

/** Harm and death wait for a click, except a hit that lands at once, and a move's own price when nothing could answer it. */
export function landsUnasked(delivery: Delivery, world: WorldSnapshot): boolean {
  if (delivery.status !== "waiting") return false;
  // A hold that is spent on the death of someone who has no sheet was the decision.
  if (!isHit(delivery))
    return (
      !bringsDeath(delivery) ||
      (delivery.card.posted.kind === "hold" && Boolean(delivery.recipient?.storedIn))
    );
  if (landsAtOnce(delivery)) return true;
  const { hit, victim, holder } = delivery;
  const isPrice = hit.effect.from === "fixed" && hit.effect.who === "self" && victim.uuid === holder.uuid;
  const canBeStopped =
    victim.guards.some(({ isOn }) => isOn) ||
    (hit.effect.track !== "stress" && guardOptions(holder, world).length > 0);
  return isPrice && !canBeStopped;
}

/** Points that still wait are paid when a movie or a story ends, unless taking them would also be a death. */
export const isOwedAtWrap = (delivery: Delivery): boolean =>
  !isHit(delivery) && !bringsDeath(delivery) && delivery.offer.effects.some(({ kind }) => kind === "count");
