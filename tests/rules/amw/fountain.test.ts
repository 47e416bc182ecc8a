import fc from "fast-check";
import { Fountain } from "fountain-js";
import { expect, test } from "vitest";
import { toFountain, type Screenplay } from "../../../src/games/amw/screenplay/fountain-rules.ts";
import { SEED } from "../../seed.ts";

/** Each of these means something to Fountain, at the start of a line, at its end or anywhere. */
const MARKUP = [
  ..."* ** _ \\ /* */ [[ ]] [ ( ) ^ ~ . ... ! @ # #7# = === > < :".split(" "),
  ..."CUT TO:| TO:|FADE OUT.|INT. |EXT |Title: |(beat)|VIC|<b>|&amp;".split("|"),
  ..." |  |\t|\n|\n\n|\r\n|\u2028|\uFEFF".split("|"),
];

const awkward = fc
  .array(
    fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...MARKUP) },
      fc.string({ unit: "grapheme", maxLength: 3 }),
    ),
    {
      maxLength: 6,
    },
  )
  .map((pieces) => pieces.join(""));

const screenplays: fc.Arbitrary<Screenplay> = fc.record({
  title: awkward,
  tagline: awkward,
  credit: fc.constant("Directed by"),
  director: awkward,
  castHeading: fc.constant("Cast"),
  cast: fc.array(fc.record({ name: awkward, about: fc.constant("The heavy") }), { maxLength: 2 }),
  scenes: fc
    .array(
      fc.record({
        heading: awkward,
        lines: fc.array(fc.record({ speaker: fc.oneof(fc.constant(""), awkward), text: awkward }), {
          maxLength: 4,
        }),
      }),
      { maxLength: 4 },
    )
    .map((scenes) => scenes.map((scene, index) => ({ ...scene, number: index + 1 }))),
  ending: fc.constant("The End"),
});

const oneLine = (text: string) => text.replaceAll(/\s+/g, " ").trim();

/** What a reader sees of a token. The parser leaves the backslashes in, and a word joiner is invisible. */
const seen = (text = "") => text.replaceAll(/\\([\\*_])/g, "$1").replaceAll("\u2060", "");

function readBack(screenplay: Screenplay) {
  const { tokens, html } = new Fountain().parse(toFountain(screenplay), true);
  const elements = tokens
    .filter(({ type }) => !["spaces", "dialogue_begin", "dialogue_end"].includes(type))
    .map(({ type, text, scene_number: number }) => [number ? `${type} ${number}` : type, seen(text)]);
  return { elements, html: html.script };
}

function elementsOf({ title, director, tagline, cast, scenes }: Screenplay): string[][] {
  const titlePage = [
    ["title", oneLine(title)],
    ["credit", oneLine(director) && "Directed by"],
    ["author", oneLine(director)],
    ["notes", oneLine(tagline)],
  ];
  const castPage = [
    ["centered", "Cast"],
    ...cast.map(({ name }) => ["action", oneLine(`${name} — The heavy`)]),
    ["page_break", ""],
  ];
  return [
    ...titlePage.filter(([, text]) => text),
    ...(cast.length > 0 ? castPage : []),
    ...scenes.flatMap(({ number, heading, lines }) => [
      [`scene_heading ${number}`, oneLine(heading)],
      ...lines.flatMap((line) => {
        const [speaker, text] = [oneLine(line.speaker), oneLine(line.text)];
        const cue = speaker.replaceAll("(", "[").replaceAll(")", "]").replaceAll("^", "ˆ");
        if (!text) return [];
        return speaker
          ? [
              ["character", cue],
              ["dialogue", text],
            ]
          : [["action", text]];
      }),
    ]),
    ["centered", "The End"],
  ];
}

test("a public parser reads back the same title, cast, scenes and lines, whatever was typed", () => {
  const property = fc.property(screenplays, (screenplay) => {
    const { elements, html } = readBack(screenplay);
    expect(elements).toEqual(elementsOf(screenplay));
    // Nothing has become emphasis, or a note that is not printed.
    expect(html).not.toMatch(/<span|<!--|<b>/);
  });
  fc.assert(property, { seed: SEED, numRuns: 2000 });
});

test("ordinary text is written as it was typed", () => {
  const lines = [
    { speaker: "", text: "Vic kicks the door in." },
    { speaker: "Vic", text: "Knock, knock." },
  ];
  const words = {
    title: "Hard Badge",
    tagline: "",
    credit: "",
    director: "",
    castHeading: "",
    ending: "The End",
  };
  expect(
    toFountain({ ...words, cast: [], scenes: [{ number: 1, heading: "INT. MORGUE, NIGHT", lines }] }),
  ).toBe(
    "Title: Hard Badge\n\n.INT. MORGUE, NIGHT #1#\n\n!Vic kicks the door in.\n\n@Vic\nKnock, knock.\n\n>The End<\n",
  );
});
