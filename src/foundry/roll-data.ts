import type { Data } from "./document-calls.ts";

/** What `@` reaches in a formula: each stat by its own name, as in `2d6+@muscles`, and the documented numbers. */
export function rollDataOf(actor: Actor.Implementation): Data {
  // Each actor type has its own fields, and only some have stats.
  const system = actor.system as unknown as Data & { stats?: Data };
  const stats = { ...system.stats };
  return { ...system, stats, ...stats };
}
