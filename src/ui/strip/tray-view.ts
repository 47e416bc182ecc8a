// A player's tray: what their sheet offers in play, at a size that leaves the table in sight. Loaded on first use.

import { allSteps, type StepState } from "../../engine/cards/read.ts";
import { hurtsFoe } from "../../engine/cards/whom.ts";
import { totalRolled } from "../../engine/rolls/plan.ts";
import type { GameEvent } from "../../engine/schema/constants.ts";
import { screenName, type WorldSnapshot } from "../../engine/snapshots.ts";
import { joined, localize } from "../../foundry/text.ts";
import { cardTitle } from "../cards/delivery-view.ts";
import { layoutOf, takenFrom } from "../cards/fold.ts";
import { stepView, type StepView } from "../cards/step-view.ts";
import { pickHint, type MoveRowView } from "../views/moves.ts";
import { playView, type PlayView } from "../views/play.ts";
import { openPicksOf, type OpenPicks } from "./open-picks.ts";

interface PicksView {
  readonly message: string;
  readonly title: string;
  /** The total and the names of the foes tell two cards of one move apart. */
  readonly total: number | string;
  readonly foes: string;
  readonly whom: OpenPicks["whom"];
  readonly groups: readonly {
    readonly hint: string;
    /** An optional extra with no label, such as slow motion, needs no words above it. */
    readonly isExtra?: boolean;
    readonly options: readonly StepView[];
  }[];
}

type TrayMoveView = Pick<MoveRowView, "slug" | "name" | "rollOptions" | "onlyOption" | "refusal"> & {
  /** Markup to Foundry. */
  readonly tip: string;
  /** For a screen that is touched, and so shows no tooltip. */
  readonly details: MoveRowView["details"] | undefined;
};

export interface TrayView extends Pick<PlayView, "offers" | "pending" | "waiting"> {
  readonly uuid: string;
  readonly moves: readonly TrayMoveView[];
  readonly picks: readonly PicksView[];
}

function picksView({ state, lists, steps, whom }: OpenPicks): PicksView {
  const layout = layoutOf(state, { fold: "open", isLatest: true, isInUse: false, sender: "" });
  const open = (options: readonly StepState[]): StepView[] =>
    options
      .filter(({ status, isRuledOut }) => status !== "applied" && !isRuledOut)
      .map((step) => stepView(step, state, layout));
  const groups = lists.map((list) => ({
    hint: [pickHint({ mode: list.mode, count: list.count - takenFrom(list) }), list.label]
      .filter(Boolean)
      .join(" · "),
    isExtra: list.mode === "optional" && !list.label,
    options: open(list.options),
  }));
  const { roll } = state.card;
  // Any move is rolled against whoever is on set, but an arrow beside a Love Scene would read as the partner.
  const foes = hurtsFoe(allSteps(state).map(({ step }) => step)) ? state.card.foes : [];
  return {
    message: state.card.message,
    whom,
    title: cardTitle(state.card),
    total: roll?.dice.length ? totalRolled(roll.dice, roll.terms) : "",
    foes: joined(foes.flatMap((uuid) => state.world.find(uuid) ?? []).map(screenName)),
    groups:
      steps.length > 0 ? [{ hint: localize("AMW.Strip.whom"), options: open(steps) }, ...groups] : groups,
  };
}

const moveView = ({
  slug,
  name,
  rollOptions,
  onlyOption,
  refusal,
  tip,
  details,
}: MoveRowView): TrayMoveView => ({
  slug,
  name,
  rollOptions,
  onlyOption,
  refusal,
  tip: refusal ? foundry.utils.escapeHTML(refusal) : tip,
  details: matchMedia("(hover: none)").matches ? details : undefined,
});

export function trayView(
  actor: Actor.Implementation,
  world: WorldSnapshot,
  alsoNow: readonly GameEvent[] = [],
): TrayView {
  const { snapshot } = actor;
  const { basicMoves, ownMoves, offers, pending, waiting } = playView(actor, world, alsoNow);
  // The dead have lost nearly every move, and a wall of crossed-out names would hide what they still have.
  const rows = [...basicMoves, ...ownMoves].filter(
    ({ isPassive, refusal }) => !isPassive && !(refusal && snapshot.state.dead),
  );
  return {
    uuid: actor.uuid,
    moves: rows.map(moveView),
    picks: openPicksOf(snapshot, world).map(picksView),
    offers,
    pending,
    waiting,
  };
}
