import { mapValues } from "es-toolkit";

interface Memory {
  readonly text: string;
  readonly result: unknown;
}

const memories = new WeakMap<object, Record<string, Memory>>();

/**
 * `mapValues`, with each result kept for as long as its value reads the same. Any write to an actor prepares
 * all its items and entries again, and comparing their text costs a fraction of parsing them.
 */
export function mapCached<K extends string, V, R>(
  document: object,
  values: Readonly<Record<K, V>>,
  work: (value: V) => R,
): Record<K, R> {
  const earlier = memories.get(document);
  const now = mapValues(values, (value, key): Memory => {
    const text = JSON.stringify(value);
    const memory = earlier?.[key];
    return memory && memory.text === text ? memory : { text, result: work(value) };
  });
  memories.set(document, now);
  return mapValues(now, ({ result }) => result as R);
}
