import { onActor } from "../../ui/play-actions.ts";
import { fieldNear, usingText } from "../../ui/windows/one-off-fields.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../../ui/windows/controls.ts";
import { bringBack, callDeath, chooseCrewJob } from "./death/commands.ts";
import { pitch } from "./death/pitch-commands.ts";
import { openMovie } from "./open.ts";
import { DIRECTING_ACTIONS } from "./shoot/move-actions.ts";
import { vote } from "./wrap/ballot-commands.ts";

/** The buttons that mean the same on every sheet and card of this game. */
export const AMW_ACTIONS: Record<string, Action> = {
  die: onActor(callDeath),
  bringBack: onActor(bringBack),
  takeCrewJob: onActor((actor, target) => chooseCrewJob(actor, dataOf(target, "slug"))),
  pitchIdea: onActor((actor, target) => {
    const hero = fieldNear(target, "hero")?.value ?? "";
    return usingText(fieldNear(target, "pitch"), (words) => pitch(actor, hero, words));
  }),
  ...DIRECTING_ACTIONS,
  openMovie,
  vote: ignoreDoubleClick((_, target) => vote(dataOf(target, "choice"))),
};
