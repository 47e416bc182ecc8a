import { hasStandingRival } from "../../engine/cards/cancel.ts";
import type { Card, ShownCard } from "../../engine/cards/card.ts";
import { isArchived, readCard, type CardState } from "../../engine/cards/read.ts";
import { isUnsettled } from "../../engine/cards/take.ts";
import { refusalToApply } from "../../engine/offers/apply.ts";
import { isDue } from "../../engine/offers/delivery.ts";
import { rerollFor } from "../../engine/rolls/availability.ts";
import { totalRolled } from "../../engine/rolls/plan.ts";
import type { Tier } from "../../engine/schema/constants.ts";
import { isOnSet, membersOf } from "../../engine/set/members.ts";
import { isStanding } from "../../engine/set/tally.ts";
import { castmatesOf, moveOf, productionOf, screenName, type WorldSnapshot } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import { interfaceOf, type CardSection } from "../game-interface.ts";
import { spokenView, type SpokenView } from "../screenplay/spoken.ts";
import { moveText, pickHint, type MoveTextView } from "../views/moves.ts";
import { nameView } from "../views/vitals.ts";
import { deliveryRows, type WaitingView } from "../views/waiting.ts";
import { costText } from "./claims.ts";
import { cardTitle } from "./delivery-view.ts";
import { termView, type TermView } from "./hit-view.ts";
import { stepView, wordsOf, type StepView, type StepWords } from "./step-view.ts";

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

interface PickListView {
  readonly label: string;
  readonly hint: string;
  readonly tally?: string;
  readonly options: readonly (StepWords | StepView)[];
}

/** A card that can only be read has none of the optional fields, and so no buttons. */
export interface CardView {
  readonly key: string;
  readonly classes: string;
  readonly tier: Tier | undefined;
  readonly title: string;
  readonly actor: string;
  readonly name: string;
  readonly starName?: string;
  /** The question "With whom?", its answer, and names to suggest to whoever may answer it. */
  readonly whom?: {
    readonly question: string;
    readonly answer: string;
    readonly canAnswer: boolean;
    readonly names: readonly string[];
  };
  readonly roll: RollView | null;
  readonly texts: readonly string[];
  readonly notice: string;
  readonly steps: readonly (StepWords | StepView)[];
  readonly lists: readonly PickListView[];
  /** On a card of a finished story: what it still offers. */
  readonly waiting?: readonly WaitingView[];
  /** The whole text of a move that was shown to the table. */
  readonly shown?: MoveTextView;
  readonly spoken?: SpokenView;
  readonly cost?: string;
  readonly cancelled?: boolean;
  readonly canApplyAll?: boolean;
  readonly canCancel?: boolean;
  readonly canRestore?: boolean;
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

/** The card's own words, with the reason why nothing on it can be pressed. */
export const readOnlyView = (card: Card, notice: string): CardView => ({
  key: card.key,
  classes: gameNamed(card.game).classes.join(" "),
  tier: card.roll?.tier,
  title: cardTitle(card),
  actor: card.actor,
  name: card.isDirectors ? localize("AMW.Card.byDirector", { name: card.actorName }) : card.actorName,
  roll: rollView(card),
  texts: card.texts,
  notice,
  steps: card.steps.map(wordsOf),
  lists: card.lists.map((list) => ({
    label: list.label,
    hint: pickHint(list),
    options: list.options.map(wordsOf),
  })),
});

function pickListView(list: CardState["lists"][number], state: CardState): PickListView {
  const taken = list.options.filter(({ status }) => status === "applied").length;
  const canPick = !state.isCancelled && (list.mode !== "director" || game.user.isGM);
  return {
    label: list.label,
    hint: pickHint(list),
    tally: localize("AMW.Pick.tally", { taken, count: list.count }),
    options: list.options.map((step) => stepView(step, state, canPick, taken >= list.count)),
  };
}

function whomView(
  { card, actor, world, entries }: CardState,
  canAnswer: boolean,
): NonNullable<CardView["whom"]> {
  const production = productionOf(actor, world);
  const listed = production
    ? membersOf(production).filter((member) => member.count === 1 && isOnSet(member, world.find))
    : [];
  const people = [...listed.flatMap(({ uuid }) => world.find(uuid) ?? []), ...castmatesOf(actor, world)];
  return {
    question: card.asksWhom,
    answer: entries?.posted.partner ?? "",
    canAnswer,
    names: canAnswer ? people.filter(isStanding).map(screenName) : [],
  };
}

/** A card as this user sees it now. */
export async function cardView(card: ShownCard, world: WorldSnapshot, isUnfolded = false): Promise<CardView> {
  const state = readCard(card, world);
  if (!state) return readOnlyView(card, localize("AMW.Card.actorGone", { name: card.actorName }));
  const { actor, isCancelled, entries, deliveries } = state;
  if (isArchived(card, actor))
    return {
      ...readOnlyView(card, localize("AMW.Card.archived")),
      spoken: spokenView(card, world, false),
      waiting: deliveryRows(deliveries, world),
    };

  const isOpen = !isCancelled;
  const isMine = isOpen && actor.owned;
  // A slug is the author's to choose, so the move behind it counts only if it is the one that the card names.
  const behind = moveOf(actor, card.slug);
  const move = behind?.name === card.title ? behind : undefined;
  const isHeldUp = isUnsettled(state) || entries?.posted.isWithheld === true;
  const due = deliveries.filter((delivery) => isDue(delivery) && !refusalToApply(delivery, world));
  const canReroll = isMine && move && rerollFor(actor, world, state.card);
  return {
    ...readOnlyView({ ...card, steps: [], lists: [] }, isCancelled ? localize("AMW.Card.cancelled") : ""),
    ...(!card.isDirectors && nameView(actor)),
    ...(card.asksWhom && { whom: whomView(state, isMine) }),
    cancelled: isCancelled,
    spoken: spokenView(
      card,
      world,
      isMine && card.kind !== "text" && Boolean(entries && (move?.takesLine || card.kind === "death")),
    ),
    cost: costText(state),
    ...(card.kind === "text" && move && { shown: moveText(move) }),
    steps: state.steps.map((step) => stepView(step, state, isOpen)),
    lists: state.lists.map((list) => pickListView(list, state)),
    canApplyAll: isOpen && ((isMine && isHeldUp) || due.length > 1),
    canCancel: isMine && !state.isLocked && card.kind !== "text",
    canRestore: isCancelled && actor.owned && !state.isLocked && !hasStandingRival(state),
    rerolls: (canReroll && card.roll?.dice.map((face, index) => ({ face, index }))) || [],
    sections: isOpen ? await interfaceOf(actor.game).cardSections(card, actor, world, isUnfolded) : [],
  };
}
