// How much of a card is drawn. A card is open while it has choices to make, and then folds to a record of what
// was chosen and what it did. Its reader can open it again, fold it early, or press Adjust for the hit's form
// and every Undo. That wish belongs to one drawn copy: it is not stored, and nobody else sees it.

import { allSteps, type CardState, type StepState } from "../../engine/cards/read.ts";
import { undecidedHits } from "../../engine/cards/whom.ts";

/** `auto` leaves it to the card. */
export type Fold = "auto" | "open" | "folded" | "adjusting";

/** What one drawn copy of a card adds to the card itself. */
export interface Viewing {
  readonly fold: Fold;
  /** Its actor has made no card since. */
  readonly isLatest: boolean;
  /** The user has typed in it, or opened one of its inner folds. */
  readonly isInUse: boolean;
  /** The name that Foundry prints above the message. */
  readonly sender: string;
}

export interface Layout {
  /** Those who own what it touches may press its buttons. */
  readonly canAct: boolean;
  readonly isFolded: boolean;
  /** It is folded, and its picks stand in for its prose and its sums. */
  readonly isBrief: boolean;
  readonly isAdjusting: boolean;
  /** It offers what could follow from it: a reroll, a reaction, a line, an optional pick, the Director's answer. */
  readonly hasFollowUps: boolean;
}

type PickList = CardState["lists"][number];

export const takenFrom = ({ options }: PickList): number =>
  options.filter(({ status }) => status === "applied").length;

/** An optional pick never holds a card open, and neither does one that its player was excused from. */
export function awaitsPicks(list: PickList, { entries }: CardState): boolean {
  const isWaived = list.mode === "required" && entries?.posted.required.length === 0;
  return list.mode !== "optional" && !isWaived && takenFrom(list) < Math.min(list.count, list.options.length);
}

/** A step that cannot be taken until its player says which castmate it is for. */
export const awaitsCastmate = ({ status, candidates }: StepState): boolean =>
  status === "waiting" && Boolean(candidates?.length);

const awaitsChoice = (state: CardState): boolean =>
  !state.isStruck &&
  (undecidedHits(state).length > 0 ||
    state.lists.some((list) => awaitsPicks(list, state)) ||
    state.steps.some(awaitsCastmate));

export function layoutOf(state: CardState, { fold, isLatest, isInUse }: Viewing): Layout {
  const isFolded = fold === "auto" ? state.card.kind !== "text" && !awaitsChoice(state) : fold === "folded";
  const hasPicks = allSteps(state).some(
    ({ list, status }) => status === "applied" && list !== null && state.lists[list]?.mode !== "optional",
  );
  // Last words can come late.
  const isFresh = isLatest || isInUse || state.card.kind === "death";
  return {
    canAct: !state.isStruck,
    isFolded,
    isBrief: isFolded && (hasPicks || state.isStruck || fold === "folded"),
    isAdjusting: fold === "adjusting",
    hasFollowUps: fold === "auto" ? isFresh : fold !== "folded",
  };
}
