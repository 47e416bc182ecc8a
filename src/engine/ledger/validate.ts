import * as v from "valibot";
import { COUNTERS, DURATIONS, STATS } from "../schema/constants.ts";
import { lastingEffectSchema } from "../schema/effect.ts";
import type { Change, Entry } from "./entries.ts";

const text = v.string();
const integer = v.pipe(v.number(), v.safeInteger());
const size = v.pipe(integer, v.minValue(0));
const span = v.picklist(DURATIONS);

/** What each kind of change cannot be replayed without. */
const NEEDS: Record<Change["op"], v.ObjectEntries> = {
  add: { counter: v.picklist(COUNTERS), amount: integer, max: v.optional(size) },
  boon: { source: text, effect: lastingEffectSchema, against: text },
  spend: { boon: text },
  toggle: { boon: text, on: v.boolean() },
  hold: { move: text, amount: integer, lasts: span },
  regain: { move: text, amount: size },
  use: { key: text, span },
  exhaust: { move: text },
  raise: { stat: v.picklist(STATS) },
  item: { name: text },
  "open-death": {},
  spare: {},
  die: {},
  mourn: {},
  end: { span },
};

const change = v.variant(
  "op",
  Object.entries(NEEDS).map(([op, needs]) => v.looseObject({ ...needs, op: v.literal(op) })),
);

const FIELDS: Record<keyof Entry, v.GenericSchema> = {
  seq: size,
  reason: text,
  why: text,
  by: text,
  from: text,
  changes: v.array(change),
  undone: v.literal(true),
  choice: text,
  take: size,
  spends: v.object({ uuid: text, boons: v.array(text) }),
  onToken: v.literal(true),
  aim: v.looseObject({
    targets: v.optional(v.array(text)),
    weapon: v.optional(text),
    base: v.nullish(size),
    switches: v.optional(v.record(text, v.boolean())),
  }),
  sum: v.looseObject({
    terms: v.array(v.looseObject({ label: text, why: text, amount: integer })),
    total: integer,
    basis: text,
  }),
};

/**
 * Any owner can store anything in a ledger, and every client replays it. So a field that makes no sense is
 * left out. Its entry stays, since the id may be a receipt.
 */
export function validEntry(stored: unknown): Partial<Entry> {
  const fields = Object.entries(stored ?? {}).flatMap(([name, value]) => {
    const result = Object.hasOwn(FIELDS, name) && v.safeParse(FIELDS[name as keyof Entry], value);
    return result && result.success ? [[name, result.output]] : [];
  });
  return Object.fromEntries(fields);
}
