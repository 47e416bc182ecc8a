import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { draw, fillIn } from "../../../src/games/amw/writers-room/rules.ts";

const names = { lead: "Mulvane", heroes: ["Rita", "Dutch"], villain: "the Villain" };

function drawMany(entries: string[], count: number, inUse: string[] = []) {
  let drawn: readonly string[] = [];
  return range(count).map(() => {
    const result = draw(
      entries,
      drawn,
      (entry) => inUse.includes(entry),
      () => 0,
    );
    drawn = result.drawn;
    return result.entry;
  });
}

test("names fill the blanks, with a capital only at the start of a sentence", () => {
  expect(fillIn("{villain} framed {lead}. {villain} laughs at {villain}'s joke.", names)).toBe(
    "The Villain framed Mulvane. The Villain laughs at the Villain's joke.",
  );
});

test("a name is taken as it is written, and other braces stay", () => {
  expect(fillIn("See {lead} {run}", { ...names, lead: "$& {hero}" })).toBe("See $& {hero} {run}");
});

test("one entry has one hero, and every hero gets a turn", () => {
  const lines = range(20).map((each) => fillIn(`{hero} {hero} ${each}`, names).split(" ").slice(0, 2).join());
  expect(new Set(lines)).toEqual(new Set(["Rita,Rita", "Dutch,Dutch"]));
});

test("a table repeats nothing until it has run out, and then not twice running", () => {
  expect(drawMany(["a", "b", "c"], 6)).toEqual(["a", "b", "c", "a", "b", "c"]);
  expect(
    draw(
      ["a", "b"],
      ["b", "a"],
      () => false,
      () => 0,
    ).entry,
  ).toBe("b");
});

test("an entry in use is passed over while any other is free", () => {
  expect(drawMany(["a", "b"], 3, ["a"])).toEqual(["b", "b", "b"]);
  expect(drawMany(["a", "b"], 2, ["a", "b"])).toEqual(["a", "b"]);
});

test("an empty table gives a blank", () => {
  expect(drawMany([], 2)).toEqual(["", ""]);
});
