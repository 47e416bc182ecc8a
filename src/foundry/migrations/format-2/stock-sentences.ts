// An actor holds copies of its moves, and those of format 2 have no sentences for the story. Each part of a copy that
// still has the stock move's words gets that part's sentences. A part that the table has reworded is left alone.

import { isPlainObject, mapValues, pick } from "es-toolkit";
import type { Fields } from "../../../engine/format/reshape.ts";
import type { FindStock } from "../format-1/stock-copies.ts";

function grafted(copy: unknown, stock: unknown): unknown {
  if (Array.isArray(copy) && Array.isArray(stock))
    return copy.map((item, index) => grafted(item, stock[index]));
  if (!isPlainObject(copy) || !isPlainObject(stock)) return copy;
  const isUntouched = (copy["text"] ?? "") === (stock["text"] ?? "");
  const parts = mapValues(copy, (part, key) => grafted(part, stock[String(key)]));
  return isUntouched ? { ...parts, ...pick(stock, ["sentences", "asksWhat"]) } : parts;
}

/** A document's `system` with sentences for every stock move: itself, or those inside a playbook or a Script. */
export function withStockSentences(fields: Fields, findStock: FindStock): Fields {
  if ("rolls" in fields) {
    const whole = grafted(fields, findStock(fields));
    return isPlainObject(whole) ? whole : fields;
  }
  const told = (item: unknown): unknown => (isPlainObject(item) ? withStockSentences(item, findStock) : item);
  return mapValues(fields, (field) => (Array.isArray(field) ? field.map(told) : field));
}
