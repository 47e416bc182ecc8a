import { difference, groupBy, partition } from "es-toolkit";
import { undoStep } from "../../engine/cards/strike.ts";
import { isTooLate, type CardState, type StepState, type StepStatus } from "../../engine/cards/read.ts";
import { isDue, isHit, type Delivery } from "../../engine/offers/delivery.ts";
import { whoOf } from "../../engine/schema/effect.ts";
import { isVillain, moveOf, screenName, type ActorSnapshot } from "../../engine/snapshots.ts";
import { listed, localize } from "../../foundry/text.ts";
import { moveOffer, type PromptView } from "../views/moves.ts";
import { fullName } from "../views/names.ts";
import { reachText } from "./claims.ts";
import { deathText, deliveryView, lockFor, offerText, type DeliveryView } from "./delivery-view.ts";
import type { Layout } from "./fold.ts";
import { hitViews, type HitView } from "./hit-view.ts";
import { wordsOf, type StepWords } from "./step-words.ts";

export interface StepView extends StepWords {
  readonly key: string;
  readonly status: StepStatus;
  /** Empty if it is done, which a check mark says. */
  readonly statusText: string;
  readonly isDone: boolean;
  readonly isTaken: boolean;
  /** Its list has all its picks. */
  readonly isFull: boolean;
  /** It needs no line of its own, since the lines of what it sends say everything. */
  readonly hasNoLine: boolean;
  readonly canTake: boolean;
  readonly canUndo: boolean;
  /** It is a pick that was made, and pressing it again undoes it. */
  readonly canUnpick: boolean;
  /** Why its button is disabled, or "". */
  readonly lock: string;
  readonly candidates: readonly Readonly<Record<"uuid" | "name" | "fullName", string>>[];
  readonly chosen: string;
  readonly offers: readonly (DeliveryView & { readonly label: string })[];
  readonly hits: readonly HitView[];
  /** The buttons of moves that it lets its player make now. */
  readonly prompts: readonly PromptView[];
}

/** A death card's step, which has no text of its own. */
function deathLine(actor: ActorSnapshot): string {
  return localize(
    `AMW.Card.Dies.${actor.side === "player" ? "star" : isVillain(actor) ? "villain" : "other"}`,
  );
}

type OfferView = StepView["offers"][number];

/**
 * On a folded card, a gift to the whole cast names only those who have not had it. A player's own
 * share keeps its line and its buttons. Whoever could apply several has Apply all.
 */
function gathered(offers: readonly OfferView[]): OfferView[] {
  const own = offers.filter(({ canApply }) => canApply);
  const alone = own.length === 1 ? own : [];
  const alike = groupBy(difference(offers, alone), ({ status }) => status);
  const lines = Object.values(alike).flatMap((group) => {
    const [first] = group;
    if (!first || offers.length === 1) return group;
    if (first.isDone) return [];
    const name = listed(group.map((each) => each.name));
    const statusText = first.statusText || localize("AMW.StepStatus.waiting");
    return { ...first, name, label: "", statusText, canApply: false, canDismiss: false };
  });
  return [...alone, ...lines];
}

export function stepView(stepState: StepState, state: CardState, layout: Layout, isFull = false): StepView {
  const { canAct, isFolded, isAdjusting, hasFollowUps } = layout;
  const { key, step, list, status, candidates, choice, deliveries } = stepState;
  const { actor, world, card, entries } = state;
  const isTaken = status === "applied";
  const isMine = canAct && actor.owned;
  const isOnOffer = list === null ? status === "waiting" || isAdjusting : !stepState.isRuledOut;
  const isLate = isTooLate(stepState);
  // A final step has no button. One that is only held by a final hit has a disabled one, since that is less plain.
  const isPast = stepState.final !== null && (isTaken || stepState.final.refused !== "hitLanded");
  const canTake = isMine && !isTaken && !isLate && !isPast && isOnOffer && (!isFull || game.user.isGM);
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
  const isDeath = card.kind === "death";
  const [deaths, effects] = partition(step.effects, ({ kind }) => kind === "die");
  // A death on a card that pays one of the Movie's promises is a lover's doom. Their own line tells of it.
  const isDoom = deaths.length > 0 && card.answers?.holder === card.production;
  const words = {
    ...wordsOf(isDeath || isDoom ? { ...step, effects } : step),
    ...(isDeath && deaths.length > 0 && { text: deathLine(actor) }),
  };
  const labelOf = (offer: (typeof offers)[number]): string =>
    isDoom && !isOwn(offer) ? localize("AMW.Credits.farewell") : offerText(offer);
  const isDone = isTaken && !pending;
  const isUntouchedPick = list !== null && !isTaken;
  const reach = isTaken ? "" : reachText(stepState, state);
  const own = step.effects.filter((effect) => whoOf(effect) === "self");
  const prompted = own.flatMap((effect) => (effect.kind === "offer" && moveOf(actor, effect.move)) || []);
  const offerViews = offers
    .filter((offer) => !isSilent(offer))
    .map((offer) => ({ ...deliveryView(offer, world, layout), label: labelOf(offer) }));
  const isOnlyHit = !candidates && step.effects.every(({ kind }) => kind === "harm");
  const namesChosen = deliveries.some((each) => each.uuid === choice && (isHit(each) || !isSilent(each)));
  const needsPartner = canTake && card.asksWhom !== "" && candidates?.length === 0;
  const mayUndo = isMine && isTaken && !isPast && !state.isLocked;
  const canUndo = mayUndo && isAdjusting;
  const canUnpick = mayUndo && isDone && list !== null && !isFolded && !isAdjusting;
  return {
    text: words.text,
    labels: [
      ...words.labels,
      ...deathText(own, actor),
      ...(reach ? [`→ ${reach}`] : []),
      ...(needsPartner ? [localize("AMW.Invitation.needsPartner")] : []),
    ],
    key,
    status,
    statusText:
      isLate || !(isDone || isUntouchedPick)
        ? localize(`AMW.StepStatus.${isLate ? "lapsed" : (pending?.status ?? status)}`)
        : "",
    isDone,
    isTaken,
    isFull,
    hasNoLine:
      isTaken &&
      !step.text &&
      (isOnlyHit || (isDoom && effects.length === 0) || (isFolded && namesChosen && own.length === 0)),
    canTake: canTake && !candidates,
    canUndo,
    canUnpick,
    lock: lockFor(canUndo || canUnpick ? undoStep(state, stepState) : canTake && stepState.final),
    candidates:
      (canTake &&
        candidates?.map((each) => ({ uuid: each.uuid, name: screenName(each), fullName: fullName(each) }))) ||
      [],
    chosen: chosen && !namesChosen ? screenName(chosen) : "",
    offers: isFolded ? gathered(offerViews) : offerViews,
    hits: hitViews(deliveries, state, layout),
    prompts:
      isMine && isTaken && hasFollowUps
        ? prompted.map((move) => moveOffer({ actor, world, foes: card.foes }, move))
        : [],
  };
}
