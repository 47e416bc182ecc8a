// What each sheet should show, worked out a second time from the rulebook and from the entries that crossed the wire.
//
// The books do not believe an entry's own date. They are told in which movie and scene its writer took themselves to
// be, and go by that. They never compact either, so a baseline that the system gets wrong shows as a difference.

import { sortBy, uniqBy } from "es-toolkit";
import type { Source, WriteRequest } from "../host/common/protocol.ts";

export type Numbers = Record<string, number>;

export const RANGES: Record<string, [number, number]> = {
  harm: [0, 5],
  wounds: [0, 5],
  stress: [0, 5],
  discoveries: [0, Infinity],
  xp: [0, 4],
  ticks: [0, Infinity],
  starPower: [0, Infinity],
  improvements: [0, Infinity],
  camaraderie: [-3, 3],
};

/** What a story of The Real Thing goes by. Its ledger is a world setting. */
export const STORY = "story";

/** The one move in play whose holds are gone at Cut! */
const HELD_FOR_A_SCENE = "read-a-person";

/** From a stored `system` or a prepared one. */
export const numbersOf = (system: Source): Numbers =>
  Object.fromEntries(
    Object.keys(RANGES)
      .filter((name) => name in system)
      .map((name) => [name, system[name].value ?? system[name]]),
  );

export interface Time {
  movie: string;
  scene: number;
  /** How many times the star had been wrapped, counting wraps that were taken back. */
  era: number;
}

const NO_TIME: Time = { movie: "", scene: 0, era: 0 };

export type IsOver = (time: Time, lasts: string) => boolean;

interface Line {
  id: string;
  entry: Source;
  time: Time;
}

/** A lasting effect that someone holds. `entry` is the id of the entry that gave it. */
export interface Held {
  id: string;
  entry: string;
  source: string;
  effect: Source;
}

export const changesOf = ({ changes = [], hits = {} }: Source): Source[] => [
  ...changes,
  ...Object.values<Source>(hits).flatMap((hit) => hit.changes ?? []),
];

const isWrap = ({ changes = [] }: Source): boolean => changes.some(({ op }: Source) => op === "end");

function enter(numbers: Numbers, { op, counter, amount, whenFull }: Source): void {
  if (op === "end") Object.assign(numbers, { harm: 0, wounds: 0, stress: 0, ticks: 0 });
  if (op !== "add") return;
  const [least, most] = RANGES[counter];
  numbers[counter] = Math.max(least, numbers[counter] + amount);
  while (numbers.xp >= 5) [numbers.xp, numbers.improvements] = [numbers.xp - 5, numbers.improvements + 1];
  numbers[counter] = Math.min(most, numbers[counter]);
  if (whenFull === "wipe-ticks" && amount > 0 && numbers.harm === 5)
    Object.assign(numbers, { harm: 4, ticks: 0 });
}

const gainsIn = ({ id: entry, entry: { changes = [] }, time }: Line): (Held & { time: Time })[] =>
  (changes as Source[]).flatMap(({ op, id, source, effect }, index) =>
    op === "gain" ? [{ id: id ?? `${entry}~${index}`, entry, source, effect, time }] : [],
  );

/** Undoing something and doing it again gives the same bonus, so one that was spent stays spent. */
function isSameGain(one: Held, other: Held): boolean {
  const origin = ({ entry, source, effect }: Held) =>
    `${entry.replace(/_\d+$/, "")} ${source} ${effect.kind}`;
  return one.id === other.id || (one.entry !== other.entry && origin(one) === origin(other));
}

/** One actor's books. */
export class Account {
  readonly #opening: Numbers;
  readonly #lines = new Map<string, Line>();
  #standing: Line[] | undefined;

  constructor(system: Source) {
    this.#opening = numbersOf(system);
  }

  record(id: string, patch: Source, now: Time): void {
    // Compacting frees an id, and a later movie may use it again for something else.
    const earlier = this.#lines.get(id);
    if (earlier && "seq" in patch && earlier.time.era < now.era) {
      const kept = `${id} in movie ${earlier.time.era}`;
      this.#lines.set(kept, { ...earlier, id: kept }).delete(id);
    }
    const { entry = {}, time = now } = this.#lines.get(id) ?? {};
    const hits = { ...entry.hits };
    for (const [key, hit] of Object.entries<Source>(patch.hits ?? {})) hits[key] = { ...hits[key], ...hit };
    // Only a whole entry has a `seq`. An Undo or an edit leaves the date alone.
    this.#lines.set(id, { id, entry: { ...entry, ...patch, hits }, time: "seq" in patch ? now : time });
    this.#standing = undefined;
  }

  /** Oldest first. Whatever was done before its writer heard of a wrap comes before that wrap. */
  get standing(): Line[] {
    return (this.#standing ??= sortBy(
      [...this.#lines.values()].filter(({ entry }) => !entry.undone),
      [({ time }) => time.era, ({ entry }) => Number(isWrap(entry)), ({ entry }) => entry.seq ?? 0, "id"],
    ));
  }

  timeOf(id: string): Time | undefined {
    return this.#lines.get(id)?.time;
  }

  get wraps(): number {
    return this.standing.filter(({ entry }) => isWrap(entry)).length;
  }

  get era(): number {
    return [...this.#lines.values()].filter(({ entry }) => isWrap(entry)).length;
  }

  get numbers(): Numbers {
    const numbers = { ...this.#opening };
    for (const { entry } of this.standing) for (const change of entry.changes ?? []) enter(numbers, change);
    return numbers;
  }

  /** The changes of one kind since the last wrap. */
  #changes(...ops: string[]): (Line & { change: Source })[] {
    const { standing } = this;
    return standing.slice(standing.findLastIndex(({ entry }) => isWrap(entry)) + 1).flatMap((line) =>
      changesOf(line.entry)
        .filter(({ op }) => ops.includes(op))
        .map((change) => ({ ...line, change })),
    );
  }

  held(isOver: IsOver): Held[] {
    const ids = this.#changes("spend").map(({ change }) => change.id);
    const spent = [...this.#lines.values()].flatMap(gainsIn).filter(({ id }) => ids.includes(id));
    const gains = uniqBy(this.#changes("gain"), ({ id }) => id)
      .flatMap(gainsIn)
      .filter((gain) => !spent.some((other) => isSameGain(gain, other)))
      .filter(({ effect, time }) => effect.dormant || !isOver(time, effect.lasts));
    // A standing bonus that hangs on a question does not stack with itself. Gained again, an effect takes the new amount.
    const gist = ({ id, source, effect }: Held) =>
      effect.ask && !effect.once && !effect.dormant ? `${source} ${effect.ask}` : id;
    return [...new Map(gains.map((gain) => [gist(gain), gain])).values()];
  }

  /** A box that was ticked clears at Cut! */
  isTicked(box: string, isOver: IsOver): boolean {
    const last = this.#changes("toggle").findLast(({ change }) => change.id === box);
    return last !== undefined && last.change.on && !isOver(last.time, "scene");
  }

  /** Holds gained less holds spent, by move, leaving out those that come to 0. */
  holds(isOver: IsOver): Numbers {
    const holds: Numbers = {};
    for (const { change, time } of this.#changes("hold", "regain")) {
      if (change.move === HELD_FOR_A_SCENE && isOver(time, "scene")) continue;
      holds[change.move] = (holds[change.move] ?? 0) + change.amount;
      if (holds[change.move] === 0) delete holds[change.move];
    }
    return holds;
  }

  /** The ids of the entries that have handed out gear in this movie. */
  get prizes(): string[] {
    return this.#changes("item").map(({ id }) => id);
  }
}

export class Books {
  readonly accounts = new Map<string, Account>();

  constructor(actors: Source[]) {
    for (const { _id, system } of actors) this.accounts.set(`Actor.${_id}`, new Account(system));
    this.accounts.set(STORY, new Account({}));
  }

  of(uuid: string): Account {
    return this.accounts.get(uuid)!;
  }

  /** `times` has the time of each star, as the writer knew it. What lands on a foe has its maker's. */
  record({ action, type, data }: WriteRequest, times: Record<string, Time>): void {
    // The story is the only setting that is written during play, and is written whole.
    if (type === "Setting")
      for (const [id, entry] of Object.entries<Source>(JSON.parse(data[0].value)))
        this.of(STORY).record(id, entry, NO_TIME);
    if (type !== "Actor" || action === "delete") return;
    for (const { _id, system } of data) {
      const uuid = `Actor.${_id}`;
      if (action === "create") this.accounts.set(uuid, new Account(system));
      for (const [id, patch] of Object.entries<Source>(system?.log ?? {})) {
        // Compacting deletes entries, and empties those that it has to keep.
        if (id.startsWith("-=") || ("movieIndex" in system && !("seq" in patch))) continue;
        const time = times[uuid] ?? { ...(times[patch.from] ?? NO_TIME), era: 0 };
        this.of(uuid).record(id, patch, time);
      }
    }
  }
}
