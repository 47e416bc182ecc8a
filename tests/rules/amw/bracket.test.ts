import { expect, test } from "vitest";
import { roundsOf } from "../../../src/games/amw/bracket/rules.ts";

const corners = (size: number, winners: Record<string, number>) =>
  roundsOf({ size, fighters: {}, winners }).map((bouts) => bouts.map((bout) => bout.corners));

const champion = (winners: Record<string, number>) =>
  roundsOf({ size: 4, fighters: {}, winners }).at(-1)?.[0]?.winner;

test.each([
  [4, [2, 1]],
  [8, [4, 2, 1]],
  [16, [8, 4, 2, 1]],
  [0, [2, 1]],
  [5, [4, 2, 1]],
  [1e9, [8, 4, 2, 1]],
])("a bracket for %i has rounds of %j bouts", (size, bouts) => {
  expect(corners(size, {}).map(({ length }) => length)).toEqual(bouts);
});

test("neighbours meet, and a corner is empty until the bout before it is won", () => {
  expect(corners(4, { "0x1": 3 })).toEqual([
    [
      [0, 1],
      [2, 3],
    ],
    [[null, 3]],
  ]);
});

test("the winner of the final is the champion, the first fighter included", () => {
  expect(champion({ "0x0": 0, "0x1": 3, "1x0": 0 })).toBe(0);
});

test("changing or taking back an early result clears the wins that hung on it, and no others", () => {
  expect(champion({ "0x0": 1, "0x1": 3, "1x0": 0 })).toBeNull();
  expect(champion({ "0x0": -1, "0x1": 3, "1x0": 0 })).toBeNull();
  expect(champion({ "0x0": 0, "0x1": 2, "1x0": 0 })).toBe(0);
});

test("nobody wins a bout that they are not in", () => {
  expect(corners(4, { "0x0": 2 })[1]).toEqual([[null, null]]);
});
