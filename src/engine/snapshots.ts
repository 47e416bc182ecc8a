import { cloneDeep, mapValues, mergeWith, omitBy } from "es-toolkit";
import type { GameDefinition, Side } from "./game.ts";
import type { HouseRules } from "./house-rules.ts";
import { patchFor, rowsOf, type Entry, type Ledger, type Write } from "./ledger/entries.ts";
import { replay, type State } from "./ledger/replay.ts";
import type { Stat, Track } from "./schema/constants.ts";
import type { Gear } from "./schema/content.ts";
import type { Move } from "./schema/move.ts";

export type CarriedGear = Gear & { readonly id: string };

/** What the rules know of any actor, the Movie included. It is plain data, read at one instant. */
export interface ActorSnapshot {
  readonly uuid: string;
  readonly name: string;
  readonly game: GameDefinition;
  /** Its actor type. */
  readonly kind: string;
  readonly side: Side;
  /** The uuid of the Movie or story that it acts in, or "" if there is none. */
  readonly production: string;
  /** On a production: the uuids of the players' characters who are in it, in seating order. */
  readonly cast: readonly string[];
  /** On a production: it has been wrapped, and nothing changes it any more. */
  readonly isFinished: boolean;
  /** Whether this client's user may write it. */
  readonly owned: boolean;
  readonly ledger: Ledger;
  readonly baseline: State;
  readonly state: State;
  readonly baseStats: Readonly<Partial<Record<Stat, number>>>;
  readonly primaryStat: Stat | null;
  readonly highlight: Stat | null;
  readonly castAsLead: boolean;
  readonly moves: readonly Move[];
  readonly gear: readonly CarriedGear[];
  /** The id of the weapon to reach for first. */
  readonly inHand: string;
  readonly tracks: Readonly<Partial<Record<Track, number>>>;
  readonly armor: number;
  /** A foe's harm or a damage rating. A star's comes from gear. */
  readonly attack: number | null;
}

/** An actor with no stats, moves, gear or tracks. */
export const BLANK_PROFILE = {
  cast: [],
  isFinished: false,
  baseStats: {},
  primaryStat: null,
  highlight: null,
  castAsLead: false,
  moves: [],
  gear: [],
  inHand: "",
  tracks: {},
  armor: 0,
  attack: null,
} as const;

/** The whole world as the rules see it, at one instant. */
export interface WorldSnapshot {
  readonly rules: HouseRules;
  readonly find: (uuid: string) => ActorSnapshot | undefined;
}

const withLedger = (actor: ActorSnapshot, ledger: Ledger): ActorSnapshot => ({
  ...actor,
  ledger,
  state: replay(actor.baseline, rowsOf(ledger)),
});

function mapWorld(world: WorldSnapshot, change: (actor: ActorSnapshot) => ActorSnapshot): WorldSnapshot {
  const known = new Map<string, ActorSnapshot>();
  const changed = (actor: ActorSnapshot): ActorSnapshot => {
    const result = known.get(actor.uuid) ?? change(actor);
    known.set(actor.uuid, result);
    return result;
  };
  return {
    ...world,
    find: (uuid) => {
      const found = world.find(uuid);
      return found && changed(found);
    },
  };
}

/** The table as it would be had no entry whose id begins like this been written. */
export const withoutEntries = (world: WorldSnapshot, prefix: string): WorldSnapshot =>
  mapWorld(world, (actor) => {
    const isMeant = (id: string): boolean => id.startsWith(prefix);
    if (!Object.keys(actor.ledger).some(isMeant)) return actor;
    return withLedger(actor, omitBy(actor.ledger, (_, id) => isMeant(id)) as Ledger);
  });

/** As Foundry merges an update: objects key by key, and arrays whole. */
export function patched(ledger: Ledger, patch: Readonly<Record<string, Partial<Entry>>>): Ledger {
  const arraysWhole = (_: unknown, value: unknown): unknown => (Array.isArray(value) ? value : undefined);
  const entries = mapValues(patch, (entry, id) => mergeWith(cloneDeep(ledger[id] ?? {}), entry, arraysWhole));
  return { ...ledger, ...entries };
}

/** The table as it will be once these writes have landed, items aside. */
export const afterWrites = (world: WorldSnapshot, writes: readonly Write[]): WorldSnapshot =>
  mapWorld(world, (actor) => {
    const own = writes.filter((write) => write.uuid === actor.uuid);
    if (own.length === 0) return actor;
    return withLedger(actor, patched(actor.ledger, patchFor(actor.ledger, own)));
  });

/** What was had for one movie lapses when it ends, and comes back if the wrap is taken back. */
export const lastsInto = (movieIndex: number | null, state: State): boolean =>
  movieIndex === null || movieIndex === state.movieIndex;

/** An Assistant Director's role lasts only while the death does. */
export const isMoveActive = (held: { movieIndex: number | null; content: Move }, state: State): boolean =>
  lastsInto(held.movieIndex, state) && (state.dead || held.content.category !== "assistant");

export const moveOf = (actor: ActorSnapshot, slug: string): Move | undefined =>
  actor.moves.find((move) => move.slug === slug);

export const productionOf = (actor: ActorSnapshot, world: WorldSnapshot): ActorSnapshot | undefined =>
  world.find(actor.production);

/** The players' characters in the production with this uuid. */
export const castOf = (production: string, world: WorldSnapshot): ActorSnapshot[] =>
  world.find(production)?.cast.flatMap((uuid) => world.find(uuid) ?? []) ?? [];

export const castmatesOf = (actor: ActorSnapshot, world: WorldSnapshot): ActorSnapshot[] =>
  castOf(actor.production, world).filter((other) => other.uuid !== actor.uuid);
