import { isEqual, mapValues, omit, pickBy } from "es-toolkit";
import { withKitSlugs } from "../engine/identity.ts";
import { CONTENT_SCHEMAS, contentTypeOf } from "../engine/schema/content.ts";
import {
  faultIn,
  ledgerFault,
  notesFault,
  oversizeIn,
  type FieldFault,
} from "../engine/schema/field-faults.ts";
import type { Data } from "./document-calls.ts";
import { toast } from "./text.ts";

export function reportFault({ code, limit }: Omit<FieldFault, "path">, field: string): void {
  toast("warn", `AMW.Field.${code}`, { field, limit });
}

/** A document's name beside its `system` fields. */
export interface Written extends Data {
  readonly name?: string | undefined;
}

/**
 * Says why, and gives true, if a write holds a value that the rules would not use. Sheets and macros both pass
 * through here. A value that is stored already is let through, so that an old world can still be saved.
 */
export function refusesFields(
  document: { readonly type?: string | undefined },
  written: Written,
  stored: Written = {},
): boolean {
  // A ledger's shape is checked entry by entry as it is read, and a slug is tidied rather than refused.
  const changed = pickBy(
    omit(written, ["log", "slug"]),
    (value, key) => value !== undefined && !isEqual(value, stored[key]),
  );
  // Foundry turns "3" into 3, though on some versions only after this.
  const given = mapValues(changed, (value, key) =>
    typeof stored[key] === "number" && typeof value === "string" ? Number(value) : value,
  );
  const type = contentTypeOf(document);
  const fault =
    oversizeIn(given)[0] ??
    notesFault(given, stored) ??
    ledgerFault(written, stored) ??
    (type && faultIn(CONTENT_SCHEMAS[type], withKitSlugs(given)));
  if (fault) reportFault(fault, fault.path.join("."));
  return fault !== undefined;
}
