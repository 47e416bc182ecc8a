// What cards have left waiting, as the strip's bar shows it. It loads with the code for cards.

import { difference } from "es-toolkit";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { waitingForView, waitingView, type WaitingView } from "../views/waiting.ts";
import { openPicksOf } from "./open-picks.ts";

function forPlayer(
  actor: ActorSnapshot,
  world: WorldSnapshot,
): { count: number; pitch: WaitingView | undefined } {
  const waiting = waitingForView(actor, world);
  const asking = openPicksOf(actor, world)
    .filter(
      ({ lists, steps, whom }) =>
        steps.length + whom.length > 0 || lists.some(({ mode }) => mode !== "optional"),
    )
    .map(({ state }) => state.card.key);
  // A pick that the rules insist on is on the waiting list as well.
  const listed = waiting.filter(({ canWaive }) => canWaive).map(({ card }) => card);
  return {
    count: waiting.length + difference(asking, listed).length,
    pitch: waiting.find(({ pitch }) => pitch),
  };
}

export const dueViews = {
  forPlayer,
  forDirector: (production: string, world: WorldSnapshot): number => waitingView(world, production).length,
};
