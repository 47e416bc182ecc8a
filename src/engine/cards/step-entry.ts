// Taking a step writes one entry to the card's actor, and this file sorts the step's effects into its fields.
// Violence's "they hurt you right back" becomes a hit in `hits`; "+1 Camaraderie" becomes an offer to the Movie
// in `offers`; and "+1 forward" goes straight into `changes`.

import { pick, uniq } from "es-toolkit";
import { changesForAll, grantsFor } from "../effects/changes.ts";
import { causeOf } from "../ledger/card-entries.ts";
import type { Change, Gain } from "../ledger/change.ts";
import type { Offer, PostedCard, StepEntry, Write } from "../ledger/entries.ts";
import {
  isForThisHit,
  NO_SHEET,
  victimKey,
  type Defender,
  type Guard,
  type Hit,
  type HitBonus,
} from "../ledger/hit.ts";
import { costKey, currentAttempt, effectId, hitKey, offerKey } from "../ledger/ids.ts";
import { dateIn } from "../ledger/scenes.ts";
import { forwardOf } from "../offers/apply.ts";
import { totalRolled } from "../rolls/plan.ts";
import { CHOSEN, isReadBy, whoOf, type Effect } from "../schema/effect.ts";
import type { Card } from "./card.ts";
import { asGuard, asTarget, makeHit } from "./make-hit.ts";
import { isAnswer, recipientsOf, type CardState, type StepState } from "./read.ts";

/** The guards that a reaction raises against the hit that its card answers, and the forwards that they give. */
function answerOf(
  effects: readonly Guard["effect"][],
  key: string,
  { card, world }: CardState,
  source: string,
): { guards: Guard[]; forwards: Gain[] } {
  const guards = effects.map((effect, index) => {
    const guard = asGuard({ id: effectId(`${key}-guard`, index), source, against: "", effect }, world, true);
    const stops = Math.min(guard.effect.all ? Infinity : guard.effect.amount, card.answers?.amount ?? 0);
    // The forward is given now, so that it counts on a roll that is made before the hit is applied.
    return effect.asForward && card.answers?.victim === card.actor
      ? { ...guard, forwarded: Math.max(0, stops) }
      : guard;
  });
  const forwards = guards
    .filter(({ forwarded }) => forwarded > 0)
    .map(({ id, forwarded }) => ({ ...forwardOf(source, forwarded), id }));
  return { guards, forwards };
}

/** A step as it is being taken. */
interface Taking extends StepState {
  readonly state: CardState;
  /** The castmate who is being chosen for it, or "". */
  readonly choice: string;
  /**
   * The castmates who could have been chosen and were not. Two owners may choose different ones at once, and Foundry
   * merges their writes. So each write marks the others as dropped. The later choice then wins, and what the earlier
   * one did can still be undone.
   */
  readonly passedOver: readonly string[];
}

const isChosen = (effect: Effect): boolean => CHOSEN.includes(whoOf(effect));

/** Stepping in takes the hit that the card answers. With none, it takes the next one that is made on the castmate. */
function steppingIn(
  shield: Guard["effect"] | undefined,
  { state: { card, actor, world }, step, choice }: Taking,
): { takesOver?: Defender; promises: Gain[] } {
  if (!shield) return { promises: [] };
  if (card.answers?.victim === choice)
    return { takesOver: asTarget(actor, 0, card.answers.attacker, world), promises: [] };
  const effect = { ...shield, once: true };
  return { promises: [{ op: "gain", source: step.source.name, against: "", effect, protects: choice }] };
}

/** One offer for each recipient of these effects. The card's own actor gets one only if `includesSelf`. */
function offersOf(effects: readonly Effect[], taking: Taking, includesSelf: boolean): Offer[] {
  const { state, key, step, choice, passedOver } = taking;
  const { card, actor, world } = state;
  const shared = { key: offerKey(key), source: step.source, against: card.foes[0] ?? "" };
  const recipients = uniq(effects.flatMap((effect) => recipientsOf(effect, card, choice))).filter(
    (to) => to !== "" && (includesSelf || to !== actor.uuid),
  );
  const gifts = effects.filter(isChosen);
  const dropped = passedOver.filter(
    (to) => gifts.length > 0 && to !== actor.uuid && !recipients.includes(to),
  );
  return [
    ...recipients.map((to): Offer => ({
      ...shared,
      to,
      movieIndex: world.find(to)?.state.movieIndex ?? 0,
      effects: effects.filter((effect) => recipientsOf(effect, card, choice).includes(to)),
    })),
    ...dropped.map((to): Offer => ({ ...shared, to, movieIndex: 0, effects: gifts, isDropped: true })),
  ];
}

/** Each with its key. */
function hitsOf({ state, key, step, choice, passedOver }: Taking, isWithheld: boolean): [string, Hit][] {
  const { card, actor, world } = state;
  const dropped = Object.fromEntries(
    passedOver.map((uuid) => [victimKey(uuid), { ...NO_SHEET, uuid, isDropped: true }]),
  );
  return step.effects.flatMap((effect, index): [string, Hit][] => {
    if (effect.kind !== "harm") return [];
    const made = makeHit(effect, recipientsOf(effect, card, choice), card, actor, world);
    const hit = isChosen(effect) ? { ...made, victims: { ...dropped, ...made.victims } } : made;
    // A bonus that vanished from the sheet would tell a blind roll's result. It is spent on release.
    return [[hitKey(key, index), isWithheld && card.isBlind ? { ...hit, changes: [] } : hit]];
  });
}

const hitBonusesOf = ({ key, step }: Taking): HitBonus[] =>
  step.effects.filter(isForThisHit).map((effect, index) => ({
    id: effectId(key, index),
    source: step.text || step.source.name,
    against: "",
    effect,
    isOn: !effect.ask,
  }));

/** `isWithheld` turns even the effects on the card's own actor into an offer, so that they show on no sheet yet. */
export function stepWrite(state: CardState, taken: StepState, choice: string, isWithheld: boolean): Write {
  const { card, actor, world } = state;
  const { key, attempt, step, list, candidates, lapsed } = taken;
  const { source } = step;
  const passedOver = (candidates ?? []).map(({ uuid }) => uuid).filter((uuid) => uuid !== choice);
  const taking = { ...taken, state, choice, passedOver };

  const shield = step.takesHit && step.effects.find((effect) => isReadBy(effect, "defense"));
  const answers = step.effects
    .filter((effect) => isAnswer(effect, card, choice))
    .filter((each) => each !== shield);
  const { guards, forwards } = answerOf(answers, key, state, source.name);
  const { takesOver, promises } = steppingIn(shield, taking);

  // All the other effects simply go to their recipients.
  const plain = step.effects.filter(
    (effect) =>
      effect.kind !== "harm" &&
      effect.kind !== "offer" &&
      !isForThisHit(effect) &&
      effect !== shield &&
      !lapsed.includes(effect) &&
      !answers.some((each) => each === effect),
  );
  // One client may hold a hidden roll's effects back while another, finishing the same card, does not. Both store them
  // as an offer, so that the two writes cannot merge into an effect that has landed and also waits.
  const offersToSelf = isWithheld || (card.roll !== null && card.seenBy.length > 0 && list === null);
  const own = offersToSelf
    ? []
    : plain.filter((effect) => recipientsOf(effect, card, choice).includes(actor.uuid));
  const offers = offersOf(plain, taking, offersToSelf);
  const hits = hitsOf(taking, isWithheld);
  const hitBonuses = hitBonusesOf(taking);

  const entry: Partial<StepEntry> = {
    ...causeOf(card),
    card: card.key,
    changes: [
      ...changesForAll(key, { effects: own, source, against: card.foes[0] ?? "" }, actor, world),
      ...forwards,
      ...promises,
    ],
    ...(attempt.number > 0 && { attempt: attempt.number }),
    ...(list !== null && { list }),
    ...(choice && { choice }),
    ...(step.titleCard && card.seenBy.length === 0 && { titleCard: step.titleCard }),
    ...(step.sentences && card.seenBy.length === 0 && { sentences: step.sentences }),
    ...(offers.length > 0 && { offers }),
    ...(hits.length > 0 && { hits: Object.fromEntries(hits) }),
    ...(hitBonuses.length > 0 && { hitBonuses }),
    ...(guards.length > 0 && { guards }),
    ...(takesOver && { takesOver }),
  };
  return {
    uuid: actor.uuid,
    id: attempt.id,
    entry,
    grants: own.flatMap((effect) => grantsFor(effect, source)),
  };
}

export function costChanges({ cost }: Card): Change[] {
  return [
    ...cost.effects.map(({ id }): Change => ({ op: "spend", id })),
    ...cost.uses.map((use): Change => ({ op: "use", ...use })),
    ...(cost.hold ? [{ op: "hold" as const, move: cost.hold, amount: -1, lasts: cost.holdLasts }] : []),
  ];
}

export function costWrites({ card, actor, cost }: CardState): Write[] {
  if (!cost || cost === "applied") return [];
  const { id } = currentAttempt(actor.ledger, costKey(card.key));
  return [{ uuid: actor.uuid, id, entry: { ...causeOf(card), card: card.key, changes: costChanges(card) } }];
}

/** The card's own entry, which the others point to. */
export function postedWrite(
  { card, actor, world }: CardState,
  isWithheld: boolean,
  offers: readonly Offer[],
): Write {
  const { message, kind, title, slug, foes, seenBy, isBlind, replaces, answers, roll } = card;
  const isOnShow = roll?.tier === "strong" && roll.dice.length > 0 && seenBy.length === 0;
  const posted: PostedCard = {
    message,
    kind,
    title,
    slug,
    foes,
    seenBy,
    isBlind,
    isWithheld,
    replaces,
    ...(card.isDirectors && { isDirectors: true }),
    answers: answers && pick(answers, ["holder", "key", "victim"]),
    ...(roll && seenBy.length === 0 && { tier: roll.tier }),
    strongTotal: isOnShow ? totalRolled(roll.dice, roll.terms) : null,
    required: card.lists.flatMap(({ mode, label, count, options }, list) =>
      mode === "required" ? [{ list, label, count: Math.min(count, options.length) }] : [],
    ),
  };
  const when = dateIn(card.production, world.find);
  // A sentence would tell how a hidden roll went.
  const told = card.sentences && seenBy.length === 0 && { sentences: card.sentences };
  return {
    uuid: actor.uuid,
    id: card.key,
    entry: { posted, when, ...told, ...(offers.length > 0 && { offers }) },
  };
}
