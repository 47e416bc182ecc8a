// An actor holds copies of its moves and gear, so a correction to the packs does not reach it. A copy that nobody
// has edited is known by its fingerprint, a hash of all but its name and picture, and is refreshed from the packs.

import { isPlainObject, mapValues, omit, sortBy } from "es-toolkit";
import type { Fields } from "../../../engine/format/reshape.ts";
import { stableId } from "../../../engine/stable-id.ts";
import fingerprints from "./stock-fingerprints.json" with { type: "json" };

/** Those of every move and piece of gear in format 1's packs. */
const FORMAT_1_STOCK = new Set<string>(fingerprints);

/** What belongs to the copy, whatever it is a copy of. */
const OWN_FIELDS = ["name", "img", "format", "unsaved", "movieIndex", "entryId"];

/** Added since format 1, with a first value that is not blank. */
const LATER_FIELDS = ["missKind"];

const isBlank = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);

/** Keys are sorted and blank fields left out, so that a field that format 2 has added makes no difference. */
function gistOf(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(gistOf);
  if (!isPlainObject(value)) return value;
  const fields = Object.entries(value).map(([key, field]) => ({ key, field: gistOf(field) }));
  return sortBy(fields, ["key"]).filter(({ field }) => !isBlank(field));
}

const fingerprintOf = (content: Fields): string =>
  stableId(JSON.stringify(gistOf(omit(content, [...OWN_FIELDS, ...LATER_FIELDS]))));

/** Today's version of a stock move or piece of gear. */
export type FindStock = (copy: Fields) => Fields | undefined;

/** A document's `system` with every untouched copy refreshed: itself, or those inside a playbook or a Script. */
export function withFreshStock(fields: Fields, findStock: FindStock): Fields {
  if ("traits" in fields) {
    const stock = FORMAT_1_STOCK.has(fingerprintOf(fields)) ? findStock(fields) : undefined;
    return stock ? { ...fields, ...omit(stock, OWN_FIELDS) } : fields;
  }
  const refreshed = (item: unknown): unknown =>
    isPlainObject(item) ? withFreshStock(item, findStock) : item;
  return mapValues(fields, (field) => (Array.isArray(field) ? field.map(refreshed) : field));
}
