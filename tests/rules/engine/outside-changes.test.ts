import { expect, test } from "vitest";
import { currentStats, outsideSteps } from "../../../src/engine/effects/outside-changes.ts";
import { baselineState } from "../../../src/engine/ledger/replay.ts";
import { BLANK_PROFILE } from "../../../src/engine/snapshots.ts";

const withChanges = (...changes) => ({
  ...BLANK_PROFILE,
  state: baselineState(),
  baseStats: { muscles: 2, drama: 1 },
  outsideChanges: changes.map(([operation, value]) => ({
    uuid: "",
    source: "",
    stat: "muscles",
    operation,
    value,
  })),
});

test.each([
  ["add", 2, 4],
  ["subtract", 3, -1],
  ["multiply", 0.75, 2],
  ["downgrade", 1, 1],
  ["downgrade", 3, 2],
  ["upgrade", 3, 3],
  ["override", -2, -2],
])("%s %d takes a stat of +2 to %d, and leaves the others", (operation, value, muscles) => {
  expect(currentStats(withChanges([operation, value]))).toEqual({ muscles, drama: 1 });
});

test("each change counts from where the one before it left the stat", () => {
  const steps = outsideSteps(withChanges(["add", 1], ["override", 0]), "muscles");
  expect(steps.map(({ amount }) => amount)).toEqual([1, -3]);
});
