import { strikeCard } from "../../engine/cards/strike.ts";
import { rerollFor } from "../../engine/cards/reroll.ts";
import { isFromFinishedMovie, type CardState, type StepState } from "../../engine/cards/read.ts";
import { isUnsettled } from "../../engine/cards/take.ts";
import { refusalToApply } from "../../engine/offers/apply.ts";
import { isDue } from "../../engine/offers/delivery.ts";
import { findHit } from "../../engine/offers/sendings.ts";
import { canSeeCard, waitingHitsOn } from "../../engine/offers/waiting.ts";
import { isDeathUndone } from "../../engine/screenplay/deaths.ts";
import { moveOf, screenName } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { interfaceOf } from "../game-interface.ts";
import { spokenView } from "../screenplay/spoken.ts";
import { moveText } from "../views/moves.ts";
import { deliveryRows, type WaitingView } from "../views/waiting.ts";
import { costText } from "./claims.ts";
import { cardTitle, lockFor } from "./delivery-view.ts";
import { layoutOf, type Viewing } from "./fold.ts";
import { partnerView } from "./partner-view.ts";
import { pickListView } from "./pick-list-view.ts";
import { bylineOf, noticeView, readOnlyView, unlessSender, type CardView } from "./read-only-view.ts";
import { stepView } from "./step-view.ts";

function answeringText({ card: { answers }, world }: CardState): string {
  const hit = answers && findHit(answers, world);
  const victim = hit && canSeeCard(hit.card, world) && world.find(answers.victim);
  return victim
    ? localize("AMW.Card.answering", { title: cardTitle(hit.card.posted), name: screenName(victim) })
    : "";
}

/** A hit that the card's actor has stepped in for is on another card, and can be applied from this one too. */
function takenHitRows({ card, actor, world }: CardState): WaitingView[] {
  if (!card.steps.some(({ takesHit }) => takesHit)) return [];
  const promises = actor.state.effects.filter((each) => each.card === card.key).map(({ id }) => id);
  const taken = waitingHitsOn(actor, world).filter(
    ({ defendedBy, victim }) => defendedBy.includes(card.key) || promises.includes(victim.promise ?? ""),
  );
  return deliveryRows(taken, world);
}

/** Its ledger may have been compacted, so it no longer says what was picked. */
function finishedView({ card, world, deliveries }: CardState, viewing: Viewing): CardView {
  const isFolded = viewing.fold !== "open";
  const words = isFolded ? { ...card, steps: [], lists: [] } : card;
  return {
    ...noticeView(words, localize("AMW.Card.finished"), viewing),
    isQuiet: true,
    canFold: true,
    isFolded,
    isPast: true,
    spoken: spokenView(card, world, false),
    waiting: deliveryRows(deliveries, world),
  };
}

/** A card as this user sees it now. */
export async function cardView(state: CardState, viewing: Viewing): Promise<CardView> {
  const { card, world, actor, isStruck, entries, deliveries } = state;
  if (card.kind === "dice") return noticeView(card, localize("AMW.Card.onlyDice"), viewing);
  if (isFromFinishedMovie(state)) return finishedView(state, viewing);

  const layout = layoutOf(state, viewing);
  const { canAct, isFolded, isBrief, isAdjusting, hasFollowUps } = layout;
  const isMine = canAct && actor.owned;
  const canFollow = isMine && hasFollowUps;
  // A slug is the author's to choose, so the move behind it counts only if it is the one that the card names.
  const behind = moveOf(actor, card.slug);
  const move = behind?.name === card.title ? behind : undefined;
  const isHeldUp = isUnsettled(state) || entries?.posted.isWithheld === true;
  const due = deliveries.filter((delivery) => isDue(delivery) && !refusalToApply(delivery, world));
  const canStrike = isMine && !state.isLocked && isAdjusting;
  const canReroll = canFollow && !state.final && move && rerollFor(actor, world, card);
  const hasLastWords = card.kind === "death" && !isDeathUndone(actor, card.key);
  const spoken = spokenView(
    card,
    world,
    canFollow && card.kind !== "text" && Boolean(entries && (move?.takesLine || hasLastWords)),
  );
  const isRecorded = ({ deliveries: sent }: StepState): boolean => !isStruck || !isFolded || sent.length > 0;
  const ownsRecipient = deliveries.some(
    ({ recipient }) => recipient?.owned && recipient.side !== "production",
  );
  return {
    ...readOnlyView(
      { ...card, steps: [], lists: [], texts: isBrief || isAdjusting ? [] : card.texts },
      isStruck ? localize("AMW.Card.struck") : "",
    ),
    name: unlessSender(card.isDirectors ? bylineOf(card) : screenName(actor), viewing),
    // An open card still has picks to make, and one of them may need the name.
    ...(card.asksWhom && { whom: partnerView(state, canFollow || (isMine && !isFolded)) }),
    ...(card.asksWhat && {
      what: { question: card.asksWhat, answer: state.entries?.posted.named ?? "", canAnswer: canFollow },
    }),
    isStruck,
    canFold: true,
    isFolded,
    isPast: !hasFollowUps,
    isAdjusting,
    canAdjust: canAct && card.kind !== "text" && ((actor.owned && !state.isLocked) || ownsRecipient),
    spoken: { ...spoken, canSay: spoken.canSay && !(isFolded && spoken.text) },
    answering: isFolded && !hasFollowUps ? "" : answeringText(state),
    // What a click would spend is named before the click.
    cost: isFolded && !isHeldUp ? "" : costText(state),
    ...(card.kind === "text" && move && !isFolded && { shown: moveText(move) }),
    steps: state.steps.filter(isRecorded).map((step) => stepView(step, state, layout)),
    lists: state.lists
      .map((list) => pickListView(list, state, layout))
      .filter(({ hint, options }) => hint || options.length > 0),
    waiting: takenHitRows(state),
    canApplyAll: canAct && ((isMine && isHeldUp) || due.length > 1),
    canStrike,
    strikeLock: canStrike ? lockFor(strikeCard(state)) : "",
    rerolls: (canReroll && card.roll?.dice.map((face, index) => ({ face, index }))) || [],
    sections:
      canAct && hasFollowUps
        ? await interfaceOf(actor.game).cardSections(card, actor, world, viewing.isInUse)
        : [],
  };
}
