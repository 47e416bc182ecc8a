/**
 * Works something out once for each object, and forgets it with that object. This is safe for ledgers, entries and
 * snapshots, since a write replaces them and never changes them.
 */
export function perObject<K extends object, V>(work: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) known.set(key, (value = work(key)));
    return value;
  };
}
