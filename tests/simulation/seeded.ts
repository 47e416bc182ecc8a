/**
 * Mulberry32 takes the place of `Math.random`, which the dice, the ids and the network all draw on. The clock gains a
 * millisecond each time it is read, so that the order of two messages does not hang on the speed of the machine.
 */
export async function seeded<T>(seed: number, job: () => Promise<T>): Promise<T> {
  const [random, now] = [Math.random, Date.now];
  let time = now();
  Date.now = () => (time += 1);
  let state = Math.imul(seed, 0x9e3779b1);
  Math.random = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  try {
    return await job();
  } finally {
    [Math.random, Date.now] = [random, now];
  }
}
