// Whether a lasting effect counts on one roll or hit.

import type { OngoingEffect } from "../ledger/replay.ts";
import type { ActorSnapshot } from "../snapshots.ts";

/** A tie to a foe whom nobody named becomes a question for the player. */
export const isSwitch = ({ effect, against }: OngoingEffect): boolean =>
  effect.ask !== "" || effect.dormant || (effect.tied && !against);

export function counts(
  ongoing: OngoingEffect,
  { state }: Pick<ActorSnapshot, "state">,
  foes: readonly string[] = [],
): boolean {
  if (ongoing.against && !foes.includes(ongoing.against)) return false;
  return !isSwitch(ongoing) || state.switchedOn.includes(ongoing.id);
}

/** An empty filter matches everything. */
export const matches = <T>(filter: readonly T[], values: readonly T[]): boolean =>
  filter.length === 0 || values.some((value) => filter.includes(value));
