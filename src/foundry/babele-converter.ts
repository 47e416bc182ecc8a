// Babele hands this a pack entry's `system` as it loads, with the `words` of that entry's translation.

import * as v from "valibot";
import { contentTypeOf } from "../engine/schema/content.ts";
import { fitsField, withWords, wrongPlaceholders, type Words } from "../engine/schema/words.ts";

const rowSchema = v.object({ key: v.string(), english: v.string(), translation: v.string() });

let wasCalled = false;

/** For the self-check. */
export const hasConverted = (): boolean => wasCalled;

/**
 * The file may come from a module that was made for another release, so each row is checked again. One that was
 * written for other English is passed over: it could be the words of the option next door.
 */
export function translateSystem(system: object, given: unknown, entry: { readonly type?: string }): object {
  wasCalled = true;
  const type = contentTypeOf(entry);
  if (!type || !Array.isArray(given)) return system;
  const rows = new Map(given.filter((row) => v.is(rowSchema, row)).map((row) => [row.key, row]));
  return withWords(type, system, (words: Words) => {
    const { english, translation = "" } = rows.get(words.key) ?? {};
    const isUsable =
      english === words.english &&
      translation.trim() !== "" &&
      fitsField(words, translation) &&
      wrongPlaceholders(english, translation).length === 0;
    return isUsable ? translation : words.english;
  });
}
