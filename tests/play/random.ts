/**
 * A stand-in for `Math.random` whose numbers follow from a text. It is also sent to pages as source, so it uses
 * nothing from outside itself.
 */
export function seededRandom(seed: string): () => number {
  let [low, high] = [1, 2];
  for (const letter of seed) {
    low = Math.imul(low ^ letter.charCodeAt(0), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b) ^ (high >>> 13);
  }
  return () => {
    low = (low + 0x9e3779b9) | 0;
    let mixed = Math.imul(low ^ (low >>> 16), 0x21f0aaad) ^ high;
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}
