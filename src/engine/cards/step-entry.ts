// Taking a step writes one entry to the card's actor, and this file sorts the step's effects into its fields.
// Violence's "they hurt you right back" becomes a hit in `hits`; "+1 Camaraderie" becomes an offer to the Movie
// in `offers`; and "+1 forward" goes straight into `changes`.

import { pick, uniq } from "es-toolkit";
import { changesForAll, grantsFor } from "../effects/changes.ts";
import { causeOf } from "../ledger/card-entries.ts";
import type { Change, Gain } from "../ledger/change.ts";
import type { Offer, PostedCard, StepEntry, Write } from "../ledger/entries.ts";
import { isForThisHit, NO_SHEET, victimKey, type Guard, type HitBonus } from "../ledger/hit.ts";
import { costKey, currentAttempt, effectId, hitKey, offerKey } from "../ledger/ids.ts";
import { dateIn } from "../ledger/scenes.ts";
import { forwardOf } from "../offers/apply.ts";
import { totalRolled } from "../rolls/plan.ts";
import { CHOSEN, isReadBy, whoOf, type Effect } from "../schema/effect.ts";
import type { Card } from "./card.ts";
import { asGuard, asTarget, makeHit } from "./make-hit.ts";
import { isAnswer, recipientsOf, type CardState, type StepState } from "./read.ts";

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

/** `isWithheld` turns even the effects on the card's own actor into an offer, so that they show on no sheet yet. */
export function stepWrite(
  state: CardState,
  { key, attempt, step, list, candidates, lapsed }: StepState,
  choice: string,
  isWithheld: boolean,
): Write {
  const { card, actor, world } = state;
  const { source } = step;
  const against = card.foes[0] ?? "";
  const shield = step.takesHit && step.effects.find((effect) => isReadBy(effect, "defense"));
  const answers = step.effects
    .filter((effect) => isAnswer(effect, card, choice))
    .filter((each) => each !== shield);
  const { guards, forwards } = answerOf(answers, key, state, source.name);
  // Stepping in takes the hit that the card answers. With none, it takes the next one that is made on the castmate.
  const takesOver =
    shield && card.answers?.victim === choice && asTarget(actor, 0, card.answers.attacker, world);
  const promises: Gain[] =
    shield && !takesOver
      ? [
          {
            op: "gain",
            source: source.name,
            against: "",
            effect: { ...shield, once: true },
            protects: choice,
          },
        ]
      : [];

  const plain = step.effects.filter(
    (effect) =>
      effect.kind !== "harm" &&
      effect.kind !== "offer" &&
      !isForThisHit(effect) &&
      effect !== shield &&
      !lapsed.includes(effect) &&
      !answers.some((each) => each === effect),
  );
  const effectsFor = (uuid: string): Effect[] =>
    plain.filter((effect) => recipientsOf(effect, card, choice).includes(uuid));
  // One client may hold a hidden roll's effects back while another, finishing the same card, does not. Both store them
  // as an offer, so that the two writes cannot merge into an effect that has landed and also waits.
  const offersToSelf = isWithheld || (card.roll !== null && card.seenBy.length > 0 && list === null);
  const own = offersToSelf ? [] : effectsFor(actor.uuid);
  const offers = uniq(plain.flatMap((effect) => recipientsOf(effect, card, choice)))
    .filter((to) => to !== "" && (offersToSelf || to !== actor.uuid))
    .map((to): Offer => ({
      key: offerKey(key),
      to,
      movieIndex: world.find(to)?.state.movieIndex ?? 0,
      effects: effectsFor(to),
      source,
      against,
    }));

  // Two owners may choose different castmates at once, and Foundry merges their writes. So each write also marks
  // every other candidate as dropped. The later choice then wins, and what the earlier one did can still be undone.
  const passedOver = (candidates ?? []).map(({ uuid }) => uuid).filter((uuid) => uuid !== choice);
  const isChosen = (effect: Effect): boolean => CHOSEN.includes(whoOf(effect));
  const gifts = plain.filter(isChosen);
  const droppedOffers = passedOver
    .filter((to) => gifts.length > 0 && to !== actor.uuid && !offers.some((offer) => offer.to === to))
    .map((to): Offer => ({
      key: offerKey(key),
      to,
      movieIndex: 0,
      effects: gifts,
      source,
      against,
      isDropped: true,
    }));
  const droppedVictims = Object.fromEntries(
    passedOver.map((uuid) => [victimKey(uuid), { ...NO_SHEET, uuid, isDropped: true }]),
  );

  const hits = step.effects.flatMap((effect, index) => {
    if (effect.kind !== "harm") return [];
    const made = makeHit(effect, recipientsOf(effect, card, choice), card, actor, world);
    const hit = isChosen(effect) ? { ...made, victims: { ...droppedVictims, ...made.victims } } : made;
    // A bonus that vanished from the sheet would tell a blind roll's result. It is spent on release.
    return [[hitKey(key, index), isWithheld && card.isBlind ? { ...hit, changes: [] } : hit] as const];
  });
  const hitBonuses = step.effects.filter(isForThisHit).map((effect, index): HitBonus => ({
    id: effectId(key, index),
    source: step.text || source.name,
    against: "",
    effect,
    isOn: !effect.ask,
  }));

  const entry: Partial<StepEntry> = {
    ...causeOf(card),
    card: card.key,
    changes: [
      ...changesForAll(key, { effects: own, source, against }, actor, world),
      ...forwards,
      ...promises,
    ],
    ...(attempt.number > 0 && { attempt: attempt.number }),
    ...(list !== null && { list }),
    ...(choice && { choice }),
    ...(step.titleCard && card.seenBy.length === 0 && { titleCard: step.titleCard }),
    ...(step.sentences && card.seenBy.length === 0 && { sentences: step.sentences }),
    ...(offers.length + droppedOffers.length > 0 && { offers: [...offers, ...droppedOffers] }),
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
