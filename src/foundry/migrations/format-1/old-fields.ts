// The three fields of a format 1 ledger entry that the engine no longer reads. They are left in the stored
// entries, so that an upgrade that was cut off finds them again.

import * as v from "valibot";

const amount = v.pipe(v.number(), v.safeInteger());

/** Any owner could store anything, so a field that makes no sense counts as missing, as it did in format 1. */
const lenient = <S extends v.GenericSchema>(
  schema: S,
): v.SchemaWithFallback<v.OptionalSchema<S, undefined>, undefined> =>
  v.fallback(v.optional(schema), undefined);

const aimSchema = v.object({
  targets: v.optional(v.array(v.string())),
  weapon: v.optional(v.string()),
  base: v.nullish(v.pipe(amount, v.minValue(0))),
  switches: v.optional(v.record(v.string(), v.boolean())),
});

const sumSchema = v.object({
  terms: v.array(v.object({ label: v.string(), why: v.string(), amount })),
  total: amount,
  basis: v.string(),
});

const oldFieldsSchema = v.object({
  aim: lenient(aimSchema),
  sum: lenient(sumSchema),
  /** On a castmate's receipt: the one-use bonuses that the hit took from its attacker. */
  spends: lenient(v.object({ uuid: v.string(), boons: v.array(v.string()) })),
});

/** What the table changed on a hit's line. It had an entry of its own, in the ledger of the card's actor. */
export type Aim = v.InferOutput<typeof aimSchema>;

/** On a receipt: the hit as it was applied. `basis` is a hash of the edits and picks that it had then. */
export type Sum = v.InferOutput<typeof sumSchema>;

export type OldFields = v.InferOutput<typeof oldFieldsSchema>;

export const oldFieldsOf = (stored: unknown): OldFields => v.parse(oldFieldsSchema, Object(stored));
