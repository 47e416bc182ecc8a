// Foundry has no increment, so two people who write one total at the same moment lose a point between them.
// Each actor keeps a ledger instead. A writer adds only its own key, and every number is worked out by
// replaying the entries in one order. These two entries mean 3 harm, whichever arrives first:
//
//   { "a1": { seq: 1, changes: [{ op: "add", counter: "harm", amount: 2 }] },
//     "b7": { seq: 1, changes: [{ op: "add", counter: "harm", amount: 1 }] } }

import type { AppliedDamage, Guard, Hit, HitBonus, HitLink, HitPatch } from "../hits/hit.ts";
import type { Offer } from "../offers/delivery.ts";
import { perObject } from "../per-object.ts";
import type { CardKind, Counter, Duration, Stat } from "../schema/constants.ts";
import type { Gear } from "../schema/content.ts";
import type { EffectOf, LastingEffect } from "../schema/effect.ts";
import type { Move } from "../schema/move.ts";
import type { Quote, SceneSummary } from "../screenplay/records.ts";
import type { SetMember, SetMemberPatch } from "../set/members.ts";
import type { SceneDate } from "./scenes.ts";

export type Ledger = Readonly<Record<string, Partial<Entry>>>;

export interface Entry {
  /** Its place in the order of replay. Entries with the same number go by id. */
  readonly seq: number;
  /** The scene in which it was written. Whatever in it lasts a scene lapses when that scene ends. */
  readonly when: SceneDate;
  readonly changes: readonly Change[];
  /** Only ever written as `true`, so that a late repeat of the entry cannot bring it back. */
  readonly undone: true;
  /** A move's name, or what a user typed. */
  readonly reason: string;
  /** A key under `AMW.Why`, for the system's own reasons. */
  readonly why: string;
  /** Written on an unlinked token, and not inherited from its base actor. */
  readonly onToken: true;

  /** The key of the card that it belongs to. That key is also the id of the entry that has `posted`. */
  readonly card: string;
  readonly posted: PostedCard;
  /** How many times its step had been undone before. A receipt repeats the number of the step that it answers. */
  readonly attempt: number;
  /** On a pick: which of the card's lists it is from. */
  readonly list: number;
  /** The uuid of the castmate who was chosen for a step. */
  readonly choice: string;
  readonly offers: readonly Offer[];
  /** By their keys, so that two people can edit one hit at once. */
  readonly hits: Readonly<Record<string, Hit>>;
  /** What a pick adds to the hits of its own card. */
  readonly hitBonuses: readonly HitBonus[];
  /** What a reaction takes off the one hit that its card answers. */
  readonly guards: readonly Guard[];

  /** On a receipt: the uuid of the actor who holds the offer or the hit. */
  readonly from: string;
  /** On a receipt: that actor's name, unless the roll was private. */
  readonly by: string;
  /** On the receipt of a hit: the hit as it was applied. */
  readonly damage: AppliedDamage;
  /** On the receipt of a hit: the scene of its card. A death belongs there, however late the hit lands. */
  readonly madeIn: SceneDate;
  /** In the ledger of someone on set: how many of them had come by then. It touches nobody who came later. */
  readonly headcount: number;
  /** In the same: this many of a horde left unharmed. */
  readonly sentAway: number;
  /** On an undone receipt: it was not dismissed, but its hit was aimed at someone else. */
  readonly isMoved: true;

  /** On a Movie: someone who is, or has been, on set. */
  readonly member: SetMember;
  /** On a production: someone was in the scene of this entry, though they may have left before its end. */
  readonly appearance: { readonly uuid: string; readonly name: string };
  /** On a production: the entry by which someone who has a sheet died, or "" if they live after all. */
  readonly death: { readonly uuid: string; readonly name: string; readonly entry: string };
  /** On a Movie's entry that owes the story something: the Director's own words for it. */
  readonly debtWords: string;
  /** On the same: it has happened, and no card says so. */
  readonly isPaidOff: boolean;
  /** On the ending of an evening or a story, or on a debt that is paid off: the entries that it wrote to others. */
  readonly paid: readonly { readonly uuid: string; readonly id: string }[];

  /** On an ending: the line of the scene that follows, such as "EXT. USED CAR LOT, NIGHT". */
  readonly nextLine: string;
  /** On the ending of an evening. */
  readonly cliffhanger: string;
  /** On an ending: what happened in the scene that it ends. */
  readonly summary: SceneSummary;
  /** On the entry that closes a movie. */
  readonly bodyCount: number;
  /** On a production: a line or a moment that is kept for the credits. */
  readonly quote: Quote;
  /** On a card's own entry: what its character said. */
  readonly spoken: string;
  /** On a step of a public card: the words of the title card that it calls for. */
  readonly titleCard: string;
}

/** What must be known of a card even after its chat message has been deleted. */
export interface PostedCard {
  /** The id of its message. Any other message with the same key is a copy, and does nothing. */
  readonly message: string;
  readonly kind: CardKind;
  readonly title: string;
  readonly slug: string;
  /** Whom it is against. This follows the card's attack when that is aimed at someone else. */
  readonly foes: readonly string[];
  /** The ids of the users who may see a hidden roll. Empty for a public one. */
  readonly seenBy: readonly string[];
  readonly isBlind: boolean;
  /** Its effects would give its result away, so they wait until someone who may see it releases them. */
  readonly isWithheld: boolean;
  readonly answers: HitLink | null;
  /** The Director made it. Its actor is only the star that it falls on. */
  readonly isDirectors?: boolean;
  /** For a move that asks with whom: the name that its player has given. */
  readonly partner?: string;
  /** The key of the card that it is a reroll of, or "". */
  readonly replaces: string;
  /** The total of a 10+ that was rolled in public, for the credits. */
  readonly strongTotal: number | null;
  /** The lists from which its player has to pick, such as Injuries. */
  readonly required: readonly { readonly list: number; readonly label: string; readonly count: number }[];
}

/** A change carries all that its rule needs, so that replaying it later gives the same result. */
export type Change =
  | Addition
  | Gain
  /** Uses up the ongoing effect with this id. */
  | { readonly op: "spend"; readonly id: string }
  | { readonly op: "toggle"; readonly id: string; readonly on: boolean }
  | { readonly op: "hold"; readonly move: string; readonly amount: number; readonly lasts: Duration }
  | { readonly op: "regain"; readonly move: string; readonly amount: number; readonly lasts?: Duration }
  | { readonly op: "use"; readonly key: string; readonly duration: Duration }
  | { readonly op: "exhaust"; readonly move: string }
  | { readonly op: "raise"; readonly stat: Stat }
  | { readonly op: "item"; readonly name: string }
  | { readonly op: "open-death" | "spare" | "die" }
  /** On a Movie: a star died in it and has since left the cast. */
  | { readonly op: "mourn" }
  | Debt
  /** On a Movie or a story: the scene with this number ends, and with it the evening or the story. */
  | { readonly op: "cut"; readonly scene: number; readonly duration: Duration }
  /** Ends one actor's movie. Format 1 ended scenes and evenings in this way too. */
  | { readonly op: "end"; readonly duration: Duration };

/** On a Movie: something that the Director now owes the story. */
export interface Debt extends Pick<EffectOf<"owe">, "text" | "payoff"> {
  readonly op: "owe";
  /** The slug of the move that promised it. */
  readonly move: string;
  /** The key of that move's card, in the ledger of the actor that the entry is `from`. */
  readonly card: string;
}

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

export interface Gain {
  readonly op: "gain";
  readonly source: string;
  readonly effect: LastingEffect;
  readonly against: string;
  /**
   * A pick that is undone and made again gives its effect the same id as before. So a forward that has been
   * spent stays spent. Without this, the id follows from the entry's.
   */
  readonly id?: string;
}

/** Ends an actor's movie or story, and with it all that they had for that long. */
export const END_OF_MOVIE: Change = { op: "end", duration: "movie" };

export type Grant = { readonly lapses: boolean } & (
  { readonly type: "gear"; readonly content: Gear } | { readonly type: "move"; readonly content: Move }
);

/** A new entry, or the fields to merge into one that is there. */
export type EntryPatch = Partial<Omit<Entry, "hits" | "posted" | "member">> & {
  readonly member?: SetMemberPatch;
  readonly hits?: Readonly<Record<string, HitPatch>>;
  readonly posted?: Partial<PostedCard>;
};

/** One key of one actor's ledger, with any items that come with it. */
export interface Write {
  readonly uuid: string;
  readonly id: string;
  /** A new entry goes last, unless it names its own `seq`. */
  readonly entry: EntryPatch;
  readonly grants?: readonly Grant[];
}

export interface Row extends Partial<Entry> {
  readonly id: string;
  readonly seq: number;
}

const rowsByEntry = new WeakMap<Partial<Entry>, Row>();

/** An entry that a write left alone keeps its row, so that what was worked out from the row can be kept too. */
function rowOf(id: string, entry: Partial<Entry>): Row {
  const known = rowsByEntry.get(entry);
  if (known?.id === id) return known;
  const row = { ...entry, id, seq: entry.seq ?? 0 };
  rowsByEntry.set(entry, row);
  return row;
}

/** Oldest first, in the same order on every client. */
export const rowsOf = perObject((ledger: Ledger): readonly Row[] =>
  Object.entries(ledger)
    .map(([id, entry]) => rowOf(id, entry))
    .sort((a, b) => a.seq - b.seq || (a.id < b.id ? -1 : 1)),
);

export const highestSeq = (ledger: Ledger): number => rowsOf(ledger).at(-1)?.seq ?? 0;

export const isLive = (entry: Partial<Entry> | undefined): entry is Partial<Entry> =>
  entry !== undefined && !entry.undone;

export const undoing = (uuid: string, id: string): Write => ({ uuid, id, entry: { undone: true } });
