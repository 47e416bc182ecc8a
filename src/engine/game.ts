import type { HouseRules } from "./house-rules.ts";
import type { Addition, Change } from "./ledger/change.ts";
import type { Counter, Duration, GameId, Quality, Stat, Status, Track } from "./schema/constants.ts";
import type { ContentType } from "./schema/content.ts";
import type { LastingEffect } from "./schema/effect.ts";

/** How one game turns harm into changes. The engine works out the amount, and leaves its meaning to this. */
export interface HarmRule {
  /** What filling the harm track does to this actor, if anything. */
  whenFull(actor: { side: Side; hasLeadRules: boolean }): Addition["whenFull"];
  /** All that follows from a hit. `marks` is the change that marks its amount on the victim's track. */
  changesFor(
    victim: { kind: string },
    hit: { marks: Addition; isDeadly: boolean; isByLead: boolean },
  ): Change[];
  /** Whether a hit kills a mook who is not on set, in a game that counts its dead. */
  killsMook?(hit: { total: number; qualities: readonly Quality[] }): boolean;
  /** The XP that a player's character is paid for dying. */
  readonly xpOnDeath: number;
}

/**
 * All that the engine knows of a game. The engine imports no game: each actor's snapshot carries its game's
 * definition, so both games' actors can stand in one world.
 */
export interface GameDefinition {
  readonly id: GameId;
  readonly stats: readonly Stat[];
  /** The track that a hit marks. */
  readonly harmTrack: Track;
  readonly harmRule: HarmRule;
  /** The numbers of a player's character that the strip shows to everyone, whatever their rights on the sheet. */
  readonly publicCounters: readonly Counter[];
  /** The weapon qualities that change a hit's result, which the table can switch on any attack. */
  readonly hitQualities: readonly Quality[];
  /** What a foe who has no sheet deals. */
  readonly namelessFoeHarm: number;
  /** Statuses that change rolls for as long as they are marked. */
  readonly statusEffects: Readonly<Partial<Record<Status, LastingEffect>>>;
  /** How long an unspent forward lasts. */
  readonly forwardLasts: Duration;
  /** What each of the cast is paid at the end of an evening. */
  readonly xpPerSession: number;

  /** Each actor type, with the side that it is on. A production is what the cast shares: a Movie, or a story. */
  readonly actorTypes: Readonly<Record<string, Side>>;
  /** The foe type that an effect "against the villain" means, or "" if the game has none. */
  readonly villainType: string;
  /** The item types that a user may create. */
  readonly itemTypes: readonly string[];
  readonly houseRules: readonly (keyof HouseRules)[];
  /** Pack names, without the system's id. */
  readonly packs: {
    /** The moves that every player's character starts with. */
    readonly startingMoves: string;
    /** Every pack of moves that an effect may name. */
    readonly moves: readonly string[];
    readonly reference: string;
  };

  /** Its record gives whole names, says who was present in every scene, and has no flourishes. */
  readonly hasPlainRecord: boolean;
  /** The root of the strings that take the place of the usual ones, which are under `AMW`. */
  readonly textRoot: string;
  /** The CSS classes that give its windows and cards their look. */
  readonly classes: readonly string[];
  /** What the workshop can make for it. */
  readonly contentTypes: readonly ContentType[];
  /** By the name of a content field: the choices that mean something in this game alone. */
  readonly ownChoices: Readonly<Record<string, readonly string[]>>;
}

export type Side = "player" | "foe" | "production";

/** The actor type that players play. */
export const playerTypeOf = ({ actorTypes }: GameDefinition): string =>
  Object.keys(actorTypes).find((type) => actorTypes[type] === "player") ?? "";
