import type { CardState, StepState } from "../../engine/cards/read.ts";
import { localize } from "../../foundry/text.ts";
import { pickHint } from "../views/moves.ts";
import { awaitsPicks, takenFrom, type Layout } from "./fold.ts";
import { stepView, type StepView } from "./step-view.ts";
import type { StepWords } from "./step-words.ts";

export interface PickListView {
  /** For a screen reader. */
  readonly name: string;
  readonly label: string;
  /** Empty if the list needs no title. */
  readonly hint: string;
  readonly tally?: string;
  /** Its options are short enough to stand side by side. */
  readonly isShort?: boolean;
  readonly options: readonly (StepWords | StepView)[];
  /** Why some of its options cannot be picked, said once for them all. */
  readonly lock?: string;
}

const SHORT_OPTION = 16;

export function pickListView(
  list: CardState["lists"][number],
  state: CardState,
  layout: Layout,
): PickListView {
  const taken = takenFrom(list);
  const isFull = taken >= list.count;
  const canAct = layout.canAct && (list.mode !== "director" || game.user.isGM);
  const isOptional = list.mode === "optional";
  const isOnOffer = isOptional && !isFull && canAct && state.actor.owned && layout.hasFollowUps;
  const showsRest = !layout.isFolded && !(layout.isAdjusting && isFull);
  const isShown = ({ status, deliveries }: StepState): boolean =>
    showsRest || isOnOffer || status === "applied" || deliveries.length > 0;
  const hasTitle = layout.isFolded
    ? layout.canAct && awaitsPicks(list, state)
    : !isOptional || list.label !== "";
  const options = list.options
    .filter(isShown)
    .map((step) => stepView(step, state, { ...layout, canAct }, isFull));
  return {
    name: `${list.label} ${pickHint(list)}`,
    label: list.label,
    hint: hasTitle ? pickHint(list) : "",
    isShort: list.options.every(({ step }) => step.text.length <= SHORT_OPTION),
    tally: localize("AMW.Pick.tally", { taken, count: list.count }),
    options,
    lock: options.find(({ isTaken, lock }) => !isTaken && lock)?.lock ?? "",
  };
}
