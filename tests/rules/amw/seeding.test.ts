import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { enter, seed, type SeededBracket, type Seeding } from "../../../src/games/amw/bracket/seed-rules.ts";

const CAST = ["A", "B", "C", "D"];
const RIVALS = "pqrstuvwxyzk".split("");
const EMPTY: SeededBracket = { size: 8, fighters: {}, seeded: {}, winners: {} };

const after = (bracket: SeededBracket, { fighters, seeded }: Seeding): SeededBracket => ({
  ...bracket,
  fighters: { ...bracket.fighters, ...fighters },
  seeded: { ...bracket.seeded, ...seeded },
});
const filled = (bracket: SeededBracket, cast = CAST, rivals = RIVALS) =>
  after(bracket, seed(bracket, cast, rivals));
const field = ({ size, fighters }: SeededBracket) =>
  range(size)
    .map((place) => fighters[place] || "-")
    .join("");

test("the cast meet as late as they can, and rivals take the other places", () => {
  expect(field(filled(EMPTY))).toBe("ApCqBrDs");
  expect(field(filled(EMPTY, ["A", "B"]))).toBe("ApqrBstu");
});

test("typed names stay where they are, and nobody is seeded twice", () => {
  expect(field(filled({ ...EMPTY, fighters: { 0: "Z", 1: "p", 7: "A" } }))).toBe("ZpBDCqrA");
});

test("a smaller or larger field still has each hero once", () => {
  const small = filled({ ...filled(EMPTY), size: 4 });
  expect(field(small)).toBe("ACBD");
  expect(field(filled({ ...small, size: 8 }))).toBe("ApCqBrDs");
});

test("seeding again changes nothing, however the rivals are shuffled", () => {
  expect(field(filled(filled(EMPTY), CAST, RIVALS.toReversed()))).toBe("ApCqBrDs");
});

test("once a bout is won nobody moves, and only blanks are filled", () => {
  const begun = { ...filled({ ...EMPTY, size: 4 }, ["A", "B"]), winners: { "0x0": 0 } };
  expect(field(filled({ ...begun, size: 8 }, ["A", "B"]))).toBe("ApBqrstu");
});

test("a Script with no fighters seeds only the cast", () => {
  expect(field(filled(EMPTY, CAST, []))).toBe("A-C-B-D-");
});

test("typing a seeded hero into another place swaps the two, and seeding then leaves the hero there", () => {
  const seeded = filled(EMPTY);
  const moved = after(seeded, enter(seeded, "1", "B"));
  expect(field(moved)).toBe("ABCqprDs");
  expect(field(filled(moved))[1]).toBe("B");
});
