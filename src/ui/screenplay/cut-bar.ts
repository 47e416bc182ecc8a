import { lastEnding } from "../../engine/final.ts";
import type { EndingWords } from "../../engine/ledger/story.ts";
import { DURATIONS } from "../../engine/schema/constants.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { isBetweenEvenings, isBetweenStories, unopenedScene } from "../../engine/screenplay/evenings.ts";
import { scenesOf } from "../../engine/screenplay/played.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { stableId } from "../../engine/stable-id.ts";
import { end, rewordScene, undoEnd } from "../../foundry/commands/end-scene.ts";
import { confirm, localize } from "../../foundry/text.ts";
import { currentWorld, findActor } from "../../foundry/world.ts";
import type { CardSection } from "../game-interface.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../windows/controls.ts";
import { fieldNear, usingText } from "../windows/one-off-fields.ts";

/** What one game adds to the bar. */
export interface CutBarExtras {
  /** Lines to offer in the field. */
  readonly ideas?: readonly string[];
  /** The key of the words on its main button. */
  readonly cutLabel?: string;
  /** A button that fills the field. */
  readonly die?: CardSection | undefined;
  /** How many evenings are planned. */
  readonly evenings?: number;
}

export interface CutBarView {
  readonly production: string;
  readonly scene: string;
  readonly line: string;
  readonly evening: string;
  readonly ideas: readonly string[];
  /** The first of the ideas, which one press cuts to. */
  readonly next: { readonly line: string; readonly label: string; readonly tip: string } | undefined;
  readonly listId: string;
  readonly die: CardSection | undefined;
  readonly cutLabel: string;
  /** The words that differ between the games. */
  readonly labels: Readonly<
    Record<"cutTip" | "lineHint" | "cliffhanger" | "cliffhangerHint" | "endEvening", string>
  >;
  readonly maxLength: number;
  /** The latest ending, for its Undo. */
  readonly ending: { readonly id: string; readonly label: string } | undefined;
}

export function cutBarView(world: WorldSnapshot, production: string, extras: CutBarExtras = {}): CutBarView {
  const { ideas = [], die, cutLabel = "AMW.Desk.cut", evenings = 0 } = extras;
  const found = world.find(production);
  const { number = 1, evening = 1, line = "" } = (found && scenesOf(found).at(-1)) ?? {};
  const ending = lastEnding(world, production);
  const isUnopened = found !== undefined && unopenedScene(found, world) !== undefined;
  const [idea] = ideas;
  return {
    production,
    scene: localize("AMW.Screenplay.scene", { number }),
    line,
    evening:
      evenings > 0
        ? localize(`AMW.Screenplay.${evening > evenings ? "eveningPast" : "eveningOf"}`, {
            number: evening,
            evenings,
          })
        : "",
    ideas,
    next: idea
      ? {
          line: idea,
          label: localize("AMW.Screenplay.nextIdea", { line: idea }),
          tip: foundry.utils.escapeHTML(idea),
        }
      : undefined,
    die,
    listId: `amw-ideas-${stableId(production)}`,
    cutLabel: localize(cutLabel),
    labels: {
      cutTip: localize("AMW.Desk.cutTip"),
      lineHint: localize(isUnopened ? "AMW.Screenplay.firstLineHint" : "AMW.Screenplay.nextLineHint", {
        number,
      }),
      cliffhanger: localize("AMW.Screenplay.cliffhanger"),
      cliffhangerHint: localize("AMW.Screenplay.cliffhangerHint"),
      endEvening: localize("AMW.Desk.endEvening"),
    },
    maxLength: LIMITS.line,
    ending: ending && {
      id: ending.row.id,
      label: localize("AMW.Desk.undoEnding", { what: localize(`AMW.Why.${ending.duration}`) }),
    },
  };
}

const REPEATS = { session: isBetweenEvenings, movie: isBetweenStories };

/** Asks before ending an evening or a story in which nothing has happened, since that is usually a second press. */
async function endUnlessSlip(
  uuid: string,
  duration: keyof typeof REPEATS,
  words: EndingWords = {},
): Promise<boolean> {
  const production = findActor(uuid);
  const isRepeat = production && REPEATS[duration](production, currentWorld());
  if (isRepeat && !(await confirm(`AMW.Why.${duration}`, localize(`AMW.Screenplay.endingAgain.${duration}`))))
    return false;
  return end(uuid, duration, words);
}

/** Starts a scene with this line. */
function cutTo(uuid: string, nextLine: string): Promise<boolean> {
  const production = findActor(uuid);
  const unopened = production && nextLine.trim() && unopenedScene(production, currentWorld());
  return unopened
    ? rewordScene(uuid, unopened.openedBy, "nextLine", nextLine)
    : end(uuid, "scene", { nextLine });
}

export const CUT_BAR_ACTIONS: Record<string, Action> = {
  endDuration: ignoreDoubleClick((_, target) => {
    const production = dataOf(target, "production");
    const duration = DURATIONS.find((each) => each === dataOf(target, "duration")) ?? "scene";
    if (duration === "movie") return endUnlessSlip(production, duration);
    if (duration === "scene")
      return usingText(fieldNear(target, "nextLine"), (line) => cutTo(production, line));
    return usingText(fieldNear(target, "cliffhanger"), (cliffhanger) =>
      endUnlessSlip(production, duration, { cliffhanger }),
    );
  }),

  cutToIdea: ignoreDoubleClick((_, target) => cutTo(dataOf(target, "production"), dataOf(target, "line"))),

  // The words go back where they were typed, so that an Undo loses nothing.
  undoEnd: ignoreDoubleClick(async (_, target) => {
    const [production, id] = [dataOf(target, "production"), dataOf(target, "entry")];
    const fields = (["nextLine", "cliffhanger"] as const).map((name) => ({
      name,
      field: fieldNear(target, name),
    }));
    if (!(await undoEnd(production, id))) return;
    for (const { name, field } of fields) {
      if (field) field.value ||= findActor(production)?.ledger[id]?.[name] ?? "";
    }
  }),
};
