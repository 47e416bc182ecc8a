import { currentStats } from "../../engine/effects/outside-changes.ts";
import type { Stat } from "../../engine/schema/constants.ts";

/**
 * Makes each of `stats` read as the stat counts now. An effect on a stat can lapse with no write to its holder,
 * so a number that was worked out when the actor was prepared would go out of date.
 */
export function deriveStats(actor: Actor.Implementation, stats: Partial<Record<Stat, number>>): void {
  for (const stat of actor.game.stats) {
    Object.defineProperty(stats, stat, {
      get: () => currentStats(actor.snapshot)[stat],
      // Foundry writes to prepared data, and that must not throw.
      set() {},
      enumerable: true,
      configurable: true,
    });
  }
}
