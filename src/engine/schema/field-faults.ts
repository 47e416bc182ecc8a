// Stored values that the rules would not use. A write that holds one is refused, with `faultIn`'s reason. One
// that is stored already is brought within its limit by `withinLimits`: a villain's
// attack of 25 reads as 20, and of 101 lines the first 100 are kept.

import { cloneDeep, isPlainObject } from "es-toolkit";
import { set } from "es-toolkit/compat";
import * as v from "valibot";
import { LIMITS } from "./primitives.ts";

type Values = Readonly<Record<string, unknown>>;

export interface FieldFault {
  /** A key under `AMW.Field`. */
  readonly code: "tooLong" | "tooMany" | "tooHigh" | "tooLow" | "notWhole" | "notUsable";
  readonly path: readonly (string | number)[];
  readonly limit: number;
}

/** Lists whose items are each a line of one card. */
const CARD_LISTS: ReadonlySet<unknown> = new Set(["effects", "picks", "options", "riders"]);

export const mostIn = (listKey: unknown): number => (CARD_LISTS.has(listKey) ? LIMITS.cardList : LIMITS.list);

/** What users type that ends up as a name or as one line of a card. Copies that the system makes are not checked. */
const ONE_LINE = /^(name|relationship|cast\.\w+\.(character|relationship))$/;

/** Lines and lists that are too long, at any depth. It needs no schema, so it serves every document. */
export function oversizeIn(value: unknown, path: FieldFault["path"] = []): FieldFault[] {
  const key = path.at(-1);
  if (typeof value === "string")
    return value.length > LIMITS.line && ONE_LINE.test(path.join("."))
      ? [{ code: "tooLong", path, limit: LIMITS.line }]
      : [];
  if (!Array.isArray(value) && !isPlainObject(value)) return [];
  if (Array.isArray(value) && CARD_LISTS.has(key) && value.length > LIMITS.cardList)
    return [{ code: "tooMany", path, limit: LIMITS.cardList }];
  return Object.entries(value).flatMap(([inner, held]) => oversizeIn(held, [...path, inner]));
}

/** Notes that are past the limit already can still be cut down, a little at a time. */
export function notesFault({ notes }: Values, stored: Values): FieldFault | undefined {
  const most = Math.max(LIMITS.notes, String(stored["notes"]).length);
  return typeof notes === "string" && notes.length > most
    ? { code: "tooLong", path: ["notes"], limit: LIMITS.notes }
    : undefined;
}

/** Honest entries are numbered one by one, with a little room at the end of a movie. */
const MOST_PLACES_SKIPPED = 1_000_000;

function numberFault(value: unknown, path: FieldFault["path"], mostSeq: number): FieldFault | undefined {
  if (typeof value === "object")
    return Object.entries(value ?? {})
      .map(([key, held]) => numberFault(held, [...path, key], mostSeq))
      .find(Boolean);
  const limit = path.at(-1) === "seq" ? mostSeq : LIMITS.stored;
  if (typeof value !== "number" || Math.abs(value) <= limit) return undefined;
  return value > 0 ? { code: "tooHigh", path, limit } : { code: "tooLow", path, limit: -limit };
}

/** A number that the ledger would not read back, or a place in its order that would leave no room for later entries. */
export function ledgerFault({ log }: Values, stored: Values): FieldFault | undefined {
  if (!log) return undefined;
  const places = Object.values(stored["log"] ?? {}).map((entry) => Number(entry?.seq));
  const highest = Math.max(0, ...places.filter((seq) => seq <= LIMITS.stored));
  const fault = numberFault(log, ["log"], highest + MOST_PLACES_SKIPPED);
  // Whoever typed a number knows it by its counter, and not by the entry that it became.
  const counter = fault?.path.slice(0, -1).reduce((outer, key) => outer[key] as Values, { log } as Values)[
    "counter"
  ];
  return fault && typeof counter === "string" ? { ...fault, path: [counter] } : fault;
}

function faultOf({ type, input, requirement, path }: v.BaseIssue<unknown>): FieldFault {
  const codes: Readonly<Record<string, FieldFault["code"]>> = {
    max_length: Array.isArray(input) ? "tooMany" : "tooLong",
    max_value: "tooHigh",
    min_value: "tooLow",
    integer: "notWhole",
  };
  const limit = typeof requirement === "number" ? requirement : 0;
  return { code: codes[type] ?? "notUsable", path: path?.map(({ key }) => String(key)) ?? [], limit };
}

/** Checks only the fields that are given. */
export function faultIn(
  { entries }: { readonly entries: v.ObjectEntries },
  given: Values,
): FieldFault | undefined {
  const [issue] = v.safeParse(v.partial(v.object(entries)), given).issues ?? [];
  return issue && faultOf(issue);
}

export function withinLimits(values: Values, issues: readonly v.BaseIssue<unknown>[]): Values {
  const repaired = cloneDeep(values);
  for (const issue of issues) {
    const { code, path, limit } = faultOf(issue);
    if (code === "tooHigh" || code === "tooLow") set(repaired, path, limit);
    if (code === "tooLong" || code === "tooMany")
      set(repaired, path, (issue.input as string).slice(0, limit));
  }
  return repaired;
}
