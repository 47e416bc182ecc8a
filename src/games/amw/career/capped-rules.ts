import { statsOf } from "../../../engine/effects/ongoing.ts";
import { baselineState } from "../../../engine/ledger/replay.ts";
import { isUsable } from "../../../engine/rolls/availability.ts";
import type { Stat } from "../../../engine/schema/constants.ts";
import { STAT_RANGE } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { Career } from "./rules.ts";

/** The stats that a move would raise, if that is all that it does and each of them is at the top already. */
export function cappedBy(move: Move, { star, permanent }: Career): Stat[] {
  const lasting = { moves: permanent, gear: [], state: { ...baselineState(), raises: star.state.raises } };
  const stats = statsOf(star.baseStats, lasting);
  const capped = move.traits.flatMap((trait) =>
    trait.kind === "stat" && trait.amount > 0 && stats[trait.stat] === STAT_RANGE.max ? [trait.stat] : [],
  );
  const doesMore = capped.length < move.traits.length || isUsable(move) || move.riders.length > 0;
  return doesMore ? [] : capped;
}
