import { refuse } from "../../../engine/refusal.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import { ACTS, MOST_EVENINGS, moveIdea } from "../../../engine/screenplay/outline.ts";
import { castOf, screenName } from "../../../engine/snapshots.ts";
import { editOutline } from "../../../foundry/screenplay/outline-writes.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import {
  privateNotesView,
  SCENE_ACTIONS,
  SCENE_EDITS,
  type PrivateNotesView,
} from "../../../ui/screenplay/controls.ts";
import { fieldNear, usingText } from "../../../ui/windows/one-off-fields.ts";
import { playRecap, recapView, type RecapView } from "../../../ui/screenplay/recap-view.ts";
import { scenesView, type ScenesView } from "../../../ui/screenplay/scenes-view.ts";
import { choices, dataOf, ignoreDoubleClick, type Choice } from "../../../ui/windows/controls.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import { addIdeas, removeIdea, rewordIdea } from "./commands.ts";
import { outlineView, type OutlineView } from "./outline-view.ts";

interface ScreenplayView {
  readonly production: string;
  readonly maxLength: number;
  readonly recap: RecapView | null;
  /** Nothing before Action! */
  readonly played: ScenesView | null;
  /** Who can be quoted, or nothing while nothing can be kept. */
  readonly speakers: readonly Choice[] | null;
  /** For the Director alone. */
  readonly plans: { readonly outline: OutlineView; readonly notes: PrivateNotesView } | null;
}

/** The scenes so far and the shared notes for everyone, and beside them the Director's plans. */
export const screenplay: Panel<ScreenplayView> = {
  template: "amw/screenplay/panel",

  async view({ movie }) {
    const { uuid, snapshot, system } = movie;
    const canPlan = game.user.isGM && !movie.pack;
    const plans = canPlan ? { outline: await outlineView(movie), notes: privateNotesView(uuid) } : null;
    const world = currentWorld();
    const villain = world.find(system.villain.uuid);
    const speakers = [...castOf(uuid, world), ...(villain ? [villain] : [])].map((actor) => ({
      value: actor.uuid,
      label: localize("AMW.Screenplay.saidBy", { name: screenName(actor) }),
    }));
    const moment = { value: "", label: localize("AMW.Screenplay.moment") };
    return {
      production: uuid,
      maxLength: LIMITS.line,
      recap: system.phase === "casting" ? null : recapView(snapshot, world),
      played: system.phase === "casting" ? null : scenesView(snapshot, world),
      speakers: system.phase === "shooting" && snapshot.owned ? choices([moment, ...speakers], "") : null,
      plans,
    };
  },

  actions: {
    ...SCENE_ACTIONS,
    saveScreenplay: ignoreDoubleClick(async function (this: MovieWindow) {
      await (await import("./save.ts")).savePage(this.movie);
    }),
    saveFountain: ignoreDoubleClick(async function (this: MovieWindow) {
      (await import("./save.ts")).saveFountain(this.movie);
    }),
    playRecap: ignoreDoubleClick((_, target) => playRecap(dataOf(target, "production"))),
    addIdea: ignoreDoubleClick((_, target) => {
      const [movie, field] = [dataOf(target, "production"), fieldNear(target, "idea")];
      const act = ACTS.find((each) => String(each) === dataOf(target, "act")) ?? 1;
      if (!field?.value.trim()) return field?.focus();
      return usingText(field, (text) => addIdeas(movie, [{ id: foundry.utils.randomID(), act, text }]));
    }),
    // Quick presses are deliberate, and each counts.
    moveIdea(_, target) {
      const [id, by] = [dataOf(target, "idea"), dataOf(target, "by") === "1" ? 1 : -1] as const;
      return editOutline(dataOf(target, "production"), (outline) => ({ ideas: moveIdea(outline, id, by) }));
    },
    removeIdea: ignoreDoubleClick((_, target) =>
      removeIdea(dataOf(target, "production"), dataOf(target, "idea")),
    ),
  },

  edits: {
    ...SCENE_EDITS,
    idea: (control) => rewordIdea(dataOf(control, "production"), dataOf(control, "idea"), control.value),
    evenings(control) {
      const { valueAsNumber: evenings } = control;
      const isValid = Number.isInteger(evenings) && evenings >= 0 && evenings <= MOST_EVENINGS;
      return editOutline(dataOf(control, "production"), () =>
        isValid ? { evenings } : refuse("badCount", `0–${MOST_EVENINGS}`),
      );
    },
  },
};
