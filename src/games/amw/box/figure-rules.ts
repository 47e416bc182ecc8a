// Who stands where on the front of a box. Lengths are in hundredths of its width, and it is 170 high.

import { range } from "es-toolkit";
import type { Composition } from "./composition-rules.ts";

const MOST_DRAWN = 8;

export interface Spot {
  /** Its middle. */
  readonly x: number;
  readonly top: number;
  readonly width: number;
  /** Every drawing faces right, unless it is mirrored. */
  readonly facesLeft?: boolean;
  readonly isFighting?: boolean;
  readonly isArmed?: boolean;
  /** Their portrait is shown, in a round frame where the head would be. */
  readonly isInset?: boolean;
}

const spot = (x: number, top: number, width: number): Spot => ({ x, top, width, facesLeft: x < 50 });

const armed = (x: number, top: number, width: number): Spot => ({ x, top, width, isArmed: true });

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

/** Thrown clear of the blast, behind the Lead. */
const FLUNG = [
  spot(22, 99, 54),
  spot(31, 68, 40),
  spot(10, 78, 36),
  spot(90, 58, 30),
  spot(12, 56, 28),
  spot(92, 98, 32),
  spot(48, 50, 26),
];

function wings(count: number): Spot[] {
  const left = LEFT[Math.ceil(count / 2) - 1] ?? [];
  const right = RIGHT[Math.floor(count / 2) - 1] ?? [];
  return left.flatMap((each, index) => [each, ...right.slice(index, index + 1)]);
}

/** Left and right of the middle in turn. `place` is told how far out each is, from above 0 to 1. */
const flanks = (count: number, place: (side: number, out: number) => Spot): Spot[] =>
  range(count).map((index) =>
    place(index % 2 === 0 ? -1 : 1, (Math.floor(index / 2) + 1) / Math.ceil(count / 2)),
  );

/** Framed heads across the box, with their middles at this height. A head is about 0.44 of its figure's width. */
function insets(count: number, y: number, largest = 42): Spot[] {
  const width = Math.min(largest, 185 / count);
  return range(count).map((index) => ({
    x: 50 + (index - (count - 1) / 2) * width * 0.5,
    top: y - width * 0.35,
    width,
    isInset: true,
  }));
}

/** The Lead's spot, and then one for each of this many others, nearest to the front first. */
const SPOTS: Readonly<Record<Composition, (others: number) => Spot[]>> = {
  inferno: (others) => [armed(50, 49, 82), ...wings(others)],
  showdown: (others) => [{ x: 21, top: 27, width: 96, isFighting: true }, ...insets(others, 140.5)],
  "close-up": (others) => [armed(40, 20, 120), ...insets(others, 142, 36)],
  sunset: (others) => [
    { x: 50, top: 84, width: 62 },
    ...flanks(others, (side, out) => spot(50 + side * (8 + out * 30), 84 + out * 14, 56 - out * 12 - others)),
  ],
  menace: (others) => [
    { ...armed(50, 108, 46), isFighting: true },
    ...flanks(others, (side, out) => ({
      ...spot(50 + side * (10 + out * 29), 119, 38 - others),
      isFighting: true,
    })),
  ],
  buddies: (others) =>
    others === 0
      ? [armed(46, 30, 100)]
      : [armed(65, 36, 84), { ...armed(32, 39, 82), facesLeft: true }, ...insets(others - 1, 26, 34)],
  crosshairs: (others) => [{ x: 50, top: 52, width: 88 }, ...insets(others, 142, 36)],
  blast: (others) => [
    { ...armed(60, 56, 88), isFighting: true },
    ...FLUNG.slice(0, others).map((each) => ({ ...each, facesLeft: false, isFighting: true })),
  ],
};

/** A spot for each of a cast whose Lead is first. Past eight, the rest are only named. */
export const spotsFor = (size: number, composition: Composition): Spot[] =>
  size > 0 ? SPOTS[composition](Math.min(size, MOST_DRAWN) - 1) : [];
