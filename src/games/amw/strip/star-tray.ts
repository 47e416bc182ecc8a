import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { trayView, type TrayView } from "../../../ui/strip/tray-view.ts";
import { moveButton, type MoveButtonView } from "../../../ui/views/moves.ts";
import type { Star } from "../documents.ts";
import { promptsView, type PromptsView } from "../star/prompts-view.ts";

interface StarTrayView extends TrayView, Omit<PromptsView, "crewJobs"> {
  readonly crewJobs: readonly MoveButtonView[];
  readonly isBlank: boolean;
}

async function starTrayView(star: Star, world: WorldSnapshot): Promise<StarTrayView> {
  const prompts = await promptsView(star, world);
  const tray = trayView(star, world, prompts.ballot ? ["movie-end"] : []);
  return {
    ...tray,
    ...prompts,
    // A crew job is pitched from its own form.
    moves: tray.moves.filter(({ slug }) => slug !== prompts.crewJob?.slug),
    crewJobs: prompts.crewJobs.map(moveButton),
    isBlank: star.system.isBlank,
  };
}

export const starTray = (actor: Actor.Implementation): Tray => ({
  template: "amw/strip/star-tray",
  view: (world) => (actor.isType("star") ? starTrayView(actor, world) : {}),
});
