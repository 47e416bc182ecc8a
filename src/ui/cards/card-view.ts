import { strikeCard } from "../../engine/cards/strike.ts";
import type { Card } from "../../engine/cards/card.ts";
import { rerollFor } from "../../engine/cards/reroll.ts";
import { isFromFinishedMovie, type CardState, type StepState } from "../../engine/cards/read.ts";
import { isUnsettled } from "../../engine/cards/take.ts";
import { refusalToApply } from "../../engine/offers/apply.ts";
import { isDue } from "../../engine/offers/delivery.ts";
import { findHit } from "../../engine/offers/sendings.ts";
import { canSeeCard, waitingHitsOn } from "../../engine/offers/waiting.ts";
import { totalRolled } from "../../engine/rolls/plan.ts";
import type { Tier } from "../../engine/schema/constants.ts";
import { isDeathUndone } from "../../engine/screenplay/deaths.ts";
import { moveOf, screenName } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import { interfaceOf, type CardSection } from "../game-interface.ts";
import { spokenView, type SpokenView } from "../screenplay/spoken.ts";
import { moveText, pickHint, type MoveTextView } from "../views/moves.ts";
import { deliveryRows, type WaitingView } from "../views/waiting.ts";
import { costText } from "./claims.ts";
import { cardTitle, lockFor } from "./delivery-view.ts";
import { layoutOf, type Viewing } from "./fold.ts";
import { partnerView, type PartnerView } from "./partner-view.ts";
import { pickListView, type PickListView } from "./pick-list-view.ts";
import { stepView, type StepView } from "./step-view.ts";
import { wordsOf, type StepWords } from "./step-words.ts";
import { termView, type TermView } from "./term-view.ts";

interface RollView {
  readonly tier: string;
  readonly verdict: string;
  readonly total: number | string;
  readonly dice: readonly number[];
  readonly terms: readonly TermView[];
  /** What fixed a result that needed no dice. */
  readonly forced: string;
  readonly rerolled: boolean;
}

/** A card that can only be read has none of the optional fields, and so no buttons. */
export interface CardView {
  readonly key: string;
  readonly classes: string;
  readonly tier: Tier | undefined;
  readonly title: string;
  readonly actor: string;
  readonly name: string;
  readonly whom?: PartnerView;
  /** A question such as "What will happen?", and its answer. */
  readonly what?: { readonly question: string; readonly answer: string; readonly canAnswer: boolean };
  readonly roll: RollView | null;
  readonly texts: readonly string[];
  readonly notice: string;
  readonly steps: readonly (StepWords | StepView)[];
  readonly lists: readonly PickListView[];
  /** What a card of a finished story still offers, or the hit that a defender has taken on. */
  readonly waiting?: readonly WaitingView[];
  /** The whole text of a move that was shown to the table. */
  readonly shown?: MoveTextView;
  readonly spoken?: SpokenView;
  readonly cost?: string;
  /** The hit that it is a reaction to. */
  readonly answering?: string;
  readonly isStruck?: boolean;
  readonly canFold?: boolean;
  readonly isFolded?: boolean;
  /** Play has moved on, so its prose may be cut short while it is folded. */
  readonly isPast?: boolean;
  readonly canAdjust?: boolean;
  readonly isAdjusting?: boolean;
  readonly canApplyAll?: boolean;
  readonly canStrike?: boolean;
  /** Why it cannot be struck, or "". */
  readonly strikeLock?: string;
  readonly rerolls?: readonly { readonly face: number; readonly index: number }[];
  readonly sections?: readonly CardSection[];
}

function rollView({ roll }: Card): RollView | null {
  if (!roll) return null;
  const tier = localize(`AMW.Tier.${roll.tier}`);
  const hasDice = roll.dice.length > 0;
  return {
    tier,
    verdict: localize(`AMW.Verdict.${roll.tier}`),
    total: hasDice ? totalRolled(roll.dice, roll.terms) : tier,
    dice: roll.dice,
    terms: hasDice ? roll.terms.map(termView) : [],
    forced: hasDice ? "" : localize("AMW.Card.forced", { source: roll.forcedBy }),
    rerolled: roll.rerolled,
  };
}

/** Whose card it says it is. */
export const bylineOf = ({ isDirectors, actorName: name }: Card): string =>
  isDirectors ? localize("AMW.Card.byDirector", { name }) : name;

/** The card's own words, with the reason why nothing on it can be pressed. */
export const readOnlyView = (card: Card, notice: string): CardView => ({
  key: card.key,
  classes: gameNamed(card.game).classes.join(" "),
  tier: card.roll?.tier,
  title: cardTitle(card),
  actor: card.actor,
  name: bylineOf(card),
  roll: rollView(card),
  texts: card.texts,
  notice,
  steps: card.steps.map(wordsOf),
  lists: card.lists.map((list) => ({
    name: `${list.label} ${pickHint(list)}`,
    label: list.label,
    hint: pickHint(list),
    options: list.options.map(wordsOf),
  })),
});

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

/** The name stands once: above the message if Foundry has it right, and otherwise on the card. */
const unlessSender = (name: string, { sender }: Viewing): string => (name === sender ? "" : name);

export const doubtedView = (card: Card, notice: string, viewing: Viewing): CardView => ({
  ...readOnlyView(card, notice),
  name: unlessSender(bylineOf(card), viewing),
});

/** Its ledger may have been compacted, so it no longer says what was picked. */
function finishedView({ card, world, deliveries }: CardState, viewing: Viewing): CardView {
  const isFolded = viewing.fold !== "open";
  const words = isFolded ? { ...card, steps: [], lists: [] } : card;
  return {
    ...doubtedView(words, localize("AMW.Card.finished"), viewing),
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
  if (card.kind === "dice") return doubtedView(card, localize("AMW.Card.onlyDice"), viewing);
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
