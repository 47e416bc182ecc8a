import { omit } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { withSpokenLines } from "../../../src/engine/format/spoken-lines.ts";
import { merged } from "../../../src/engine/ledger/patch.ts";
import { endingsOf, dateIn } from "../../../src/engine/ledger/scenes.ts";
import { OPENING_ID, type EndingWords } from "../../../src/engine/ledger/story.ts";
import type { Duration } from "../../../src/engine/schema/constants.ts";
import { endScene, undoEnding } from "../../../src/engine/screenplay/endings.ts";
import { ideasOf, ideasOnOffer, moveIdea, outlineFrom } from "../../../src/engine/screenplay/outline.ts";
import { scenesOf, storiesOf } from "../../../src/engine/screenplay/played.ts";
import { closingWrites, withRecords } from "../../../src/engine/screenplay/records.ts";
import { quotesIn, summariesOf } from "../../../src/engine/screenplay/summary.ts";
import {
  asLine,
  dropQuote,
  keepQuote,
  lineOn,
  reword,
  sayLine,
} from "../../../src/engine/screenplay/words.ts";
import { Movie, Story } from "../harness/game.ts";
import { library } from "../harness/stock.ts";
import { unrefused } from "../harness/world.ts";

type Game = Movie | Story;

const press = (game: Game, words: EndingWords = {}, duration: Duration = "scene") =>
  withRecords(
    unrefused(endScene(game.table, dateIn(game.production, game.table.find), duration, words)),
    game.table,
    () => ["villain", "mook"],
  );
const cut = (game: Game, words?: EndingWords, duration?: Duration) =>
  game.commit(press(game, words, duration));
const undo = (game: Game) =>
  game.commit(undoEnding(game.table, game.production, endingsOf(game.board.character).at(-1)!.row.id));
const scenes = (game: Game) => scenesOf(game.board.character);
const lines = (game: Game) => scenes(game).map(({ number, line }) => `${number} ${line}`.trim());
const quotes = (game: Game) =>
  scenes(game).map((scene) =>
    quotesIn(game.board.character, scene, game.table).map(({ quote }) => quote!.text),
  );

describe("scenes", () => {
  test("are numbered without a gap, whatever was undone", () => {
    const movie = new Movie();
    cut(movie, { nextLine: "DOCKS" });
    cut(movie, { nextLine: "A SLIP" });
    undo(movie);
    cut(movie, { nextLine: "ROOF" });
    expect(lines(movie)).toEqual(["1", "2 DOCKS", "3 ROOF"]);
  });

  test("two presses at once end one, and a bare press does not wipe the other's line", () => {
    const movie = new Movie();
    for (const arrive of [{ nextLine: "DOCKS" }, { nextLine: "" }].map((words) =>
      movie.send(press(movie, words)),
    ))
      arrive();
    expect(lines(movie)).toEqual(["1", "2 DOCKS"]);
  });

  test("a Cut! that crosses End the evening ends one, and keeps the words of both", () => {
    const movie = new Movie();
    const presses = [
      press(movie, { cliffhanger: "It ticks" }, "session"),
      press(movie, { nextLine: "DOCKS" }),
    ];
    for (const arrive of presses.map((writes) => movie.send(writes))) arrive();
    expect(scenes(movie)).toMatchObject([{ cliffhanger: "It ticks" }, { line: "DOCKS", evening: 2 }]);
  });

  test("the first can be named, and any line corrected, but not one that was undone", () => {
    const movie = new Movie();
    movie.commit(reword(movie.table, "movie", OPENING_ID, "nextLine", " SQUAD\n CAR "));
    cut(movie, { nextLine: "DUCKS" });
    const { openedBy } = scenes(movie)[1]!;
    movie.commit(reword(movie.table, "movie", openedBy, "nextLine", "DOCKS"));
    expect(lines(movie)).toEqual(["1 SQUAD CAR", "2 DOCKS"]);
    undo(movie);
    expect(reword(movie.table, "movie", openedBy, "nextLine", "LATE")).toMatchObject({ refused: "missing" });
  });

  test("a line that is not text, or is too long, is refused", () => {
    expect([7, "x".repeat(301)].map(asLine)).toMatchObject([
      { refused: "badInput" },
      { refused: "lineTooLong" },
    ]);
    expect(asLine("x".repeat(300))).toHaveLength(300);
  });

  test("each story of The Real Thing counts its own, and the end of a session pays nothing", () => {
    const story = new Story();
    const kim = story.person("Kim");
    cut(story, { cliffhanger: "A knock" }, "session");
    expect(kim.now.xp).toBe(0);
    cut(story, {}, "movie");
    cut(story, { nextLine: "The lake" });
    expect(
      storiesOf(story.board.character).map((each) => each.map(({ number, evening }) => [number, evening])),
    ).toEqual([
      [
        [1, 1],
        [2, 2],
      ],
      [
        [1, 1],
        [2, 1],
      ],
    ]);
  });
});

describe("a scene's summary", () => {
  test("has who was there, who died and the best roll of that scene alone", () => {
    const movie = new Movie();
    const [lead, buddy] = [movie.star("yeller", { lead: true }), movie.star("thespian")];
    lead.roll("stunts", 10);
    buddy.roll("emote", 12);
    movie.mook().takes(5);
    buddy.dies();
    cut(movie);
    lead.roll("stunts", 7);
    cut(movie);
    expect(scenes(movie).map(({ summary }) => summary)).toMatchObject([
      {
        present: ["yeller", "thespian", "mook"],
        deaths: [{ name: "thespian" }, { name: "mook" }],
        rolls: [{ name: "thespian", total: 12 }, { total: 10 }],
      },
      { present: ["yeller"], deaths: [], rolls: [] },
      undefined,
    ]);
  });

  test("has those on set, and counts a horde's dead in the scene where each fell", () => {
    const movie = new Movie();
    const star = movie.star("nobody", { gear: ["nightstick"] });
    const horde = movie.enters({ name: "Hired Gun", role: "horde", count: 6 });
    movie.enters({ name: "Knuckles", role: "thug" });
    for (const _ of [1, 2]) movie.as(star, () => star.roll("violence", 10, { at: [horde] }));
    cut(movie);
    movie.commit(closingWrites("movie", movie.table, []));
    expect(scenes(movie)[0]!.summary).toMatchObject({
      present: ["nobody", "Hired Gun", "Knuckles"],
      deaths: Array(2).fill({ name: "Hired Gun", count: 1 }),
    });
    expect(movie.board.character.ledger["closing"]).toMatchObject({
      bodyCount: 2,
      summary: { present: ["nobody"], deaths: [] },
    });
  });

  test("drops a death or a roll that is taken back after the Cut!, and the wrap makes that final", () => {
    const movie = new Movie();
    const buddy = movie.star("thespian");
    buddy.roll("emote", 10);
    const cards = [buddy.roll("stunts", [6, 6]), buddy.dies()];
    cut(movie);
    for (const card of cards.toReversed()) card.cancel();
    const corrected = { deaths: [], rolls: [{ total: 10 }] };
    expect(summariesOf(movie.board.character, scenes(movie), movie.table, [])[0]).toMatchObject(corrected);
    movie.commit(closingWrites("movie", movie.table, []));
    expect(scenes(movie)[0]!.summary).toMatchObject(corrected);
  });
});

describe("a line", () => {
  test("that is typed after the Cut! is kept in the scene of its roll, and goes with its card", () => {
    const movie = new Movie();
    const star = movie.star("smartass");
    const quip = star.roll("killer-one-liner", 7);
    cut(movie);
    for (const text of ["Stick arund", "Stick around"])
      movie.commit(sayLine(movie.table, star.uuid, quip.card.key, text));
    expect([lineOn(quip.card, movie.table), quotes(movie)]).toEqual(["Stick around", [["Stick around"], []]]);
    quip.cancel();
    expect(quotes(movie)).toEqual([[], []]);
  });

  test("or a moment can be kept by hand, and dropped", () => {
    const movie = new Movie();
    movie.commit(keepQuote(movie.table, "movie", { id: "a", text: "The bus jumps", speaker: "" }));
    movie.commit(keepQuote(movie.table, "movie", { id: "b", text: "Kneel", speaker: "villain" }));
    movie.commit(dropQuote(movie.table, "movie", "a"));
    expect(quotes(movie)).toEqual([["Kneel"]]);
  });

  test("is taken by an old copy of exactly those moves that take one today", () => {
    const { basicMoves, directorMoves, realThingMoves } = library;
    const moves = [...basicMoves, ...directorMoves, ...realThingMoves];
    const upgraded = moves.map((move) => withSpokenLines(omit(move, ["takesLine"]))["takesLine"] === true);
    expect(upgraded).toEqual(moves.map(({ takesLine }) => takesLine));
    expect(upgraded.filter(Boolean)).toHaveLength(1);
  });
});

describe("the outline", () => {
  const start = outlineFrom({
    ideas: {
      a: { text: "A", act: 1, order: 0 },
      b: { text: "B", act: 1, order: 0 },
      c: { text: "C", act: 2, order: 5 },
    },
  });
  const after = (...moves: [string, -1 | 1][]) =>
    ideasOf(moves.reduce((outline, [id, by]) => merged(outline, { ideas: moveIdea(outline, id, by) }), start))
      .map(({ text, act }) => text + act)
      .join(" ");

  test("moves an idea one place, and from the edge of an act into the next", () => {
    expect(after(["a", 1])).toBe("B1 A1 C2");
    expect(after(["b", 1])).toBe("A1 B2 C2");
    expect(after(["c", -1])).toBe("A1 B1 C1");
    expect(after(["a", -1], ["c", 1], ["c", 1])).toBe("A1 B1 C3");
  });

  test("offers what has not been played, this act first", () => {
    const movie = new Movie();
    cut(movie, { nextLine: "a" });
    expect(ideasOnOffer(start, scenes(movie), 2)).toEqual(["C", "B"]);
  });

  test("keeps what makes sense of a damaged one", () => {
    const outline = outlineFrom({ ideas: { a: 7, b: { text: "B", act: 9 } }, evenings: -1, notes: "Mine" });
    expect([ideasOf(outline).map(({ text }) => text), outline.evenings, outline.notes]).toEqual([
      ["B"],
      0,
      "Mine",
    ]);
  });
});
