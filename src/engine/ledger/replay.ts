// Turns a ledger into an actor's state, one change after another. What has lapsed is passed over: a bonus that
// was gained in scene 3 is never gained at all once scene 3 has ended. Counters never lapse.

import { isEqual, zipObject } from "es-toolkit";
import { COUNTERS, TRACKS, type Counter, type Duration, type Stat } from "../schema/constants.ts";
import type { OngoingEffect, Change, Gain } from "./change.ts";
import { addToCounter, type Counts } from "./counters.ts";
import type { Row, StoredEntry, SceneDate } from "./entries.ts";
import { effectId } from "./ids.ts";
import { endsWithin, type IsOver } from "./scenes.ts";

interface HoldCount {
  readonly gained: number;
  readonly spent: number;
  readonly lasts: Duration;
}

export interface State extends Counts {
  /** How many of this actor's movies or stories have ended. Cards and items of an earlier one have lapsed. */
  readonly movieIndex: number;
  readonly effects: readonly OngoingEffect[];
  /** The ids of effects that were used up. A move's trait is not among `effects`, but can be here. */
  readonly spent: readonly string[];
  readonly switchedOn: readonly string[];
  readonly holds: Readonly<Record<string, HoldCount>>;
  readonly uses: Readonly<Record<string, Duration>>;
  readonly exhausted: readonly string[];
  readonly raises: readonly Stat[];
  /** The ids of the evenings of this movie that have been paid. */
  readonly paidFor: readonly string[];
  readonly dead: boolean;
  /** On a Movie: a star died in it and has since left the cast. */
  readonly mourning: boolean;
}

const ZEROES = zipObject(
  COUNTERS,
  COUNTERS.map(() => 0),
);

export const baselineState = (counters: Partial<Record<Counter, number>> = {}, movieIndex = 0): State => ({
  counters: { ...ZEROES, ...counters },
  movieIndex,
  effects: [],
  spent: [],
  switchedOn: [],
  holds: {},
  uses: {},
  exhausted: [],
  raises: [],
  paidFor: [],
  wipes: [],
  deathOpen: false,
  dead: false,
  mourning: false,
});

const NOTHING_LAPSES: IsOver = () => false;

/** A hit's changes are what it costs its attacker. What it does to a victim is in the victim's own ledger. */
export const changesIn = ({ changes = [], hits }: StoredEntry): readonly Change[] =>
  hits ? [...changes, ...Object.values(hits).flatMap((hit) => hit.changes)] : changes;

export function replayRow(state: State, row: Row, isOver = NOTHING_LAPSES): State {
  if (row.undone) return state;
  const isPast = (duration: Duration): boolean => isOver(row.when, duration);
  return changesIn(row).reduce((next, change, index) => {
    if (change.op !== "gain") return apply(next, change, isPast);
    const { id = effectId(row.id, index), source, effect, against, protects } = change;
    // A dormant effect's time starts only when it is switched on.
    if (!effect.dormant && isPast(effect.lasts)) return next;
    return gain(next, {
      id,
      source,
      effect,
      against,
      ...(row.card && { card: row.card }),
      ...(protects && { protects }),
    });
  }, state);
}

export function replay(baseline: State, rows: readonly Row[], isOver = NOTHING_LAPSES): State {
  const state = rows.reduce((next, row) => replayRow(next, row, isOver), baseline);
  if (state.switchedOn.length === 0) return state;
  // A switch goes off when the scene in which it was last set ends. A dormant effect that was on has then had its time.
  const lastSet = (id: string): SceneDate | undefined =>
    rows.findLast(
      (row) => !row.undone && changesIn(row).some((each) => each.op === "toggle" && each.id === id),
    )?.when;
  const hasRunOut = ({ id, effect }: OngoingEffect): boolean =>
    effect.dormant && state.switchedOn.includes(id) && isOver(lastSet(id), effect.lasts);
  return {
    ...state,
    effects: state.effects.filter((ongoing) => !hasRunOut(ongoing)),
    switchedOn: state.switchedOn.filter((id) => !isOver(lastSet(id), "scene")),
  };
}

function apply(state: State, change: Exclude<Change, Gain>, isPast: (duration: Duration) => boolean): State {
  switch (change.op) {
    case "add": {
      const { paysFor } = change;
      if (!paysFor) return addToCounter(state, change);
      // One Director can end the evening just as another wraps. Each pays for it, in an entry that is undone by itself.
      return state.paidFor.includes(paysFor)
        ? state
        : addToCounter({ ...state, paidFor: [...state.paidFor, paysFor] }, change);
    }
    case "spend":
      return {
        ...state,
        effects: state.effects.filter(({ id }) => id !== change.id),
        spent: [...state.spent, change.id],
      };
    case "toggle": {
      const others = state.switchedOn.filter((id) => id !== change.id);
      return { ...state, switchedOn: change.on ? [...others, change.id] : others };
    }
    case "hold":
    case "regain":
      return {
        ...state,
        holds: { ...state.holds, [change.move]: countHold(state.holds[change.move], change, isPast) },
      };
    case "use":
      return isPast(change.duration)
        ? state
        : { ...state, uses: { ...state.uses, [change.key]: change.duration } };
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
    case "revive":
      return { ...state, dead: false, deathOpen: false };
    case "mourn":
      return { ...state, mourning: true };
    case "end":
      return end(state, change.duration);
    case "cut":
    case "owe":
    case "item":
      return state;
  }
}

/** Holds last as long as the first one that was gained, and what was spent of them is forgotten with them. */
function countHold(
  count: HoldCount = { gained: 0, spent: 0, lasts: "movie" },
  change: Extract<Change, { op: "hold" | "regain" }>,
  isPast: (duration: Duration) => boolean,
): HoldCount {
  const isGain = change.op === "hold" && change.amount >= 0;
  const { lasts: own = "movie" } = change;
  // A hold that was spent or given by hand has its own time, since the roll behind it may have been struck.
  const lasts = count.gained === 0 && (isGain || endsWithin(own, count.lasts)) ? own : count.lasts;
  if (isPast(lasts)) return { ...count, lasts };
  return isGain
    ? { ...count, lasts, gained: count.gained + change.amount }
    : { ...count, spent: count.spent - change.amount };
}

/**
 * An effect does not stack with one of the same id, nor a standing effect that hangs on a question with itself.
 * Gained again, it takes the new amount.
 */
function gain(state: State, gained: OngoingEffect): State {
  if (state.spent.includes(gained.id)) return state;
  const { ask, once, dormant } = gained.effect;
  const gist = ({ source, against, effect }: OngoingEffect): unknown => ({
    ...effect,
    source,
    against,
    amount: 0,
  });
  const earlier = state.effects.find(
    (held) => held.id === gained.id || (ask && !once && !dormant && isEqual(gist(held), gist(gained))),
  );
  if (!earlier) return { ...state, effects: [...state.effects, gained] };
  // It keeps its id, by which it is switched on.
  return {
    ...state,
    effects: state.effects.map((held) => (held === earlier ? { ...gained, id: held.id } : held)),
  };
}

function end(state: State, duration: Duration): State {
  if (duration === "movie") {
    const wiped = Object.fromEntries([...TRACKS, "ticks"].map((counter) => [counter, 0]));
    return { ...baselineState({ ...state.counters, ...wiped }, state.movieIndex + 1), raises: state.raises };
  }
  const isAsleep = ({ id, effect }: OngoingEffect): boolean =>
    effect.dormant && !state.switchedOn.includes(id);
  return {
    ...state,
    effects: state.effects.filter(
      (ongoing) => !endsWithin(ongoing.effect.lasts, duration) || isAsleep(ongoing),
    ),
    switchedOn: [],
    holds: Object.fromEntries(
      Object.entries(state.holds).filter(([, { lasts }]) => !endsWithin(lasts, duration)),
    ),
    uses: Object.fromEntries(Object.entries(state.uses).filter(([, lasts]) => !endsWithin(lasts, duration))),
  };
}
