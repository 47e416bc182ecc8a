import { clamp } from "es-toolkit";
import type { Counter } from "../schema/constants.ts";
import type { Addition } from "./change.ts";

export const XP_PER_IMPROVEMENT = 5;

export const CAMARADERIE = { min: -3, max: 3 } as const;

/** The part of an actor's state that adding to a counter can change. */
export interface Counts {
  readonly counters: Readonly<Record<Counter, number>>;
  /** For each time that a Lead's track would have filled in this movie: the ticks that it cost. */
  readonly wipes: readonly number[];
  readonly deathOpen: boolean;
}

/** "Leads with 5 Harm": a Lead cannot die, so the blow that would kill costs every tick instead. */
function addHarm<State extends Counts>(state: State, addition: Addition): State {
  const { amount, max = Infinity, whenFull } = addition;
  const harm = clamp(state.counters.harm + amount, 0, max);
  const filled = amount > 0 && harm === max;
  if (filled && whenFull === "wipe-ticks") {
    const wipes = [...state.wipes, state.counters.ticks];
    return { ...state, wipes, counters: { ...state.counters, harm: max - 1, ticks: 0 } };
  }
  const deathOpen = state.deathOpen || (filled && whenFull === "open-death");
  return { ...state, deathOpen, counters: { ...state.counters, harm } };
}

/** Five XP bank an improvement at once, and losing XP never takes one back. */
function addXp<State extends Counts>(state: State, { amount, noCarry }: Addition): State {
  const total = Math.max(0, state.counters.xp + amount);
  const banked = Math.floor(total / XP_PER_IMPROVEMENT);
  const xp = banked > 0 && noCarry ? 0 : total % XP_PER_IMPROVEMENT;
  return {
    ...state,
    counters: { ...state.counters, xp, improvements: state.counters.improvements + banked },
  };
}

export function addToCounter<State extends Counts>(state: State, addition: Addition): State {
  const { counter, amount, max = Infinity } = addition;
  if (counter === "harm") return addHarm(state, addition);
  if (counter === "xp") return addXp(state, addition);
  // An improvement may be spent before the XP that now pays for it, so this count may dip below zero on the way.
  const range =
    counter === "camaraderie" ? CAMARADERIE : { min: counter === "improvements" ? -Infinity : 0, max };
  const value = clamp(state.counters[counter] + amount, range.min, range.max);
  return { ...state, counters: { ...state.counters, [counter]: value } };
}
