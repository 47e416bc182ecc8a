import { ideasOnOffer } from "../../../engine/screenplay/outline.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { outlineOf } from "../../../foundry/screenplay/outline.ts";
import { CUT_BAR_ACTIONS, cutBarView, type CutBarView } from "../../../ui/screenplay/cut-bar.ts";
import type { Action } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { diceFor, DIE_ACTIONS } from "../writers-room/die-view.ts";

/** The Cut! bar of the Director's desk, with the outline's ideas on offer and a die for a location. */
export async function movieCutBar(movie: Actor.OfType<"movie">, world: WorldSnapshot): Promise<CutBarView> {
  const { locations } = await diceFor(movie);
  const outline = outlineOf(movie.uuid);
  return cutBarView(world, movie.uuid, {
    ideas: ideasOnOffer(outline, scenesOf(movie.snapshot), movie.system.act),
    evenings: outline.evenings,
    die: locations && { partial: partial("amw/writers-room/die"), view: locations },
  });
}

export const MOVIE_CUT_BAR_ACTIONS: Record<string, Action> = { ...CUT_BAR_ACTIONS, ...DIE_ACTIONS };
