import { statsOf } from "../engine/effects/ongoing.ts";
import type { State } from "../engine/ledger/replay.ts";
import { compacted } from "../engine/offers/compact.ts";
import type { Data } from "./document-calls.ts";
import { COUNTER_PATHS } from "./models/ledger.ts";
import { deleting } from "./versions.ts";
import { currentWorld } from "./world.ts";

/** The fields of `system` that make this state the one from which the actor's ledger starts. */
export function baselineFields({ model }: Actor.Implementation, baseline: State): Data {
  const { baseStats } = model.profile;
  const system: Data = {
    movieIndex: baseline.movieIndex,
    ...(baseStats && { stats: statsOf(baseStats, { moves: [], gear: [], state: baseline }) }),
    ...model.compactedFields(baseline),
  };
  for (const counter of model.counters) {
    foundry.utils.setProperty(system, COUNTER_PATHS[counter], baseline.counters[counter]);
  }
  return system;
}

/** The change to `system` that turns the entries of finished movies into the actor's baseline. */
export function compaction(actor: Actor.Implementation): Data {
  const result = compacted(actor.snapshot, currentWorld());
  if (!result) return {};
  return { ...baselineFields(actor, result.baseline), log: { ...deleting(result.ids), ...result.emptied } };
}
