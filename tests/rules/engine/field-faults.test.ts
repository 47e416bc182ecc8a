import * as v from "valibot";
import { expect, test } from "vitest";
import { villainSchema } from "../../../src/engine/schema/content.ts";
import { notesFault, faultIn, oversizeIn, withinLimits } from "../../../src/engine/schema/field-faults.ts";

test("a write is checked only for the fields that it holds", () => {
  expect(faultIn(villainSchema, { attack: 20, notes: "Mine" })).toBeUndefined();
  expect(faultIn(villainSchema, { attack: 25 })).toEqual({ code: "tooHigh", path: ["attack"], limit: 20 });
  expect(oversizeIn({ cast: { abc: { character: "x".repeat(301) } } })).toMatchObject([{ code: "tooLong" }]);
});

test("what an old world stored past a limit reads as the nearest value within it", () => {
  const moves = Array.from({ length: 101 }, (_, line) => `Move ${line}`);
  const stored = { name: "Boss", slug: "boss", attack: 25, armor: -3, moves };
  const read = v.parse(villainSchema, withinLimits(stored, v.safeParse(villainSchema, stored).issues!));
  expect(read).toMatchObject({ attack: 20, armor: 0, moves: moves.slice(0, 100) });
});

test("notes are refused past their limit, unless they were longer still", () => {
  const fault = (length: number, stored: number) =>
    notesFault({ notes: "x".repeat(length) }, { notes: "x".repeat(stored) })?.limit;
  expect([fault(500_000, 0), fault(500_001, 0), fault(550_000, 600_000)]).toEqual([
    undefined,
    500_000,
    undefined,
  ]);
});
