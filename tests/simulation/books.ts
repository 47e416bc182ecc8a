// What each sheet should show, worked out a second time from the rulebook and from the entries that crossed the wire.
//
// The books do not believe an entry's own date. They are told in which movie and scene its writer took themselves to
// be, and go by that. They never compact either, so a baseline that the system gets wrong shows as a difference.

import { isDeepStrictEqual } from "node:util";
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

/** The numbers that last for one movie or story. */
export const CLEARED_AT_THE_END = ["harm", "wounds", "stress", "ticks"];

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

/** Nobody owes a hidden debt: a count that two crossing writes have overdrawn stops at 0. */
export const asShown = (numbers: Numbers): Numbers =>
  "improvements" in numbers ? { ...numbers, improvements: Math.max(0, numbers.improvements) } : numbers;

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
  /** The castmate whose next hit its holder will take. */
  protects?: string;
}

export const changesOf = ({ changes = [], hits = {} }: Source): Source[] => [
  ...changes,
  ...Object.values<Source>(hits).flatMap((hit) => hit.changes ?? []),
];

/** What a story notes besides its endings is never final to the books. */
const sceneEndedBy = ({ changes = [] }: Source): number => changes[0]?.scene ?? Infinity;

const isWrap = ({ changes = [] }: Source): boolean => changes.some(({ op }: Source) => op === "end");

/** What a star's entries come to, from first to last. */
interface Fate {
  numbers: Numbers;
  isDeathOpen: boolean;
  /** How many ticks a full track has cost a Lead in this movie. */
  ticksWiped: number;
  paidEvenings: string[];
}

function enter(fate: Fate, { op, counter, amount, whenFull, paysFor }: Source): void {
  const { numbers } = fate;
  if (op === "end") for (const name of CLEARED_AT_THE_END) numbers[name] = 0;
  if (op === "end") Object.assign(fate, { ticksWiped: 0, paidEvenings: [] });
  if (op === "end" || op === "spare") fate.isDeathOpen = false;
  if (op === "open-death") fate.isDeathOpen = true;
  // One Director may end an evening just as another wraps, and it is paid once.
  if (op !== "add" || fate.paidEvenings.includes(paysFor)) return;
  if (paysFor) fate.paidEvenings.push(paysFor);
  const [least, most] = RANGES[counter];
  // Improvements are counted, so the order in which they were earned and spent does not matter.
  numbers[counter] = Math.max(counter === "improvements" ? -Infinity : least, numbers[counter] + amount);
  while (numbers.xp >= 5) [numbers.xp, numbers.improvements] = [numbers.xp - 5, numbers.improvements + 1];
  numbers[counter] = Math.min(most, numbers[counter]);
  if (counter !== "harm" || amount <= 0 || numbers.harm < 5) return;
  if (whenFull === "open-death") fate.isDeathOpen = true;
  if (whenFull !== "wipe-ticks") return;
  fate.ticksWiped += numbers.ticks;
  Object.assign(numbers, { harm: 4, ticks: 0 });
}

const gainsIn = ({ id: entry, entry: { changes = [] }, time }: Line): (Held & { time: Time })[] =>
  (changes as Source[]).flatMap(({ op, id, source, effect, protects }, index) =>
    op === "gain" ? [{ id: id ?? `${entry}~${index}`, entry, source, effect, protects, time }] : [],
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
  readonly #wrapsBefore: number;
  #lines = new Map<string, Line>();
  /** The ids of the entries that the system has added into the baseline, and deleted. */
  readonly compacted = new Set<string>();
  #standing: Line[] | undefined;
  #fate: Fate | undefined;

  constructor(opening: Numbers, wrapsBefore = 0) {
    this.#opening = opening;
    this.#wrapsBefore = wrapsBefore;
  }

  /** These books as they would be with these patches, by entry. */
  supposing(log: [string, Source][], now = NO_TIME): Account {
    const trial = new Account(this.#opening, this.#wrapsBefore);
    trial.#lines = new Map(this.#lines);
    for (const [id, patch] of log) trial.record(id, patch, now);
    return trial;
  }

  /** The patch that would give the receipt of a hit another amount. */
  correction(id: string, amount: number): Source {
    const corrected = (change: Source) => (change.op === "add" ? { ...change, amount } : change);
    return { changes: this.#lines.get(id)!.entry.changes.map(corrected) };
  }

  redate(id: string, time: Time): void {
    this.#lines.set(id, { ...this.#lines.get(id)!, time });
    this.#standing = this.#fate = undefined;
  }

  /** An edit between two movies belongs to the next one's first scene, and becomes final with that scene. */
  goOnTo(movie: string): void {
    const { era } = this;
    for (const { id, entry, time } of this.#lines.values())
      if (entry.why === "byHand" && time.era === era) this.redate(id, { movie, scene: 0, era });
  }

  /** The ids of the effects that entries give in this movie, whether or not they are still held. */
  get given(): string[] {
    return this.#changes("gain")
      .flatMap(gainsIn)
      .map(({ id }) => id);
  }

  get spent(): string[] {
    return this.#changes("spend").map(({ change }) => change.id);
  }

  /** Whether a write would change what an entry has done. */
  isAlteredBy(id: string, patch: Source | null): boolean {
    const { entry } = this.#lines.get(id)!;
    const differs = (field: string) => field in patch! && !isDeepStrictEqual(patch![field], entry[field]);
    return patch === null || ["undone", "changes", "damage"].some(differs);
  }

  record(id: string, patch: Source, now: Time): void {
    // Compacting frees an id, and a later movie may use it again for something else.
    const earlier = this.#lines.get(id);
    if (earlier && "seq" in patch && this.compacted.delete(id)) {
      const kept = `${id} in movie ${earlier.time.era}`;
      this.#lines.set(kept, { ...earlier, id: kept }).delete(id);
    }
    const { entry = {}, time = now } = this.#lines.get(id) ?? {};
    const hits = { ...entry.hits };
    for (const [key, hit] of Object.entries<Source>(patch.hits ?? {})) hits[key] = { ...hits[key], ...hit };
    // Only a whole entry has a `seq`. An Undo or an edit leaves the date alone.
    this.#lines.set(id, { id, entry: { ...entry, ...patch, hits }, time: "seq" in patch ? now : time });
    this.#standing = this.#fate = undefined;
  }

  /** Oldest first. Whatever was done before its writer heard of a wrap comes before that wrap. */
  get standing(): Line[] {
    return (this.#standing ??= sortBy(
      [...this.#lines.values()].filter(({ entry }) => !entry.undone),
      [({ time }) => time.era, ({ entry }) => Number(isWrap(entry)), ({ entry }) => entry.seq ?? 0, "id"],
    ));
  }

  timeOf(id: string): Time | undefined {
    const line = this.#lines.get(id);
    // A wrap is final only with its whole movie, even if a Cut! and a card have crossed it.
    return line && isWrap(line.entry) && line.time.movie !== STORY
      ? { ...line.time, scene: Infinity }
      : line?.time;
  }

  get wraps(): number {
    return this.#wrapsBefore + this.standing.filter(({ entry }) => isWrap(entry)).length;
  }

  get era(): number {
    return [...this.#lines.values()].filter(({ entry }) => isWrap(entry)).length;
  }

  get fate(): Fate {
    if (this.#fate) return this.#fate;
    const fate: Fate = { numbers: { ...this.#opening }, isDeathOpen: false, ticksWiped: 0, paidEvenings: [] };
    for (const { entry } of this.standing) for (const change of entry.changes ?? []) enter(fate, change);
    return (this.#fate = fate);
  }

  /** Improvements are below 0 here if two writes crossed, though no sheet may show that. */
  get numbers(): Numbers {
    return this.fate.numbers;
  }

  /** Whether an entry is from before the last wrap that stands. */
  isWrappedAway(id: string): boolean {
    const place = this.standing.findIndex((line) => line.id === id);
    return place >= 0 && place < this.standing.findLastIndex(({ entry }) => isWrap(entry));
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
    const ids = this.spent;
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

  /** By move: the holds that moves have given, and those spent less those given back by hand. */
  holds(isOver: IsOver): Record<string, { earned: number; spent: number }> {
    const holds: ReturnType<Account["holds"]> = {};
    for (const { change, time } of this.#changes("hold", "regain")) {
      if (change.move === HELD_FOR_A_SCENE && isOver(time, "scene")) continue;
      const count = (holds[change.move] ??= { earned: 0, spent: 0 });
      if (change.op === "hold" && change.amount > 0) count.earned += change.amount;
      else count.spent -= change.amount;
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
    for (const { _id, system } of actors) this.accounts.set(`Actor.${_id}`, new Account(numbersOf(system)));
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
        this.of(STORY).record(id, entry, { ...NO_TIME, movie: STORY, scene: sceneEndedBy(entry) });
    if (type !== "Actor" || action === "delete") return;
    for (const { _id, system } of data) {
      const uuid = `Actor.${_id}`;
      if (action === "create") {
        this.accounts.set(uuid, new Account(numbersOf(system)));
        continue;
      }
      for (const [id, patch] of Object.entries<Source>(system?.log ?? {})) {
        if (id.startsWith("-=")) this.of(uuid).compacted.add(id.slice(2));
        // Compacting deletes entries, and empties those that it has to keep.
        if (id.startsWith("-=") || ("movieIndex" in system && !("seq" in patch))) continue;
        const time = times[uuid] ?? { ...(times[patch.from] ?? NO_TIME), era: 0 };
        this.of(uuid).record(id, patch, time);
      }
    }
  }
}
