import { makeDirectorMove } from "../../foundry/commands/play.ts";
import { systemMoves } from "../../foundry/system-packs.ts";
import { toast } from "../../foundry/text.ts";
import { openStart } from "../../ui/chrome/start.ts";
import { onActor } from "../../ui/play-actions.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../../ui/windows/controls.ts";
import { callDeath, chooseCrewJob } from "./death/commands.ts";
import { currentMovie } from "./movie/current-model.ts";
import { vote } from "./wrap/ballot-commands.ts";

export async function openMovie(): Promise<void> {
  const movie = currentMovie();
  if (movie) await movie.sheet?.render(true);
  else if (game.user.isGM) await openStart();
  else toast("warn", "AMW.Refusal.noMovie");
}

/** The buttons that mean the same on every sheet and card of this game. */
export const AMW_ACTIONS: Record<string, Action> = {
  die: onActor(callDeath),
  takeCrewJob: onActor((actor, target) => chooseCrewJob(actor, dataOf(target, "slug"))),
  directorMove: onActor(async (actor, target) => {
    const [wanted, miss] = [dataOf(target, "slug"), dataOf(target, "card")];
    const move = (await systemMoves("director-moves")).find(({ slug }) => slug === wanted);
    return move && makeDirectorMove(actor, move, miss);
  }),
  openMovie,
  vote: ignoreDoubleClick((_, target) => vote(dataOf(target, "choice"))),
};
