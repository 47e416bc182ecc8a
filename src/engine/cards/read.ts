// A card is a view. Its message says what could happen, and the ledger of its actor says what has: a step is
// taken if its entry is there and not undone. This file puts the two together, for drawing and for the next click.

import { range, uniq } from "es-toolkit";
import { durationOf } from "../effects/conditions.ts";
import { whyFinal } from "../final.ts";
import { cardsIn, isLocked, type CardEntries } from "../ledger/card-entries.ts";
import { isForThisHit, type Guard } from "../ledger/hit.ts";
import {
  attemptId,
  costKey,
  currentAttempt,
  liveEntry,
  pickKey,
  stepKey,
  struckKey,
  type Attempt,
} from "../ledger/ids.ts";
import { dateIn, lapseRule } from "../ledger/scenes.ts";
import { deliveriesOf, isHit, type Delivery } from "../offers/delivery.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { Stat, Who } from "../schema/constants.ts";
import { CHOSEN, isReadBy, whoOf, type Effect } from "../schema/effect.ts";
import { invitationOn } from "../set/partners.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import type { Card, PickList, ShownCard, Step } from "./card.ts";

export type StepStatus = "waiting" | "applied" | "undone";

export interface StepState {
  readonly key: string;
  readonly attempt: Attempt;
  readonly step: Step;
  /** Which of the card's lists it is a pick from, or `null` if it happens by itself. */
  readonly list: number | null;
  readonly status: StepStatus;
  /** Whom the player may choose, if the step needs a castmate. */
  readonly candidates: readonly ActorSnapshot[] | null;
  readonly choice: string;
  /** Another pick has ruled it out. */
  readonly isRuledOut: boolean;
  /** Those of its effects that were for the card's own scene or evening, if that is over. */
  readonly lapsed: readonly Effect[];
  readonly deliveries: readonly Delivery[];
  /** Why it can no longer be undone if it is taken, or taken if it is not. */
  readonly final: Refusal | null;
}

export interface CardState {
  /** Its `foes` are those that it is aimed at now. */
  readonly card: ShownCard;
  readonly actor: ActorSnapshot;
  readonly world: WorldSnapshot;
  /** Nothing, until the card's first write has landed. */
  readonly entries: CardEntries | undefined;
  /** `null` if it costs nothing. */
  readonly cost: StepStatus | null;
  readonly steps: readonly StepState[];
  readonly lists: readonly (Omit<PickList, "options"> & { readonly options: readonly StepState[] })[];
  readonly deliveries: readonly Delivery[];
  readonly isStruck: boolean;
  /** It is a Director's card, and this user is a player. */
  readonly isLocked: boolean;
  /** Why it can no longer be struck. What waits on a card of a final scene can still be picked and applied. */
  readonly final: Refusal | null;
}

export const allSteps = ({ steps, lists }: Pick<CardState, "steps" | "lists">): StepState[] => [
  ...steps,
  ...lists.flatMap(({ options }) => options),
];

const statusOf = ({ live, undone }: Attempt): StepStatus =>
  live ? "applied" : undone ? "undone" : "waiting";

/** The uuids of those whom an effect is for. `choice` is the castmate who was chosen for its step. */
export function recipientsOf(effect: Effect, card: Card, choice: string): readonly string[] {
  if (
    effect.kind === "cut" ||
    effect.kind === "owe" ||
    (effect.kind === "count" && effect.counter === "camaraderie")
  )
    return [card.production];
  const others = card.cast.filter((uuid) => uuid !== card.actor);
  switch (whoOf(effect)) {
    case "self":
      return [card.actor];
    case "target":
      return card.foes;
    case "everyone":
      return [card.actor, ...others];
    case "others":
      return others;
    case "friend":
    case "second-friend":
    case "anyone":
      return choice ? [choice] : [];
  }
}

/** A reaction's one-use guard belongs to the hit that it answers, and lasts as long as that does. */
export const isAnswer = (effect: Effect, card: Card, choice: string): effect is Guard["effect"] =>
  isReadBy(effect, "defense") &&
  effect.once &&
  recipientsOf(effect, card, choice).includes(card.answers?.victim ?? "");

/** Whether it is too late for a step to do anything. */
export const isTooLate = ({ status, step, lapsed }: StepState): boolean =>
  status !== "applied" && lapsed.length > 0 && lapsed.length === step.effects.length;

/**
 * Whom taking a step would touch besides the card's actor. Its hits are left out, and a castmate whose hit the card
 * answers is counted in.
 */
export function reachOf({ step, choice, candidates }: StepState, { card }: CardState): string[] {
  const named = step.effects.flatMap((effect) =>
    effect.kind === "harm" ? [] : recipientsOf(effect, card, choice),
  );
  const answered =
    candidates?.filter(({ uuid }) => uuid === card.answers?.victim).map(({ uuid }) => uuid) ?? [];
  return uniq([...named, ...answered]).filter((uuid) => uuid !== card.actor);
}

type BareStep = Omit<StepState, "candidates" | "isRuledOut" | "lapsed" | "final">;

const chooserOf = (step: Step): Who | undefined =>
  step.effects.map(whoOf).find((who) => CHOSEN.includes(who));

/** The dead are out of the action, a second friend is never the first, and a card that asks with whom has one friend. */
function candidatesFor(
  step: Step,
  card: Card,
  world: WorldSnapshot,
  taken: readonly BareStep[],
): ActorSnapshot[] | null {
  const who = chooserOf(step);
  if (!who) return null;
  const rival = who === "friend" ? "second-friend" : who === "second-friend" ? "friend" : null;
  const chosen = taken.filter((other) => chooserOf(other.step) === rival).map(({ choice }) => choice);
  const others = card.cast
    .filter((uuid) => uuid !== card.actor && !chosen.includes(uuid))
    .filter((uuid) => !world.find(uuid)?.state.dead);
  const holder = who === "friend" && card.asksWhom ? world.find(card.actor) : undefined;
  if (holder) {
    // A partner who has no sheet gains nothing that we keep, so there is nobody to choose.
    if (holder.ledger[card.key]?.posted?.partner) return null;
    const invitation = invitationOn(holder, card.key, world);
    return invitation?.status === "accepted" && others.includes(invitation.guest.uuid)
      ? [invitation.guest]
      : [];
  }
  return (who === "anyone" ? [card.actor, ...others] : others).flatMap((uuid) => world.find(uuid) ?? []);
}

const soleStat = ({ effects: [effect, ...rest] }: Step): Stat | null =>
  effect?.kind === "stat" && rest.length === 0 ? effect.stat : null;

/** Two picks that do nothing but move a stat must move different ones. */
const isRuledOut = ({ key, step, list }: BareStep, taken: readonly BareStep[]): boolean =>
  list !== null &&
  soleStat(step) !== null &&
  taken.some((other) => other.list !== null && other.key !== key && soleStat(other.step) === soleStat(step));

/** Whether a step would change a hit that has landed in a final scene: one on its own card, or the one that it answers. */
function changesFinalHit(
  { effects }: Step,
  card: Card,
  deliveries: readonly Delivery[],
  world: WorldSnapshot,
): boolean {
  const hasLanded = (each: Delivery): boolean =>
    isHit(each) && each.hit.effect.from === "weapon" && each.status === "applied" && each.final !== null;
  if (effects.some(isForThisHit) && deliveries.some(hasLanded)) return true;
  const { victim: uuid = "", key = "" } = card.answers ?? {};
  const victim = effects.some((effect) => isAnswer(effect, card, uuid)) && world.find(uuid);
  const receipt = victim && liveEntry(victim.ledger, key);
  return Boolean(receipt && whyFinal(victim, receipt, world));
}

/** Nothing, if the card's actor is gone. */
export function readCard(stored: ShownCard, world: WorldSnapshot): CardState | undefined {
  const actor = world.find(stored.actor);
  if (!actor) return undefined;
  const entries = cardsIn(actor).get(stored.key);
  const production = world.find(stored.production)?.uuid ?? actor.production;
  const card = { ...stored, production, foes: [...(entries?.posted.foes ?? stored.foes)] };
  const deliveries = entries ? deliveriesOf(actor, entries, world) : [];

  const bare = (key: string, step: Step, list: number | null): BareStep => {
    const attempt = currentAttempt(actor.ledger, key);
    const ids = range(attempt.number + 1).map((number) => attemptId(key, number));
    const choice = actor.ledger[attempt.id]?.choice ?? "";
    return {
      key,
      attempt,
      step,
      list,
      choice,
      status: statusOf(attempt),
      deliveries: deliveries.filter(({ row }) => ids.includes(row.id)),
    };
  };
  const sure = card.steps.map((step, index) => bare(stepKey(card.key, index), step, null));
  const picks = card.lists.map(({ options }, list) =>
    options.map((step, index) => bare(pickKey(card.key, list, index), step, list)),
  );
  const taken = [...sure, ...picks.flat()].filter(({ status }) => status === "applied");
  const isOver = lapseRule(actor, world.find);
  const isLate = (effect: Effect): boolean => {
    const lasts =
      isForThisHit(effect) || isAnswer(effect, card, card.answers?.victim ?? "") ? null : durationOf(effect);
    return entries !== undefined && lasts !== null && isOver(entries.when, lasts);
  };
  const { when = dateIn(production, world.find), seq } = actor.ledger[card.key] ?? {};
  const final = whyFinal(actor, { when, seq, movieIndex: card.movieIndex }, world);
  const finalFor = ({ step, status, attempt, list }: BareStep): Refusal | null => {
    // A pick can be made late, and then belongs to the scene in which it was made.
    const stillWaits = status === "waiting" || list !== null;
    const own =
      status === "applied"
        ? whyFinal(actor, actor.ledger[attempt.id] ?? {}, world)
        : stillWaits
          ? null
          : final;
    return own ?? (changesFinalHit(step, card, deliveries, world) ? refuse("hitLanded") : null);
  };
  const whole = (each: BareStep): StepState => ({
    ...each,
    candidates: candidatesFor(each.step, card, world, taken),
    isRuledOut: isRuledOut(each, taken),
    lapsed: each.step.effects.filter(isLate),
    final: finalFor(each),
  });
  const { effects, uses, hold } = card.cost;
  return {
    card,
    actor,
    world,
    entries,
    cost:
      effects.length + uses.length > 0 || hold
        ? statusOf(currentAttempt(actor.ledger, costKey(card.key)))
        : null,
    steps: sure.map(whole),
    lists: card.lists.map((list, index) => ({ ...list, options: (picks[index] ?? []).map(whole) })),
    deliveries,
    isStruck: currentAttempt(actor.ledger, struckKey(card.key)).live,
    isLocked: isLocked(card, world),
    final,
  };
}

/** A card of a finished movie can only be read, picks and all. What it still offers stays on the waiting list. */
export const isFromFinishedMovie = ({ final }: CardState): boolean => final?.refused === "finished";
