import { EMBEDDED, type Source, type WriteRequest } from "./protocol.ts";

/** Holds for objects from another realm too, such as a `vm` context or a detached window. */
export function isPlain(value: unknown): value is Source {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays and plain objects; class instances are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Source = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepClone(copy[key]);
  return copy as T;
}

export function getProperty(object: any, path: string): any {
  if (!object || !path) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((value, key) => value?.[key], object);
}

export function setProperty(object: Source, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop()!;
  const holder = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

/** Objects merge and arrays are replaced; `-=key` deletes and `==key` replaces. */
export function mergeChanges(target: Source, changes: Source): Source {
  for (const key in changes) {
    const value = changes[key];
    if (value === undefined) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (!isPlain(value)) target[key] = deepClone(value);
    else target[key] = mergeChanges(isPlain(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** Each field is given whole, except those that `_merged` names. See `asSent` in the client. */
function replaceFields(source: Source, { _merged = [], ...fields }: Source): void {
  for (const [key, value] of Object.entries(fields))
    source[key] = _merged.includes(key) ? mergeChanges(source[key] ?? {}, value) : deepClone(value);
}

/** As `mergeChanges`, except that embedded documents are upserted by id. */
export function updateDocument(type: string, source: Source, changes: Source, recursive = true): void {
  if (!recursive) return replaceFields(source, changes);
  const own = { ...changes };
  for (const field of Object.values(EMBEDDED[type] ?? {})) {
    delete own[field];
    for (const change of changes[field] ?? []) {
      const child = (source[field] ??= []).find(({ _id }: Source) => _id === change._id);
      if (child) mergeChanges(child, change);
      else source[field].push(deepClone(change));
    }
  }
  mergeChanges(source, own);
}

export function writeEmbedded(
  parent: Source,
  field: string,
  { action, type, data, options }: WriteRequest,
): void {
  const children: Source[] = (parent[field] ??= []);
  for (const entry of data) {
    const index = children.findIndex(({ _id }) => _id === entry._id);
    if (action === "create") children.push(deepClone(entry));
    else if (index < 0) continue;
    else if (action === "delete") children.splice(index, 1);
    else updateDocument(type, children[index]!, entry, options.recursive);
  }
}
