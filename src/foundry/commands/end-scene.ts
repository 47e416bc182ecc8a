import { endScene, undoEnding } from "../../engine/ledger/endings.ts";
import { endingId } from "../../engine/ledger/ids.ts";
import { momentIn } from "../../engine/ledger/scenes.ts";
import { pendingAwards } from "../../engine/offers/waiting.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import type { Duration } from "../../engine/schema/constants.ts";
import { castOf } from "../../engine/snapshots.ts";
import { commit, enqueue, transact } from "../commit.ts";
import { compaction } from "../compact.ts";
import { actorAt, type ActorUpdate } from "../document-calls.ts";
import { currentWorld } from "../world.ts";

/** Cut!, the end of an evening, or the end of a story in The Real Thing. A movie ends by its wrap. */
export async function end(production: string, duration: Duration): Promise<void> {
  // Read now, so that a second press which is made before this one has landed means the same scene.
  const when = momentIn(production, currentWorld().find);
  await enqueue(async (world) => {
    if (!game.user.isGM) return refuse("directorOnly");
    const ending = endScene(world, when, duration);
    if (isRefusal(ending)) return ending;
    if (duration !== "movie" || ending.length === 0) return commit(ending);
    // Earlier stories are compacted now, and this one stays whole so that its end can be undone.
    const compacting = castOf(production, world)
      .filter(({ ledger }) => !(endingId(when, duration) in ledger))
      .flatMap(({ uuid }) => actorAt(uuid) ?? [])
      .map((actor): [Actor.Implementation, ActorUpdate] => [actor, { system: compaction(actor) }]);
    return commit([...pendingAwards(world, production).writes, ...ending], new Map(compacting));
  });
}

export const undoEnd = (production: string, id: string): Promise<void> =>
  transact((world) => (game.user.isGM ? undoEnding(world, production, id) : refuse("directorOnly")));
