// Who stands where on the front of a box. Lengths are in hundredths of its width, and it is 170 high.

export interface Spot {
  /** Its middle. */
  readonly x: number;
  readonly top: number;
  readonly width: number;
}

const spot = (x: number, top: number, width: number): Spot => ({ x, top, width });

const LEAD = spot(50, 49, 82);

/** The spots on the Lead's left, nearest to the front first, for one to four people. */
const LEFT = [
  [spot(18, 72, 54)],
  [spot(12, 84, 45), spot(24, 66, 41)],
  [spot(12, 88, 41), spot(25, 73, 37), spot(11, 65, 34)],
  [spot(12, 90, 39), spot(26, 77, 34), spot(11, 70, 33), spot(22, 58, 30)],
];

/** Those on the right keep clear of the Lead's weapon. */
const RIGHT = [
  [spot(86, 74, 50)],
  [spot(88, 85, 43), spot(86, 65, 39)],
  [spot(89, 90, 38), spot(85, 73, 35), spot(89, 58, 32)],
];

/** A spot for each of a cast whose Lead is first. Past eight, the rest are only named. */
export function spotsFor(size: number): Spot[] {
  const wing = (ways: readonly Spot[][], count: number): Spot[] =>
    ways[Math.min(count, ways.length) - 1] ?? [];
  const [left, right] = [wing(LEFT, Math.ceil((size - 1) / 2)), wing(RIGHT, Math.floor((size - 1) / 2))];
  return size > 0 ? [LEAD, ...left.flatMap((each, index) => [each, ...right.slice(index, index + 1)])] : [];
}
