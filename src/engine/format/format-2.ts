// Format 1 to format 2, for one document's `system`. Each change finds its place by shape; see `Step`.

import { isPlainObject, mapKeys } from "es-toolkit";
import { withKitSlugs } from "./kit-slugs.ts";
import { withRichNotes } from "./rich-notes.ts";

type Fields = Readonly<Record<string, unknown>>;

const renamed = (fields: Fields, names: Readonly<Record<string, string>>): Fields =>
  mapKeys(fields, (_, key) => (Object.hasOwn(names, key) ? names[key] : undefined) ?? key);

/** Changes one field, if it is there and holds an object. */
function inObject(fields: Fields, key: string, change: (inner: Fields) => Fields): Fields {
  const inner = fields[key];
  return isPlainObject(inner) ? { ...fields, [key]: change(inner) } : fields;
}

/** Changes each object of one field, if it is there and holds a list. */
function inList(fields: Fields, key: string, change: (item: Fields) => Fields): Fields {
  const items = fields[key];
  if (!Array.isArray(items)) return fields;
  return { ...fields, [key]: items.map((item: unknown) => (isPlainObject(item) ? change(item) : item)) };
}

const withMovieIndex = (fields: Fields): Fields => renamed(fields, { era: "movieIndex" });

function withPlainNames(system: Fields): Fields {
  const top = renamed(withMovieIndex(system), { receipt: "entryId", takes: "wrapCount" });
  const paid = inObject(top, "credits", (credits) => inList(credits, "cast", withMovieIndex));
  return inObject(paid, "card", withMovieIndex);
}

const CHANGES = [withKitSlugs, withPlainNames, withRichNotes];

export const toFormat2 = (system: Fields): Fields => CHANGES.reduce((older, change) => change(older), system);
