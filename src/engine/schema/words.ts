// Which parts of content are words, and so may be translated. They are read off the schemas: a string that is a
// `line`, `prose` or a `name` is words, and everything else is a rule.
//
// Each has a key, such as `move.violence.lists.extras.options.2.text`. A move has the same keys inside a Script as
// it has alone, so it is translated once.

import { isPlainObject, mapValues, xor } from "es-toolkit";
import * as v from "valibot";
import { CONTENT_SCHEMAS, CONTENT_TYPES, type ContentType } from "./content.ts";
import { line, name, prose } from "./primitives.ts";

export interface Words {
  readonly key: string;
  readonly english: string;
  /** What the field accepts, for one that has limits. */
  readonly schema?: v.GenericSchema;
}

/** Gives the text to use in place of these words. */
export type Translate = (words: Words) => string;

interface Described {
  readonly type: string;
  readonly wrapped?: Described;
  readonly item?: Described;
  readonly entries?: Readonly<Record<string, Described>>;
  readonly options?: readonly Described[];
  readonly literal?: string;
}

const WORD_SCHEMAS: ReadonlySet<unknown> = new Set([line, prose, name]);

export const isWords = (schema: unknown): schema is v.GenericSchema => WORD_SCHEMAS.has(schema);

/** An item of a list goes by its own id where it has one, so that reordering the list keeps its keys. */
const placeOf = (item: unknown, index: number): string =>
  String((isPlainObject(item) && (item["slug"] ?? item["id"])) || index);

function mapWords(schema: Described, value: unknown, key: string, translate: Translate): unknown {
  if (isWords(schema))
    return typeof value === "string" && value ? translate({ key, english: value, schema }) : value;
  const { wrapped, item, entries, options } = schema;
  if (wrapped) return mapWords(wrapped, value, key, translate);
  if (item && Array.isArray(value))
    return value.map((each, index) => mapWords(item, each, `${key}.${placeOf(each, index)}`, translate));
  if (!isPlainObject(value)) return value;
  const variant = options?.find((option) => option.entries?.["kind"]?.literal === value["kind"]);
  if (variant) return mapWords(variant, value, key, translate);
  const type = CONTENT_TYPES.find((each) => (CONTENT_SCHEMAS[each] as unknown) === schema);
  const stem = type ? `${type}.${value["slug"]}` : key;
  return mapValues(value, (inner, field) => {
    const described = entries?.[String(field)];
    return described ? mapWords(described, inner, `${stem}.${String(field)}`, translate) : inner;
  });
}

/** A copy with other words and the same rules. Fields may be missing, as they are in a pack's index. */
export const withWords = <T extends object>(type: ContentType, content: T, translate: Translate): T =>
  mapWords(CONTENT_SCHEMAS[type] as Described, content, type, translate) as T;

const placeholdersIn = (text: string): string[] => text.match(/\{[^{}]*\}/g) ?? [];

/** The placeholders that only one of the two has. */
export const wrongPlaceholders = (english: string, translation: string): string[] =>
  xor(placeholdersIn(english), placeholdersIn(translation));

export const fitsField = ({ schema }: Words, translation: string): boolean =>
  !schema || v.is(schema, translation);
