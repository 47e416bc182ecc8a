import * as v from "valibot";

export const LIMITS = {
  line: 300,
  prose: 5000,
  list: 100,
  /** A list whose items are each a line of a card: effects, picks, options and riders. */
  cardList: 30,
  amount: 20,
  /** The length of a track, and the damage that fills one. */
  track: 99,
  /** A number field that has no bounds of its own. */
  typed: 9999,
  /** Characters, markup included. */
  notes: 500_000,
  /** Any number in a ledger or on a card. Sums of such numbers stay far below where adding 1 stops being exact. */
  stored: 1_000_000_000,
} as const;

// All text is plain text. Nothing that a user or a pack writes is ever read as markup.
// These three are words, which a translation replaces (`words.ts`). A string that a rule reads needs another schema.
export const line = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.line)), "");
export const prose = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.prose)), "");
export const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.line));
export const image = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.prose)), "");
export const slug = v.pipe(
  v.string(),
  v.regex(/^[\p{L}\p{N}]+(-[\p{L}\p{N}]+)*$/u),
  v.maxLength(LIMITS.line),
);

/** Names another move by its slug. */
export const moveSlug = v.pipe(v.string(), v.maxLength(LIMITS.line));

type Flag = v.OptionalSchema<v.BooleanSchema<undefined>, boolean>;
type IntegerSchema = v.OptionalSchema<v.GenericSchema<number>, number>;

export const flag = (initial = false): Flag => v.optional(v.boolean(), initial);

export const integer = (
  initial: number,
  min: number = -LIMITS.amount,
  max: number = LIMITS.amount,
): IntegerSchema => v.optional(v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)), initial);

export const storedInteger = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(-LIMITS.stored),
  v.maxValue(LIMITS.stored),
);

/** The first choice is the default. */
export const oneOf = <const T extends readonly [string, ...string[]]>(
  choices: T,
): v.OptionalSchema<v.PicklistSchema<T, undefined>, T[number]> => v.optional(v.picklist(choices), choices[0]);

export const listOf = <T extends v.GenericSchema>(
  item: T,
): v.OptionalSchema<v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]>, () => never[]> =>
  v.optional(v.pipe(v.array(item), v.maxLength(LIMITS.list)), () => []);

/** A name in kebab case, in any script. */
export function slugOf(text: string): string {
  // Normalising takes quadratic time on a long run of accents, so the text is cut to a slug's length first.
  const words = text
    .slice(0, LIMITS.line)
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join("-") ?? "";
}
