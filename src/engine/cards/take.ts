// The writes for each button that moves a card forward. All of them are harmless to send twice.

import { mapValues, sortBy } from "es-toolkit";
import { refusalToStepIn } from "../hits/answers.ts";
import { liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Write, Offer } from "../ledger/entries.ts";
import { costKey } from "../ledger/ids.ts";
import { applyEach, landsUnasked } from "../offers/apply.ts";
import { deliveriesOf, isDue, isHit, refOf } from "../offers/delivery.ts";
import { canRelease } from "../offers/waiting.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import { afterWrites, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { strikeByKey } from "./strike.ts";
import { costOf } from "./make-hit.ts";
import { isTooLate, reachOf, readCard, recipientsOf, type CardState, type StepState } from "./read.ts";
import { costChanges, costWrites, postedWrite, stepWrite } from "./step-entry.ts";

/** How much of a new card must wait, because it would give away a result that not everyone can see yet. */
export type Withholding = "nothing" | "effects" | "effects and cost";

/** The card as it will be once these writes have landed. */
const stateAfter = (state: CardState, writes: readonly Write[]): CardState =>
  (writes.length > 0 && readCard(state.card, afterWrites(state.world, writes))) || state;

const hasHit = ({ step }: StepState): boolean => step.effects.some(({ kind }) => kind === "harm");

const givesStatus = ({ step }: StepState): boolean => step.effects.some(({ kind }) => kind === "status");

/** Adds the receipts for whatever these writes send to actors that this user owns, if it needs no decision. */
function withReceipts(state: CardState, writes: readonly Write[]): Write[] {
  const sending = writes.filter(({ entry }) => entry.offers ?? entry.hits).map(({ id }) => id);
  if (sending.length === 0) return [...writes];
  const { deliveries, world } = stateAfter(state, writes);
  const unasked = deliveries.filter(
    (delivery) => sending.includes(delivery.row.id) && landsUnasked(delivery, world),
  );
  return [...writes, ...applyEach(unasked, world)];
}

/** Whether anything would be lost if this card had no entry. */
const needsEntry = ({ card, cost }: CardState): boolean =>
  card.steps.length + card.lists.length > 0 ||
  cost !== null ||
  card.answers !== null ||
  card.replaces !== "" ||
  card.asksWhom !== "" ||
  card.asksWhat !== "" ||
  card.roll?.tier === "strong";

/** Every card of play gets an entry, even a miss that does nothing, since it makes the last scene final. */
const lacksEntry = ({ entries, isStruck, card: { kind } }: CardState): boolean =>
  !entries && !isStruck && kind !== "text" && kind !== "dice";

/** The card's first write has not landed, as after a dropped connection. */
export const isUnsettled = (state: CardState): boolean => lacksEntry(state) && needsEntry(state);

/** A card's first write: its own entry, its cost, and every step that needs no decision. */
export function settle(state: CardState, withholding: Withholding = "nothing"): Write[] {
  const { card, actor, world } = state;
  if (!actor.owned || !lacksEntry(state)) return [];
  const replaced = card.replaces ? strikeByKey(actor, card.replaces, world) : [];
  if (isRefusal(replaced)) return [];

  const isWithheld = withholding !== "nothing";
  const holdsCost = withholding === "effects and cost" && state.cost !== null;
  const source = { name: card.title, slug: card.slug };
  const costOffer: Offer = {
    key: costKey(card.key),
    to: actor.uuid,
    movieIndex: card.movieIndex,
    effects: [],
    source,
    against: "",
    cost: costChanges(card),
  };
  const writes = [
    ...replaced,
    postedWrite(state, isWithheld, holdsCost ? [costOffer] : []),
    ...(holdsCost ? [] : costWrites(state)),
  ];

  // A step that needs a castmate waits for that choice, unless the card is a reaction on a castmate's behalf.
  const victim = card.answers?.victim ?? "";
  const sure = state.steps.filter(
    ({ candidates }) => !candidates || candidates.some(({ uuid }) => uuid === victim),
  );
  const start = stateAfter(state, replaced);
  // Hits go last and one by one, so that each sees the guards that the card gives and the bonuses already spent.
  for (const step of sortBy(sure, [(each) => Number(hasHit(each))])) {
    // A hit ignores a status that comes after it on the card, so "take 1 harm, then you are safe" still hurts.
    const later = sure.slice(sure.indexOf(step) + 1).filter(givesStatus);
    const seen = writes.filter(({ id }) => !later.some(({ attempt }) => attempt.id === id));
    const isAffected = hasHit(step) && seen.some(({ entry }) => entry.hits ?? entry.changes?.length);
    writes.push(
      stepWrite(
        isAffected ? stateAfter(state, seen) : start,
        step,
        step.candidates ? victim : "",
        isWithheld,
      ),
    );
  }
  return isWithheld ? writes : withReceipts(state, writes);
}

/** Lets a withheld card's effects go: what needs no decision lands, and the rest begins to wait in the open. */
export function release(holder: ActorSnapshot, card: CardEntries | undefined, world: WorldSnapshot): Write[] {
  if (!card || !canRelease(holder, card, world)) return [];
  const { uuid } = holder;
  const spending = liveRows(card).flatMap(({ id, hits }): Write[] =>
    hits ? [{ uuid, id, entry: { hits: mapValues(hits, (hit) => costOf(hit, holder, world)) } }] : [],
  );
  const unasked = deliveriesOf(holder, card, world).filter((delivery) => landsUnasked(delivery, world));
  return [
    { uuid, id: card.key, entry: { posted: { isWithheld: false } } },
    ...spending,
    ...applyEach(unasked, world),
  ];
}

function refusalToTake(
  state: CardState,
  step: StepState,
  choice: string,
  overruled: boolean,
): Refusal | null {
  if (step.final) return step.final;
  if (step.isRuledOut) return refuse("notOnOffer");
  if (isTooLate(step)) return refuse("lapsed");
  if (step.candidates && !step.candidates.some(({ uuid }) => uuid === choice)) return refuse("missing");
  const { answers } = state.card;
  const tooLate = step.step.takesHit && choice === answers?.victim && refusalToStepIn(answers, state.world);
  if (tooLate) return tooLate;
  const reach = reachOf(step, state).map(state.world.find);
  const isOnlyForOthers =
    reach.length > 0 &&
    !step.step.effects.some((effect) => recipientsOf(effect, state.card, choice).includes(state.actor.uuid));
  if (isOnlyForOthers && reach.every((each) => !each)) return refuse("missing");
  const list = state.lists[step.list ?? -1];
  const taken = list?.options.filter(({ status }) => status === "applied").length ?? 0;
  return list && taken >= list.count && !overruled ? refuse("picksFull") : null;
}

/** A pick, or a step that needed a castmate or had been undone. */
export function takeStep(
  state: CardState,
  step: StepState,
  choice = "",
  overruled = false,
): Write[] | Refusal {
  if (!state.actor.owned) return refuse("notYours", state.actor.name);
  if (step.status === "applied" || state.isStruck) return [];
  const refusal = refusalToTake(state, step, choice, overruled);
  if (refusal) return refusal;
  const first = settle(state);
  if (first.some(({ id }) => id === step.attempt.id)) return first;
  const now = stateAfter(state, first);
  return [...first, ...withReceipts(now, [stepWrite(now, step, step.candidates ? choice : "", false)])];
}

/** Settles or releases the card, and applies all that was drawn as waiting. A hit that nobody has seen yet stays. */
export function applyAll(state: CardState): Write[] {
  if (state.isStruck) return [];
  const first = [...settle(state), ...release(state.actor, state.entries, state.world)];
  const { deliveries, world } = stateAfter(state, first);
  const drawn = state.deliveries.map(refOf);
  const due = deliveries.filter(
    (delivery) => isDue(delivery) && (!isHit(delivery) || drawn.includes(refOf(delivery))),
  );
  return [...first, ...applyEach(due, world)];
}

/** Stops asking for picks that a card requires, as when they were marked by hand. */
export const waivePicks = ({ uuid, owned, name }: ActorSnapshot, key: string): Write[] | Refusal =>
  owned ? [{ uuid, id: key, entry: { posted: { required: [] } } }] : refuse("notYours", name);

/** Answers a card's question that asks for a few words, such as the event that a Soliloquy names. */
export function nameThing(state: CardState, typed: string): Write[] | Refusal {
  const { actor, card } = state;
  if (!actor.owned) return refuse("notYours", actor.name);
  const named = typed.slice(0, LIMITS.line).replaceAll(/\s+/g, " ").trim();
  return [...settle(state), { uuid: actor.uuid, id: card.key, entry: { posted: { named } } }];
}
