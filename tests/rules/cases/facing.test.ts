import { expect, test } from "vitest";
import { choiceAfterExit, facedAmong, NOBODY } from "../../../src/games/real-thing/character/facing-rules.ts";

test("a character with no choice faces the only NPC present, and one who chose nobody does not", () => {
  expect([[], ["a"], ["a", "b"]].map((present) => facedAmong("", present))).toEqual(["", "a", ""]);
  expect([NOBODY, "gone", "a"].map((choice) => facedAmong(choice, ["a"]))).toEqual(["", "", "a"]);
});

test("whoever faced an NPC who leaves faces nobody, until the scene has emptied", () => {
  expect(["a", "b", ""].map((choice) => choiceAfterExit(choice, "a", ["b"]))).toEqual([NOBODY, "b", ""]);
  expect(choiceAfterExit(NOBODY, "b", [])).toBe("");
  const choice = choiceAfterExit("b", "b", []);
  expect([["b"], ["c"]].map((present) => facedAmong(choice, present))).toEqual(["", "c"]);
});
