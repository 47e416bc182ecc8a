// What a card says by itself, with no ledger read. `card-view.ts` adds how things stand, and the buttons.
import type { Card } from "../../engine/cards/card.ts";
import { totalRolled } from "../../engine/rolls/plan.ts";
import type { Tier } from "../../engine/schema/constants.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import type { CardSection } from "../game-interface.ts";
import type { SpokenView } from "../screenplay/spoken.ts";
import { pickHint, type MoveTextView } from "../views/moves.ts";
import type { WaitingView } from "../views/waiting.ts";
import { cardTitle } from "./delivery-view.ts";
import type { Viewing } from "./fold.ts";
import type { PartnerView } from "./partner-view.ts";
import type { PickListView } from "./pick-list-view.ts";
import type { StepView } from "./step-view.ts";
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
  /** Its notice tells of nothing wrong. */
  readonly isQuiet?: boolean;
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

/** The name stands once: above the message if Foundry has it right, and otherwise on the card. */
export const unlessSender = (name: string, { sender }: Viewing): string => (name === sender ? "" : name);

/** For a card in the chat that cannot be played: one in doubt, of a finished movie, or whose actor is gone. */
export const noticeView = (card: Card, notice: string, viewing: Viewing): CardView => ({
  ...readOnlyView(card, notice),
  name: unlessSender(bylineOf(card), viewing),
});
