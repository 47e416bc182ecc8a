import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { CUT_BAR_ACTIONS, cutBarView, type CutBarView } from "../../../ui/screenplay/cut-bar.ts";
import type { Action } from "../../../ui/windows/controls.ts";

/** The Cut! bar of the Director's desk. */
export const movieCutBar = (movie: Actor.OfType<"movie">, world: WorldSnapshot): Promise<CutBarView> =>
  Promise.resolve(cutBarView(world, movie.uuid));

export const MOVIE_CUT_BAR_ACTIONS: Record<string, Action> = { ...CUT_BAR_ACTIONS };
