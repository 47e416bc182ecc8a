import { clamp, isEqual, omitBy } from "es-toolkit";
import { COUNTERS, DURATIONS, TRACKS, type Counter, type Duration, type Stat } from "../schema/constants.ts";
import type { LastingEffect } from "../schema/effect.ts";
import { addCamaraderie, addHarm, addXp } from "./counters.ts";
import type { Addition, Change, Row } from "./entries.ts";

/** A lasting effect on a character, with the name of what gave it. */
export interface OngoingEffect {
  readonly id: string;
  readonly source: string;
  readonly effect: LastingEffect;
  /** The foe of a tied effect. */
  readonly against: string;
}

export interface State {
  readonly counters: Readonly<Record<Counter, number>>;
  /** How many movies or stories have ended. Cards and items of an earlier era have lapsed. */
  readonly movieIndex: number;
  readonly boons: readonly OngoingEffect[];
  readonly switchedOn: readonly string[];
  readonly holds: Readonly<
    Record<string, { readonly gained: number; readonly spent: number; readonly lasts: Duration }>
  >;
  readonly uses: Readonly<Record<string, Duration>>;
  readonly exhausted: readonly string[];
  readonly raises: readonly Stat[];
  readonly deathOpen: boolean;
  readonly dead: boolean;
  /** On a Movie: a star died in it and has since left the cast. */
  readonly mourning: boolean;
}

const ZEROES = Object.fromEntries(COUNTERS.map((counter) => [counter, 0])) as Record<Counter, number>;

export const baselineState = (counters: Partial<Record<Counter, number>> = {}, movieIndex = 0): State => ({
  counters: { ...ZEROES, ...counters },
  movieIndex,
  boons: [],
  switchedOn: [],
  holds: {},
  uses: {},
  exhausted: [],
  raises: [],
  deathOpen: false,
  dead: false,
  mourning: false,
});

const withCounters = (state: State, counters: Partial<Record<Counter, number>>): State => ({
  ...state,
  counters: { ...state.counters, ...counters },
});

/** A one-use trait is not among the boons, so it is marked as used for the movie. */
export const spentKey = (boon: string): string => `spent ${boon}`;

export function replay(baseline: State, rows: readonly Row[]): State {
  return rows.reduce(replayRow, baseline);
}

export function replayRow(state: State, row: Row): State {
  if (row.undone) return state;
  return (row.changes ?? []).reduce(
    (next, change, index) => apply(next, change, `${row.id}~${index}`),
    state,
  );
}

function apply(state: State, change: Change, id: string): State {
  switch (change.op) {
    case "add":
      return add(state, change);
    case "boon":
      return gain(state, { id, source: change.source, effect: change.effect, against: change.against });
    case "spend": {
      const boons = state.boons.filter((boon) => boon.id !== change.boon);
      if (boons.length < state.boons.length) return { ...state, boons };
      return { ...state, uses: { ...state.uses, [spentKey(change.boon)]: "movie" } };
    }
    case "toggle": {
      const others = state.switchedOn.filter((boon) => boon !== change.boon);
      return { ...state, switchedOn: change.on ? [...others, change.boon] : others };
    }
    case "hold": {
      const { gained, spent, lasts } = state.holds[change.move] ?? {
        gained: 0,
        spent: 0,
        lasts: change.lasts,
      };
      const pool =
        change.amount < 0
          ? { gained, spent: spent - change.amount, lasts }
          : { gained: gained + change.amount, spent, lasts: gained > 0 ? lasts : change.lasts };
      return { ...state, holds: { ...state.holds, [change.move]: pool } };
    }
    case "regain": {
      const pool = state.holds[change.move] ?? { gained: 0, spent: 0, lasts: "movie" };
      return {
        ...state,
        holds: { ...state.holds, [change.move]: { ...pool, spent: pool.spent - change.amount } },
      };
    }
    case "use":
      return { ...state, uses: { ...state.uses, [change.key]: change.span } };
    case "exhaust":
      return { ...state, exhausted: [...state.exhausted, change.move] };
    case "raise":
      return { ...state, raises: [...state.raises, change.stat] };
    case "open-death":
      return { ...state, deathOpen: true };
    case "spare":
      return { ...state, deathOpen: false };
    case "die":
      return { ...state, dead: true };
    case "mourn":
      return { ...state, mourning: true };
    case "end":
      return end(state, change.span);
    case "item":
      return state;
  }
}

function add(state: State, addition: Addition): State {
  const { counter, amount, max = Infinity } = addition;
  const sum = state.counters[counter] + amount;
  switch (counter) {
    case "harm":
      return addHarm(state, addition);
    case "xp":
      return addXp(state, addition);
    case "camaraderie":
      return addCamaraderie(state, amount);
    case "improvements":
      // Below 0 it is owed: it was spent, and then the XP behind it was taken back.
      return withCounters(state, { improvements: sum });
    default:
      return withCounters(state, { [counter]: clamp(sum, 0, max) });
  }
}

/** A standing effect that hangs on a question does not stack with itself: earned again, it takes the new amount. */
function gain(state: State, boon: OngoingEffect): State {
  const { ask, once, dormant } = boon.effect;
  const gist = ({ source, against, effect }: OngoingEffect): object => ({
    ...effect,
    source,
    against,
    amount: 0,
  });
  const earlier = ask && !once && !dormant && state.boons.find((held) => isEqual(gist(held), gist(boon)));
  if (!earlier) return { ...state, boons: [...state.boons, boon] };
  // It keeps its id, by which it is switched on.
  return { ...state, boons: state.boons.map((held) => (held === earlier ? { ...boon, id: held.id } : held)) };
}

function end(state: State, span: Duration): State {
  if (span === "movie") {
    const wiped = Object.fromEntries([...TRACKS, "ticks"].map((counter) => [counter, 0]));
    return { ...baselineState({ ...state.counters, ...wiped }, state.movieIndex + 1), raises: state.raises };
  }
  const isOver = (lasts: Duration): boolean => DURATIONS.indexOf(lasts) <= DURATIONS.indexOf(span);
  const isAsleep = (boon: OngoingEffect): boolean =>
    boon.effect.dormant && !state.switchedOn.includes(boon.id);
  return {
    ...state,
    boons: state.boons.filter((boon) => !isOver(boon.effect.lasts) || isAsleep(boon)),
    switchedOn: [],
    holds: omitBy(state.holds, (pool) => isOver(pool.lasts)) as State["holds"],
    uses: omitBy(state.uses, isOver) as State["uses"],
  };
}
