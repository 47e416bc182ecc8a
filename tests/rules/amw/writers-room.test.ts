import { range } from "es-toolkit";
import { expect, test } from "vitest";
import {
  draw,
  drawTitle,
  fillIn,
  placesFor,
  type Drawer,
} from "../../../src/games/amw/writers-room/rules.ts";
import { library, stockScript } from "../harness/stock.ts";

const names = { lead: "Mulvane", heroes: ["Rita", "Dutch"], villain: "the Villain" };

function aDrawer(luck = 0): Drawer {
  const drawn: string[] = [];
  return (entries, isInUse) => {
    drawn.push(
      draw(
        entries,
        (entry) => drawn.lastIndexOf(entry) + 1,
        isInUse,
        () => luck,
      ),
    );
    return drawn.at(-1)!;
  };
}

function drawMany(entries: string[], count: number, inUse: string[] = [], luck = 0) {
  const drawOne = aDrawer(luck);
  return range(count).map(() => drawOne(entries, (entry) => inUse.includes(entry)));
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

test("a table repeats nothing until it has run out, and then nothing from its latest half", () => {
  expect(drawMany(["a", "b", "c"], 6)).toEqual(["a", "b", "c", "a", "b", "c"]);
  expect(drawMany(["a", "b", "c", "d"], 7, [], 0.99).join("")).toBe("dcbacba");
});

test.for(library.scripts)("twenty titles for $name repeat neither half", (script) => {
  const drawOne = aDrawer(0.5);
  const titles = range(20).map(() => drawTitle(script, [], drawOne));
  const uses = (isIn: (title: string) => boolean) => titles.filter(isIn).length;
  expect(script.titleStarts.filter((start) => uses((title) => title.startsWith(`${start} `)) !== 1)).toEqual(
    [],
  );
  expect(script.titleEnds.filter((end) => uses((title) => title.endsWith(` ${end}`)) !== 1)).toEqual([]);
});

test("a title shares no word with itself or with another movie's, and is never another movie's", () => {
  const title = (titleStarts: string[], titleEnds: string[], others: string[]) =>
    drawTitle({ ...stockScript("the-cop-movie"), titleStarts, titleEnds }, others, aDrawer());
  expect(title(["Dead", "Hard"], ["Heat", "Rain"], ["DEAD in the heat II"])).toBe("Hard Rain");
  expect(title(["Night of"], ["the Night Owl", "the Cobra"], ["Year of the Rat"])).toBe("Night of the Cobra");
  expect(title(["Dead"], ["Heat", "Rain"], ["Dead Heat", "Hard Rain"])).toBe("Dead Rain");
  expect(title([], ["Heat"], [])).toBe("Heat");
});

test("a Script with no place for a kind of scene gives the places that it has", () => {
  const cop = stockScript("the-cop-movie");
  expect(placesFor(cop, ["grief"])).toEqual(cop.griefLocations);
  const older = { ...cop, talkLocations: [], loveLocations: [], griefLocations: [] };
  expect(placesFor(older, ["grief"])).toEqual(cop.locations);
});

test("an entry in use is passed over while any other is free", () => {
  expect(drawMany(["a", "b"], 3, ["a"])).toEqual(["b", "b", "b"]);
  expect(drawMany(["a", "b"], 2, ["a", "b"])).toEqual(["a", "b"]);
});

test("an empty table gives a blank", () => {
  expect(drawMany([], 2)).toEqual(["", ""]);
});
