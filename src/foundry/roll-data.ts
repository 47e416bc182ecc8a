import type { Data } from "./document-calls.ts";

/**
 * What `@` reaches in a formula: each stat by its own name, as in `2d6+@muscles`, and the documented numbers.
 * V14 asks for this whenever it prepares an actor, so the stats' getters are copied and not run.
 */
export function rollDataOf(actor: Actor.Implementation): Data {
  // Each actor type has its own fields, and only some have stats.
  const system = actor.system as unknown as Data & { stats?: Data };
  const stats = Object.getOwnPropertyDescriptors(system.stats ?? {});
  return Object.defineProperties({ ...system, stats: Object.defineProperties({}, stats) }, stats);
}
