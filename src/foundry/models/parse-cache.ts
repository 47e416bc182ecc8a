interface Memory {
  readonly text: string;
  readonly result: unknown;
}

const memories = new WeakMap<object, Map<string, Memory>>();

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
  const now = new Map<string, Memory>();
  const results = {} as Record<K, R>;
  for (const key in values) {
    const [text, known] = [JSON.stringify(values[key]), earlier?.get(key)];
    const memory = known && known.text === text ? known : { text, result: work(values[key]) };
    now.set(key, memory);
    results[key] = memory.result as R;
  }
  memories.set(document, now);
  return results;
}
