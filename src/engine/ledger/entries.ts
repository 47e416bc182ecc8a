// Foundry has no increment, so two people who write one total at the same moment lose a point between them.
// Each actor keeps a ledger instead. A writer adds only its own key, and every number is worked out by
// replaying the entries in one order. These two entries mean 3 harm, whichever arrives first:
//
//   { "a1": { seq: 1, changes: [{ op: "add", counter: "harm", amount: 2 }] },
//     "b7": { seq: 1, changes: [{ op: "add", counter: "harm", amount: 1 }] } }

import { memoize } from "es-toolkit";
import { perObject } from "../per-object.ts";
import type { CardKind, SetRole, Tier } from "../schema/constants.ts";
import type { Gear } from "../schema/content.ts";
import type { Effect } from "../schema/effect.ts";
import type { Move } from "../schema/move.ts";
import type { Change } from "./change.ts";
import type { AppliedDamage, Defender, Guard, Hit, HitBonus, HitLink, HitPatch } from "./hit.ts";
import type { Quote, SceneSummary, Sentence } from "./story.ts";

/** When in the story something happened. */
export interface SceneDate {
  /** The uuid of the Movie or the story. */
  readonly production: string;
  /** Counted from 0. An ending that was undone still uses up its number. */
  readonly scene: number;
}

/** What every entry may have. A change made by hand has no more than this. */
interface PlainEntry {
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
  /** In the ledger of someone on set: how many of them had come by then. It touches nobody who came later. */
  readonly headcount: number;
}

/** A card's own entry, whose id is the card's key. */
interface CardEntry extends PlainEntry {
  readonly posted: PostedCard;
  /** Its cost, while even that would give a hidden result away. */
  readonly offers: readonly Offer[];
  /** What its character said. */
  readonly spoken: string;
  /** On a public card: ways of telling its result in the scene's record. */
  readonly sentences: readonly string[];
}

/** A step of a card that was taken, or the card's cost. */
export interface StepEntry extends PlainEntry {
  /** The key of its card. */
  readonly card: string;
  /** How many times the step had been undone before. */
  readonly attempt: number;
  /** For a pick: which of the card's lists it is from. */
  readonly list: number;
  /** The uuid of the castmate who was chosen for it. */
  readonly choice: string;
  readonly offers: readonly Offer[];
  /** By their keys, so that two people can edit one hit at once. */
  readonly hits: Readonly<Record<string, Hit>>;
  /** What a pick adds to the hits of its own card. */
  readonly hitBonuses: readonly HitBonus[];
  /** What a reaction takes off the one hit that its card answers. */
  readonly guards: readonly Guard[];
  /** A reaction's maker, if they take the hit that it answers. */
  readonly takesOver: Defender;
  /** On a public card: the words of the title card that it calls for. */
  readonly titleCard: string;
  /** On a public card: ways of telling this step in the scene's record. */
  readonly sentences: readonly string[];
}

/** What an offer or a hit leaves in its recipient's ledger. One that was dismissed is undone from the start. */
export interface Receipt extends PlainEntry {
  /** The uuid of the actor who holds the offer or the hit. */
  readonly from: string;
  /** That actor's name, unless the roll was private. */
  readonly by: string;
  /** The attempt at its step that it answers. */
  readonly attempt: number;
  /** A hit as it was applied. */
  readonly damage: AppliedDamage;
  /**
   * The scene of a hit's card, unless that was final by then. A death belongs there, even after its Cut!.
   * At the close of a movie, the scene in which it was last wrapped.
   */
  readonly madeIn: SceneDate;
  /** On an undone receipt: nobody dismissed the offer or the hit, so it can be applied again. */
  readonly waitsAgain: true;
}

/** On a castmate whom a card has invited: their player's answer. */
interface Consent extends PlainEntry {
  readonly consents: boolean;
}

/** Names one entry of one actor's ledger. */
export interface EntryLink {
  readonly uuid: string;
  readonly id: string;
}

/** On a production: the end of a scene, an evening or a story, or the opening or the close of a movie. */
interface EndingEntry extends PlainEntry {
  /** The line of the scene that follows, such as "EXT. USED CAR LOT, NIGHT". */
  readonly nextLine: string;
  readonly cliffhanger: string;
  /** What happened in the scene that it ends. */
  readonly summary: SceneSummary;
  /** That scene's sentences as they stood when it ended, and for good once the movie or the story has. */
  readonly told: readonly Sentence[];
  /** The entries by which it paid the cast. */
  readonly paid: readonly EntryLink[];
  /** At the close of a movie. */
  readonly bodyCount: number;
  /** At the close of a movie: the paragraphs of its recap, and the back of its box. */
  readonly recap: readonly string[];
  readonly blurb: string;
}

/** On a Movie: something that the Director owes the story. */
interface OwedEntry extends PlainEntry {
  /** The Director's own words for it. */
  readonly debtWords: string;
  /** It has happened, and no card says so. */
  readonly isPaidOff: boolean;
  /** The ledger's number of the scene in which it did. */
  readonly paidIn: number;
  /** The entries that paying it off wrote to others. */
  readonly paid: readonly EntryLink[];
}

/** On a Movie: someone who is, or has been, on set. */
interface MemberEntry extends PlainEntry {
  readonly member: SetMember;
}

/** In the ledger of a horde: this many left unharmed. */
interface Retreat extends PlainEntry {
  readonly sentAway: number;
}

/** On a production: someone was in the scene of this entry, though they may have left before its end. */
interface Appearance extends PlainEntry {
  readonly appearance: {
    readonly uuid: string;
    readonly name: string;
    /** How many moves had been made when they came. */
    readonly movesBefore?: number;
    /** They left again before any move, and so were never there. */
    readonly isMistake?: boolean;
  };
}

/** On a production: the Director's correction of who was in a scene, and of how many of them died. */
interface Amendment extends PlainEntry {
  readonly amendment: { readonly name: string; readonly isPresent?: boolean; readonly deaths?: number };
}

/** On a production: a correction of the body count. */
interface BodyCountEntry extends PlainEntry {
  readonly bodiesByHand: number;
}

/** On a production: the entry by which someone who has a sheet died, or "" if they live after all. */
interface DeathNote extends PlainEntry {
  readonly death: { readonly uuid: string; readonly name: string; readonly entry: string };
}

/** On a production: a line or a moment that is kept for the credits. */
interface KeptLine extends PlainEntry {
  readonly quote: Quote;
}

/** On a production: the Director's words for one of a scene's sentences. "" drops it, and `null` brings it back. */
interface Rewording extends PlainEntry {
  readonly rewording: string | null;
}

/** On a Movie: the Director has asked for the recap to be played on every screen. */
interface RecapCall extends PlainEntry {
  readonly playsRecap: true;
}

/** The fields of every kind of entry together. Nothing that is stored says which kind it is. */
export type EntryFields = CardEntry &
  StepEntry &
  Receipt &
  Consent &
  EndingEntry &
  OwedEntry &
  MemberEntry &
  Retreat &
  Appearance &
  Amendment &
  BodyCountEntry &
  DeathNote &
  Rewording &
  RecapCall &
  KeptLine;

/** An entry as it is read. Any field may be missing, since any owner can store anything. */
export type StoredEntry = Partial<EntryFields>;

export type Ledger = Readonly<Record<string, StoredEntry>>;

/** The move that an effect comes from. */
export interface Source {
  readonly name: string;
  readonly slug: string;
}

export interface Offer {
  /** The key of its receipt. */
  readonly key: string;
  readonly to: string;
  /** An offer to a player's character lapses when this movie of theirs ends. */
  readonly movieIndex: number;
  readonly effects: readonly Effect[];
  readonly source: Source;
  /** The foe that its tied effects are against. */
  readonly against: string;
  /** It is for a castmate who was not chosen, and is there in case someone else chose them at the same moment. */
  readonly isDropped?: true;
  /** A card's cost, if even that would give a hidden result away. It counts only in an offer to oneself. */
  readonly cost?: readonly Change[];
}

export interface SetMember {
  /** The uuid of the actor that it stands for, or "" if it has no sheet. */
  readonly actor: string;
  readonly name: string;
  readonly img: string;
  readonly role: SetRole;
  /** How many have come in all. It only ever grows: those who die or are sent away are in `ledger`. */
  readonly count: number;
  readonly attack: number;
  readonly armor: number;
  /** The harm at which one of them drops. */
  readonly harm: number;
  /** The scene in which it came on set. It leaves when that scene ends, or when this is cleared. */
  readonly since: SceneDate | null;
  readonly ledger: Ledger;
}

type SetMemberPatch = Partial<Omit<SetMember, "ledger">> & {
  readonly ledger?: Readonly<Record<string, EntryPatch>>;
};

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
  /** For a move that asks with whom: the name that its player has given, unless that is a castmate's. */
  readonly partner?: string;
  /** The uuid of the castmate whom they named instead. It is private until accepted: see `partnerName`. */
  readonly invited?: string;
  /** For a move that asks for a few words: those that its player has given. */
  readonly named?: string;
  /** The result of a public roll. */
  readonly tier?: Tier;
  /** The key of the card that it is a reroll of, or "". */
  readonly replaces: string;
  /** The total of a 10+ that was rolled in public, for the credits. */
  readonly strongTotal: number | null;
  /** The lists from which its player has to pick, such as Injuries. */
  readonly required: readonly { readonly list: number; readonly label: string; readonly count: number }[];
}

export type Grant = { readonly lapses: boolean } & (
  { readonly type: "gear"; readonly content: Gear } | { readonly type: "move"; readonly content: Move }
);

/** A new entry, or the fields to merge into one that is there. */
export type EntryPatch = Partial<Omit<EntryFields, "hits" | "posted" | "member" | "summary">> & {
  /** `null` removes one that is stored. */
  readonly summary?: SceneSummary | null | undefined;
  readonly member?: SetMemberPatch;
  readonly hits?: Readonly<Record<string, HitPatch>>;
  readonly posted?: Partial<PostedCard>;
};

/** One key of one actor's ledger, with any items that come with it. */
export interface Write extends EntryLink {
  /** A new entry goes last, unless it names its own `seq`. */
  readonly entry: EntryPatch;
  readonly grants?: readonly Grant[];
}

export interface Row extends StoredEntry {
  readonly id: string;
  readonly seq: number;
}

const rowsByEntry = new WeakMap<StoredEntry, Row>();

/** An entry that a write left alone keeps its row, so that what was worked out from the row can be kept too. */
function rowOf(id: string, entry: StoredEntry): Row {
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

const rowsByField = perObject((ledger: Ledger) =>
  memoize((field: keyof StoredEntry) => rowsOf(ledger).filter((row) => row[field])),
);

/** Only the rows that have this field. The record asks for them scene by scene, and few rows have any one field. */
export const rowsWith = (ledger: Ledger, field: keyof StoredEntry): readonly Row[] =>
  rowsByField(ledger)(field);

/** Without those that were undone. */
export const liveRowsOf = (ledger: Ledger): Row[] => rowsOf(ledger).filter(({ undone }) => !undone);

export const highestSeq = (ledger: Ledger): number => rowsOf(ledger).at(-1)?.seq ?? 0;

export const isLive = (entry: StoredEntry | undefined): entry is StoredEntry =>
  entry !== undefined && !entry.undone;

/** Whether an entry makes this kind of change. What its hits cost their attacker is not looked at. */
export const hasChange = ({ changes = [] }: Pick<StoredEntry, "changes">, op: Change["op"]): boolean =>
  changes.some((change) => change.op === op);

/** Whether an entry stands, and ends its actor's movie or story. */
export const endsMovie = ({ undone, changes = [] }: StoredEntry): boolean =>
  !undone && changes.some((change) => change.op === "end" && change.duration === "movie");

export const undoing = (uuid: string, id: string): Write => ({ uuid, id, entry: { undone: true } });
