import { range } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bestLines, synopsisOf } from "../../../src/games/amw/box/blurb-rules.ts";
import { figureOf } from "../../../src/games/amw/figures/rules.ts";
import { compositionOf, COMPOSITIONS } from "../../../src/games/amw/box/composition-rules.ts";
import { logoView } from "../../../src/games/amw/box/logo-view.ts";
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

test("a name that is too long to hold together parts at its spaces, and gains no hyphen", () => {
  const name = "Sir Maximilian Schwarzenberg";
  expect(linesOf(name.replaceAll(" ", "\u00A0")).join(" ")).toBe(name);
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

test.for(COMPOSITIONS)(
  "in %s, each of one to eight stars has a spot, and the Lead's is the largest",
  (each) => {
    for (const size of range(1, 9)) {
      const [lead, ...others] = spotsFor(size, each);
      expect(others).toHaveLength(size - 1);
      expect(new Set(others.map(({ x, top }) => `${x} ${top}`)).size).toBe(size - 1);
      expect(others.filter(({ x, width }) => width >= lead!.width || x < 8 || x > 92)).toEqual([]);
    }
    expect([spotsFor(0, each).length, spotsFor(12, each).length]).toEqual([0, 8]);
  },
);

test("any eight movies in a row have eight compositions, and a finished one has what its wrap stored", () => {
  const shelf = range(5, 13).map((number) => compositionOf({ number, isFinished: false, box: "menace" }));
  expect(shelf.toSorted()).toEqual(COMPOSITIONS.toSorted());
  const finished = (box: string) => compositionOf({ number: 2, isFinished: true, box });
  expect(["sunset", "", "unheard-of"].map(finished)).toEqual(["sunset", "inferno", "inferno"]);
});

test("a Japanese title breaks between its words, and gains no space or hyphen", () => {
  const title = "怒りの刑事と最後の弾丸";
  expect(linesOf(title).length).toBeGreaterThan(1);
  expect(linesOf(title).filter((line) => /^[のと]/.test(line))).toEqual([]);
  expect(linesOf(title.repeat(3)).join("")).toBe(title.repeat(3));
});

test("every line of a Hebrew title runs right to left, even one that opens with an English name", () => {
  const { lines } = logoView("נקמה של Rex בעיר!", "cop", "id", AREA);
  expect(lines.map(({ text }) => text)).toEqual(["\u2067נקמה של\u2069", "\u2067Rex בעיר!\u2069"]);
});

test("only a title with letters that our fonts lack is set in plain bold ones", () => {
  const isPlain = (title: string) => logoView(title, "cop", "id", AREA).isPlain;
  expect(["Кулак II", "忍者", "Żelazna"].map(isPlain)).toEqual([true, true, true]);
  expect(["Dead Heat 2: Rex’s Back!", "Cœur d’acier", "Über"].map(isPlain)).toEqual([false, false, false]);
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
