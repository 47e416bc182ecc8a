// Small steps for changing stored data whose shape is not certain. Each leaves alone what it does not find.

import { isPlainObject, mapKeys } from "es-toolkit";

export type Fields = Readonly<Record<string, unknown>>;

export const renamed = (fields: Fields, names: Readonly<Record<string, string>>): Fields =>
  mapKeys(fields, (_, key) => (Object.hasOwn(names, key) ? names[key] : undefined) ?? key);

/** Changes one field, if it is there and holds an object. */
export function inObject(fields: Fields, key: string, change: (inner: Fields) => Fields): Fields {
  const inner = fields[key];
  return isPlainObject(inner) ? { ...fields, [key]: change(inner) } : fields;
}

/** Changes each object of one field, if it is there and holds a list. */
export function inList(fields: Fields, key: string, change: (item: Fields) => Fields): Fields {
  const items = fields[key];
  if (!Array.isArray(items)) return fields;
  return { ...fields, [key]: items.map((item: unknown) => (isPlainObject(item) ? change(item) : item)) };
}
