// What a production's ledger remembers of its story. Names are copied in, so the record outlives the chat log,
// the compacting of the cast's ledgers and the deletion of any actor.

import * as v from "valibot";
import { MOST_ARRIVALS } from "../schema/constants.ts";
import { LIMITS, storedInteger } from "../schema/primitives.ts";

export const lineSchema = v.pipe(v.string(), v.maxLength(LIMITS.line));

const text = v.string();
const headcount = v.pipe(storedInteger, v.minValue(0), v.maxValue(MOST_ARRIVALS));

/** `uuid` and `entry` or `card` lead back to the source, so that what is undone later drops out. */
export const summarySchema = v.object({
  present: v.array(text),
  /** Those of `present` who are players' characters. */
  cast: v.optional(v.array(text), []),
  /** The same, with their uuids, so that a name can follow its character. An older summary has none. */
  players: v.optional(v.array(v.object({ uuid: text, name: text }))),
  /** The same for the Villain, and for those on set who have no sheet. */
  others: v.optional(v.array(v.object({ uuid: text, name: text }))),
  deaths: v.array(v.object({ name: text, count: headcount, uuid: text, entry: text })),
  /** Best first. The runners-up take over if the best is struck. */
  rolls: v.array(v.object({ name: text, move: text, total: storedInteger, uuid: text, card: text })),
});

/** A move's sentences on a card or in its entry, with their slots still open. */
export const sentencesSchema = v.pipe(v.array(lineSchema), v.maxLength(LIMITS.list));

/** What a sentence can tell, in the order in which a full scene keeps them. A `deed` is any other move. */
export const SENTENCE_KINDS = [
  "villainDeath",
  "heroDeath",
  "loss",
  "kill",
  "wound",
  "love",
  "payoff",
  "promise",
  "entrance",
  "crowd",
  "hurt",
  "deed",
] as const;

/** One thing that happened in a scene: its words, and the facts behind them, from which the recap and the box choose. */
export const sentenceSchema = v.object({
  /** The same for as long as it tells the same thing, whatever its words. */
  id: text,
  kind: v.picklist(SENTENCE_KINDS),
  text,
  /** The names of the heroes who did it, or whom the Villain hurt. */
  heroes: v.array(text),
  /** The dead, a lover or the Villain. `count` is how many died, or how many wounds the Villain took. */
  others: v.array(v.object({ name: text, count: storedInteger })),
  /** The uuids of the heroes, and then of the others. */
  about: v.array(text),
  /** If a move brought it: that move's slug, and the sentence with its slots open. */
  move: v.optional(text),
  wording: v.optional(text),
});

export type Sentence = v.InferOutput<typeof sentenceSchema>;

export const quoteSchema = v.object({
  /** Something that a character said, or something that happened. */
  kind: v.picklist(["line", "moment"]),
  text: lineSchema,
  /** Who said it, or "". */
  name: text,
  /** The uuid of the speaker, or "". */
  speaker: text,
  /** The key of the speaker's card on which it was said, or "". */
  card: text,
  /** The id of the user who kept it. */
  user: text,
});

export type SceneSummary = v.InferOutput<typeof summarySchema>;

/** A line or a moment that someone has kept for the credits. */
export type Quote = v.InferOutput<typeof quoteSchema>;

/** What the Director may add to the end of a scene. */
export interface EndingWords {
  readonly nextLine?: string;
  readonly cliffhanger?: string;
}

/** The id of the entry that holds the first scene's line, since no ending comes before that scene. */
export const OPENING_ID = "opening";

/** The id of the entry that holds the last scene's summary, since the wrap is not an ending. */
export const CLOSING_ID = "closing";

/** The id of the entry that keeps the line which was said on a card. */
export const quoteId = (card: string): string => `${card}-quote`;
