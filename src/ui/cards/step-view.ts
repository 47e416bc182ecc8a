import type { Step } from "../../engine/cards/card.ts";
import { whoOf } from "../../engine/cards/compose.ts";
import type { CardState, StepState, StepStatus } from "../../engine/cards/read.ts";
import { isDue, isHit, type Delivery } from "../../engine/offers/delivery.ts";
import { moveOf, screenName } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { describe } from "../views/effects.ts";
import { moveOffer, type PromptView } from "../views/moves.ts";
import { nameView, type NameView } from "../views/vitals.ts";
import { reachText } from "./claims.ts";
import { deathText, deliveryView, offerText, type DeliveryView } from "./delivery-view.ts";
import { hitViews, type HitView } from "./hit-view.ts";

export interface StepWords {
  readonly text: string;
  readonly labels: readonly string[];
}

export interface StepView extends StepWords {
  readonly key: string;
  readonly status: StepStatus;
  readonly statusText: string;
  readonly isTaken: boolean;
  /** Its list has all its picks. */
  readonly isFull: boolean;
  /** It needs no line of its own, since its hit says everything. */
  readonly isOnlyHit: boolean;
  readonly canTake: boolean;
  readonly canUndo: boolean;
  readonly candidates: readonly (NameView & { readonly uuid: string })[];
  readonly chosen: string;
  readonly offers: readonly (DeliveryView & { readonly label: string })[];
  readonly hits: readonly HitView[];
  /** The buttons of moves that it lets its player make now. */
  readonly prompts: readonly PromptView[];
}

const plain = (text: string): string => text.toLowerCase().replaceAll("−", "-").trim();

/** What a step really does is always shown, unless a whole clause of its own text says just that. */
export function wordsOf({ text, effects }: Step): StepWords {
  const clauses = text.split(/[.,:;]/).map(plain);
  return {
    text,
    labels: effects.map((effect) => describe(effect)).filter((label) => !clauses.includes(plain(label))),
  };
}

export function stepView(stepState: StepState, state: CardState, isOpen: boolean, isFull = false): StepView {
  const { key, step, status, candidates, choice, deliveries } = stepState;
  const { actor, world, card, entries } = state;
  const isTaken = status === "applied";
  const isMine = isOpen && actor.owned;
  const canTake = isMine && !isTaken && (!isFull || game.user.isGM);
  const offers = deliveries.flatMap((delivery) => (isHit(delivery) ? [] : [delivery]));
  // What a step does to its own actor or to the Movie reads as the step itself, unless it needs a click of its own.
  const isOwn = ({ recipient }: Delivery): boolean =>
    recipient?.uuid === actor.uuid || recipient?.side === "production";
  const isSilent = (delivery: Delivery): boolean =>
    isTaken &&
    isOwn(delivery) &&
    (delivery.status === "applied" || (entries?.posted.isWithheld === true && isDue(delivery)));
  const pending = offers.find((delivery) => isTaken && isOwn(delivery) && delivery.status !== "applied");
  const chosen = isTaken && world.find(choice);
  const words = wordsOf(step);
  const reach = isTaken ? "" : reachText(stepState, state);
  const own = step.effects.filter((effect) => whoOf(effect) === "self");
  const prompted = own.flatMap((effect) => (effect.kind === "offer" && moveOf(actor, effect.move)) || []);
  return {
    text: words.text,
    labels: [...words.labels, ...deathText(own, actor), ...(reach ? [`→ ${reach}`] : [])],
    key,
    status,
    statusText: localize(`AMW.StepStatus.${pending?.status ?? status}`),
    isTaken,
    isFull,
    isOnlyHit: isTaken && !candidates && step.effects.every(({ kind }) => kind === "harm") && !step.text,
    canTake: canTake && !candidates,
    canUndo: isMine && isTaken && !state.isLocked,
    candidates: (canTake && candidates?.map((each) => ({ uuid: each.uuid, ...nameView(each) }))) || [],
    chosen: chosen ? screenName(chosen) : "",
    offers: offers
      .filter((offer) => !isSilent(offer))
      .map((offer) => ({ ...deliveryView(offer, world, isOpen), label: offerText(offer) })),
    hits: hitViews(deliveries, state, isOpen),
    prompts:
      isMine && isTaken ? prompted.map((move) => moveOffer({ actor, world, foes: card.foes }, move)) : [],
  };
}
