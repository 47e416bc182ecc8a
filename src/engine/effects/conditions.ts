// When a lasting effect counts: on which rolls and hits, and for how long.

import type { OngoingEffect } from "../ledger/change.ts";
import type { Duration } from "../schema/constants.ts";
import { isLasting, type Effect } from "../schema/effect.ts";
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

/** With what an effect lapses. Points and harm never do, and a dormant effect's time has not begun. */
export function durationOf(effect: Effect): Duration | null {
  if (effect.kind === "cut") return "scene";
  const isAsleep = isLasting(effect) && effect.dormant;
  return "lasts" in effect && !isAsleep ? effect.lasts : null;
}
