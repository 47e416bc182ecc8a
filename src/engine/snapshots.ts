import { memoize, union } from "es-toolkit";
import type { GameDefinition, Side } from "./game.ts";
import type { HouseRules } from "./house-rules.ts";
import { cardsIn, type CardEntries } from "./ledger/card-entries.ts";
import { rowsOf, type Ledger, type SceneDate, type Write } from "./ledger/entries.ts";
import { patched, patchFor } from "./ledger/patch.ts";
import { replay, type State } from "./ledger/replay.ts";
import { lapseRule, dateIn } from "./ledger/scenes.ts";
import type { Operation, Stat, Track } from "./schema/constants.ts";
import type { Gear } from "./schema/content.ts";
import type { Move } from "./schema/move.ts";

export type CarriedGear = Gear & { readonly id: string };

/** What an Active Effect does to one stat. */
export interface OutsideChange {
  /** The uuid of its Active Effect. */
  readonly uuid: string;
  readonly source: string;
  readonly stat: Stat;
  readonly operation: Operation;
  readonly value: number;
}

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
  /** For someone on set who has no sheet: the Movie and the entry that hold their ledger, and how many they are. */
  readonly storedIn: { readonly uuid: string; readonly id: string; readonly count: number } | null;
  /** The name of the character that a star is playing now, or "". */
  readonly roleName: string;
  /** On a production: the uuids of the players' characters who are in it, in seating order. */
  readonly cast: readonly string[];
  /** On a production that has no set: the others who are in the scene, with their public names. */
  readonly othersPresent?: readonly { readonly uuid: string; readonly name: string }[];
  /** On a production: it has been wrapped, and nothing changes it any more. */
  readonly isFinished: boolean;
  /** Whether this client's user may write it. */
  readonly owned: boolean;
  /** This user owns it only as a Director, and a player plays it. */
  readonly isAnothersToPlay: boolean;
  readonly ledger: Ledger;
  readonly baseline: State;
  readonly state: State;
  readonly baseStats: Readonly<Partial<Record<Stat, number>>>;
  /** What Active Effects do to the stats. */
  readonly outsideChanges: readonly OutsideChange[];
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
  isAnothersToPlay: false,
  storedIn: null,
  roleName: "",
  cast: [],
  isFinished: false,
  baseStats: {},
  outsideChanges: [],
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

export type FindActor = (uuid: string) => ActorSnapshot | undefined;

/** The whole world as the rules see it, at one instant. */
export interface WorldSnapshot {
  readonly rules: HouseRules;
  /** The id of the user who is looking at it. */
  readonly userId: string;
  readonly isDirector: boolean;
  readonly find: FindActor;
  /** The uuids of the actors whose ledgers hold a card, and so may hold an offer or a hit. */
  readonly cardHolders: () => readonly string[];
  /** Where a message stands in the chat log: the later, the higher. One that has been deleted comes before all. */
  readonly postedAt: (message: string) => number;
}

/** An actor's state now: their ledger replayed, less what has lapsed. */
export const currentState = (
  actor: Pick<ActorSnapshot, "baseline" | "ledger" | "side" | "production">,
  find: FindActor,
): State => replay(actor.baseline, rowsOf(actor.ledger), lapseRule(actor, find));

/** The world as it will be once these writes have landed, items aside. */
export function afterWrites(world: WorldSnapshot, writes: readonly Write[]): WorldSnapshot {
  if (writes.length === 0) return world;
  const find = memoize((uuid: string): ActorSnapshot | undefined => {
    const actor = world.find(uuid);
    const own = writes.filter((write) => write.uuid === actor?.uuid);
    if (!actor || own.length === 0) return actor;
    const ledger = patched(actor.ledger, patchFor(actor.ledger, own, dateIn(actor.production, world.find)));
    return { ...actor, ledger, state: currentState({ ...actor, ledger }, world.find) };
  });
  return {
    ...world,
    find,
    cardHolders: () =>
      union(
        world.cardHolders(),
        writes.map(({ uuid }) => uuid),
      ),
  };
}

/**
 * Whether an actor still has an item. `movieIndex` is the one movie for which it was lent, or null if it is theirs for
 * good. So a loan lapses at the wrap, and comes back if the wrap is taken back.
 */
export const lastsInto = (movieIndex: number | null, state: State): boolean =>
  movieIndex === null || movieIndex === state.movieIndex;

/** A crew job lasts only while the death does. */
export const isMoveActive = (held: { movieIndex: number | null; content: Move }, state: State): boolean =>
  lastsInto(held.movieIndex, state) && (state.dead || held.content.category !== "assistant");

/** While a movie runs, people go by their characters' names. */
export const screenName = ({ roleName, name }: Pick<ActorSnapshot, "roleName" | "name">): string =>
  roleName || name;

/** A Director owns everyone, and plays only those who have no player. */
export const isPlayedByUser = ({ owned, isAnothersToPlay }: ActorSnapshot): boolean =>
  owned && !isAnothersToPlay;

export const isVillain = ({ kind, game: { villainType } }: ActorSnapshot): boolean => kind === villainType;

export const moveOf = (actor: ActorSnapshot, slug: string): Move | undefined =>
  actor.moves.find((move) => move.slug === slug);

export const productionOf = (actor: ActorSnapshot, world: WorldSnapshot): ActorSnapshot | undefined =>
  world.find(actor.production);

export const cardHoldersIn = (world: WorldSnapshot): ActorSnapshot[] =>
  world.cardHolders().flatMap((uuid) => world.find(uuid) ?? []);

/** Ask this, and never compare the uuids: a Movie that was imported again is still found by the uuid that it had. */
export const isDatedIn = (when: SceneDate, production: string, world: WorldSnapshot): boolean =>
  world.find(when.production)?.uuid === production;

/** A card, with the actor whose ledger holds it. */
export interface MadeCard {
  readonly holder: ActorSnapshot;
  readonly card: CardEntries;
}

/** All the cards of a Movie or a story, holder by holder, with those that are hidden or struck. */
export const cardsMadeIn = ({ uuid }: ActorSnapshot, world: WorldSnapshot): MadeCard[] =>
  cardHoldersIn(world).flatMap((holder) =>
    [...cardsIn(holder).values()]
      .filter(({ when }) => isDatedIn(when, uuid, world))
      .map((card) => ({ holder, card })),
  );

/** The players' characters in the production with this uuid. */
export const castOf = (production: string, world: WorldSnapshot): ActorSnapshot[] =>
  world.find(production)?.cast.flatMap((uuid) => world.find(uuid) ?? []) ?? [];

export const castmatesOf = (actor: ActorSnapshot, world: WorldSnapshot): ActorSnapshot[] =>
  castOf(actor.production, world).filter((other) => other.uuid !== actor.uuid);
