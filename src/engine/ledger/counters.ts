import { clamp } from "es-toolkit";
import type { Addition } from "./entries.ts";
import type { State } from "./replay.ts";

export const XP_PER_IMPROVEMENT = 5;

export const CAMARADERIE = { min: -3, max: 3 } as const;

/** "Leads with 5 Harm": a Lead cannot die, so the blow that would kill costs every tick instead. */
export function addHarm(state: State, { amount, max = Infinity, whenFull }: Addition): State {
  const harm = clamp(state.counters.harm + amount, 0, max);
  const filled = amount > 0 && harm === max;
  if (filled && whenFull === "wipe-ticks") {
    return { ...state, counters: { ...state.counters, harm: max - 1, ticks: 0 } };
  }
  const deathOpen = state.deathOpen || (filled && whenFull === "open-death");
  return { ...state, deathOpen, counters: { ...state.counters, harm } };
}

/** Five XP bank an improvement at once, and losing XP never takes one back. */
export function addXp(state: State, { amount, noCarry }: Addition): State {
  const total = Math.max(0, state.counters.xp + amount);
  const banked = Math.floor(total / XP_PER_IMPROVEMENT);
  const xp = banked > 0 && noCarry ? 0 : total % XP_PER_IMPROVEMENT;
  return {
    ...state,
    counters: { ...state.counters, xp, improvements: state.counters.improvements + banked },
  };
}

export function addCamaraderie(state: State, amount: number): State {
  const camaraderie = clamp(state.counters.camaraderie + amount, CAMARADERIE.min, CAMARADERIE.max);
  return { ...state, counters: { ...state.counters, camaraderie } };
}
