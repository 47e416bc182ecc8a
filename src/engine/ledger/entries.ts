import type { Counter, Duration, Stat } from "../schema/constants.ts";
import type { Gear } from "../schema/content.ts";
import type { LastingEffect } from "../schema/effect.ts";
import type { Move } from "../schema/move.ts";

/**
 * Foundry has no increment, so two writers of one total lose a point. Each actor keeps a ledger instead:
 * a writer adds only its own key, and every number is worked out from the entries.
 */
export type Ledger = Readonly<Record<string, Partial<Entry>>>;

export interface Entry {
  readonly seq: number;
  /** A move's name, or what a user typed. */
  readonly reason: string;
  /** A key under `AMW.Why`, for the system's own reasons. */
  readonly why: string;
  /** Whose card it came from, if not the actor's own. */
  readonly by: string;
  /** The uuid of the actor whose entry this one follows from, and is undone with. */
  readonly from: string;
  readonly changes: readonly Change[];
  /** Only ever written as `true`, so that a late repeat of the entry cannot revive it. */
  readonly undone: true;
  /** The castmate chosen for a card's step. */
  readonly choice: string;
  /** Which take of a card's step it answers, if not the first. */
  readonly take: number;
  /** Written on an unlinked token, not inherited from its base actor. */
  readonly onToken: true;
  readonly aim: Aim;
  readonly sum: Sum;
  /** The one-use bonuses behind a hit, kept with a victim whose player may not own the attacker. */
  readonly spends: { readonly uuid: string; readonly boons: readonly string[] };
}

/** A change carries all that its rule needs, so that replaying it later gives the same result. */
export type Change =
  | Addition
  | { readonly op: "boon"; readonly source: string; readonly effect: LastingEffect; readonly against: string }
  | { readonly op: "spend"; readonly boon: string }
  | { readonly op: "toggle"; readonly boon: string; readonly on: boolean }
  | { readonly op: "hold"; readonly move: string; readonly amount: number; readonly lasts: Duration }
  | { readonly op: "regain"; readonly move: string; readonly amount: number }
  | { readonly op: "use"; readonly key: string; readonly span: Duration }
  | { readonly op: "exhaust"; readonly move: string }
  | { readonly op: "raise"; readonly stat: Stat }
  | { readonly op: "item"; readonly name: string }
  | { readonly op: "open-death" | "spare" | "die" }
  /** On a Movie: a star died in it and has since left the cast. */
  | { readonly op: "mourn" }
  | { readonly op: "end"; readonly span: Duration };

export interface Addition {
  readonly op: "add";
  readonly counter: Counter;
  readonly amount: number;
  /** The length of a track. */
  readonly max?: number;
  /** What filling the harm track does. */
  readonly whenFull?: "wipe-ticks" | "open-death";
  /** XP beyond an improvement is lost. */
  readonly noCarry?: boolean;
}

/** What the table has changed on a hit's line. */
export interface Aim {
  readonly targets?: readonly string[];
  readonly weapon?: string;
  readonly base?: number | null;
  readonly switches?: Readonly<Record<string, boolean>>;
}

/** One named number of a roll or a hit: `label` is content, `why` a key under `AMW.Term`. */
export interface Term {
  readonly label: string;
  readonly why: string;
  readonly amount: number;
}

/** A hit as it was applied. `basis` shows whether its line has changed since. */
export interface Sum {
  readonly terms: readonly Term[];
  readonly total: number;
  readonly basis: string;
}

export type Grant = { readonly lapses: boolean } & (
  { readonly type: "gear"; readonly content: Gear } | { readonly type: "move"; readonly content: Move }
);

/** One key of one actor's ledger, with any items that come with it. */
export interface Write {
  readonly uuid: string;
  readonly id: string;
  readonly entry: Partial<Omit<Entry, "seq">>;
  readonly grants?: readonly Grant[];
}

export interface Row extends Partial<Entry> {
  readonly id: string;
  readonly seq: number;
}

/** Oldest first, in the same order on every client. */
export function rowsOf(ledger: Ledger): Row[] {
  return Object.entries(ledger)
    .map(([id, entry]) => ({ ...entry, id, seq: entry.seq ?? 0 }))
    .sort((a, b) => a.seq - b.seq || (a.id < b.id ? -1 : 1));
}

export const highestSeq = (ledger: Ledger): number =>
  Object.values(ledger).reduce((highest, entry) => Math.max(highest, entry.seq ?? 0), 0);

export const isLive = (entry: Partial<Entry> | undefined): entry is Partial<Entry> =>
  entry !== undefined && !entry.undone;

export interface Attempt {
  readonly id: string;
  readonly take: number;
  readonly live: boolean;
  readonly undone: boolean;
}

/**
 * What a step does to others is filed under its first take, whichever take it answers. An Apply that crosses
 * an Undo on the way then fills the same receipt as the next take's would, and cannot count beside it.
 */
export const firstAttempt = (id: string): string => id.replace(/_\d+$/, "_0");

/** An undone entry keeps its id, so the next try at the same thing takes the next number. */
export function currentAttempt(ledger: Ledger, key: string): Attempt {
  let take = 0;
  while (ledger[`${key}_${take}`]?.undone) take += 1;
  const id = `${key}_${take}`;
  return { id, take, live: id in ledger, undone: take > 0 && !(id in ledger) };
}

/** The keys to send for one actor's writes. New entries go after all that this client has seen. */
export function patchFor(ledger: Ledger, writes: readonly Write[]): Record<string, Partial<Entry>> {
  let seq = highestSeq(ledger);
  return Object.fromEntries(
    writes.map(({ id, entry }) => [id, id in ledger ? entry : { ...entry, seq: ++seq }]),
  );
}

export const undoing = (uuid: string, id: string): Write => ({ uuid, id, entry: { undone: true } });

/** Ends an actor's movie or story, and with it all that they had for that long. */
export const END_OF_MOVIE: Change = { op: "end", span: "movie" };
