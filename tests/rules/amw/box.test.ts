import { range } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bestLines, synopsisOf } from "../../../src/games/amw/box/blurb-rules.ts";
import { figureOf } from "../../../src/games/amw/figures/rules.ts";
import { spotsFor } from "../../../src/games/amw/box/figure-rules.ts";
import { setTitle } from "../../../src/games/amw/box/title-rules.ts";
import { nextInLine } from "../../../src/games/amw/casting/rules.ts";
import { facePath } from "../../../src/games/amw/faces/rules.ts";
import { bayOf, matchesSearch, ranked } from "../../../src/games/amw/store/rules.ts";
import { SEED } from "../../seed.ts";

const AREA = { width: 860, height: 300, size: 250 };
const LETTERING = { letter: 0.49, leading: 0.95, stretch: 1.3 };
const linesOf = (title: string) => setTitle(title, LETTERING, AREA).map(({ text }) => text);

test("a title is stacked evenly, and a long word is narrowed and not broken", () => {
  expect(linesOf("Shadow of the Cobra")).toEqual(["Shadow of", "the Cobra"]);
  expect(linesOf("The Counterrevolutionaries")).toEqual(["The", "Counterrevolutionaries"]);
  expect(linesOf("a".repeat(30))).toEqual([`${"a".repeat(15)}-`, "a".repeat(15)]);
  expect(linesOf("  ")).toEqual([]);
});

test("any title stays inside its area, and loses no letter", () => {
  const titles = fc.array(fc.string({ unit: "grapheme", minLength: 1, maxLength: 40 }), { maxLength: 20 });
  const letters = (text: string) => text.replaceAll(/[\s-]/g, "");
  fc.assert(
    fc.property(titles, (words) => {
      const lines = setTitle(words.join(" "), LETTERING, AREA);
      expect(letters(lines.map(({ text }) => text).join(""))).toBe(letters(words.join("")));
      for (const { width, y, size } of lines) {
        expect(width).toBeLessThanOrEqual(AREA.width);
        expect(y).toBeLessThanOrEqual(AREA.height);
        expect(y - size * LETTERING.leading).toBeGreaterThan(-0.001);
      }
    }),
    { seed: SEED },
  );
});

test("each of one to eight stars has a spot of their own, and the Lead's is the largest", () => {
  for (const size of range(1, 9)) {
    const [lead, ...others] = spotsFor(size);
    expect(others).toHaveLength(size - 1);
    expect(new Set(others.map(({ x, top }) => `${x} ${top}`)).size).toBe(size - 1);
    expect(others.filter(({ width }) => width >= lead!.width)).toEqual([]);
  }
  expect([spotsFor(0).length, spotsFor(12).length]).toEqual([0, 8]);
});

test("a star from the gallery dresses for the genre, and a picture of one's own is left as it is", () => {
  expect(figureOf(facePath("star-3"), "war").src).toMatch(/figures\/star-3-war\.svg$/);
  expect(figureOf(facePath("star-3"), "cop").src).toMatch(/figures\/star-3\.svg$/);
  expect(figureOf(facePath("villain-3"), "ninja").src).toMatch(/figures\/villain-3\.svg$/);
  expect(figureOf("worlds/ours/faces/star-3.svg", "war")).toEqual({
    src: "worlds/ours/faces/star-3.svg",
    kind: "photo",
  });
});

test("the synopsis has every scene that fits, and otherwise runs from the first to the last", () => {
  expect(synopsisOf(["The docks", "", "Who is the mole?"])).toEqual(["The docks.", "Who is the mole?"]);
  const long = synopsisOf(range(1, 61).map((number) => `Something explodes in scene ${number}`));
  expect([long[0], long.at(-1)]).toEqual([
    "Something explodes in scene 1.",
    "Something explodes in scene 60.",
  ]);
  expect(long).toHaveLength(12);
});

test("the three lines are shared among the speakers, and a moment only fills a gap", () => {
  const said = (name: string, text: string) =>
    ({ kind: name ? "line" : "moment", name, text, speaker: "", card: "", user: "" }) as const;
  const texts = (...quotes: ReturnType<typeof said>[]) => bestLines(quotes).map(({ text }) => text);
  expect(
    texts(said("Lin", "a"), said("Rex", "b"), said("Rex", "c"), said("Rex", "d"), said("", "e")),
  ).toEqual(["a", "c", "d"]);
  expect(texts(said("", "a"), said("Rex", "b"), said("Rex", "b"))).toEqual(["a", "b"]);
});

test("500 tapes are shelved eight to a bay, and a bay that has gone gives the last", () => {
  expect(bayOf(range(500), 1)).toEqual({ tapes: range(8, 16), index: 1, hasNewer: true, hasOlder: true });
  expect(bayOf(range(500), 99)).toEqual({
    tapes: range(496, 500),
    index: 62,
    hasNewer: true,
    hasOlder: false,
  });
  expect(bayOf([], 3)).toEqual({ tapes: [], index: 0, hasNewer: false, hasOlder: false });
});

test("a search needs all its words, in any case and with or without accents", () => {
  expect(matchesSearch("rene HARD", ["Hard Badge", "René Steel"])).toBe(true);
  expect(matchesSearch("rene soft", ["Hard Badge", "René Steel"])).toBe(false);
});

test("stars who are level share a place in the standings, and in the line to lead", () => {
  const stars = [
    { id: "a", name: "Ann", starPower: 1, led: [] },
    { id: "b", name: "Bo", starPower: 3, led: [1] },
    { id: "c", name: "Cy", starPower: 1, led: [] },
    { id: "d", name: "Di", starPower: 0, led: [] },
  ];
  expect(ranked(stars).map(({ name, place }) => `${place} ${name}`)).toEqual([
    "1 Bo",
    "2 Ann",
    "2 Cy",
    "4 Di",
  ]);
  expect(nextInLine(stars)).toEqual(["a", "c"]);
});
