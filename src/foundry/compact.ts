import { statsOf } from "../engine/effects/ongoing.ts";
import { compacted } from "../engine/ledger/compact.ts";
import type { Data } from "./document-calls.ts";
import { COUNTER_PATHS } from "./models/ledger.ts";
import { deleting } from "./versions.ts";
import { currentWorld } from "./world.ts";

/** The change to `system` that turns the entries of finished movies into the actor's baseline. */
export function compaction(actor: Actor.Implementation): Data {
  const closed = compacted(actor.snapshot, currentWorld());
  if (!closed) return {};
  const { baseline, ids, emptied } = closed;
  const stats = statsOf(actor.snapshot.baseStats, { moves: [], gear: [], state: baseline });
  const system: Data = {
    movieIndex: baseline.movieIndex,
    stats,
    log: { ...deleting(ids), ...emptied },
    ...actor.model.compactedFields(baseline),
  };
  for (const counter of actor.model.counters) {
    foundry.utils.setProperty(system, COUNTER_PATHS[counter], baseline.counters[counter]);
  }
  return system;
}
