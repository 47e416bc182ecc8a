import { isEqual } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { presenceId } from "../../../src/engine/ledger/ids.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { keepQuote, sayLine } from "../../../src/engine/screenplay/words.ts";
import { enterSet, setPresence } from "../../../src/games/amw/set/rules.ts";
import { characterCard } from "../../../src/games/amw/titles/card-rules.ts";
import { cuesBetween, NEVER_SEEN, type Sighting } from "../../../src/games/amw/titles/rules.ts";
import type { Actor } from "../harness/actor.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

const sighting = ({ character: { ledger, state } }: Actor): Sighting => ({ ledger, isDead: state.dead });

/** The cues that a page finds on this actor. It is told that every entry was written, as a careless repeat would. */
function cuesOn(actor: Actor, happen: () => unknown) {
  const before = sighting(actor);
  happen();
  const now = sighting(actor);
  return cuesBetween(before, now, Object.keys(now.ledger));
}

const cardsFor = (movie: Movie, actor: Actor, cues: ReturnType<typeof cuesOn>): string[] =>
  cues.flatMap((cue) => {
    const setting = { movie: movie.board.character, villain: "villain", world: movie.table };
    const card = "entry" in cue && characterCard(cue, actor.character, setting);
    return card ? [[card.look, card.name, card.words].filter(Boolean).join(": ")] : [];
  });

const shown = (movie: Movie, actor: Actor, happen: () => unknown): string[] =>
  cardsFor(movie, actor, cuesOn(actor, happen));

const hidden = (movie: Movie, { card }: Played): Played =>
  new Played(movie, card, { seenBy: ["director"] }).settle();

test("of all the ways that a Movie's phase and act can change, only those that go forward have a cue", () => {
  const stages = ["casting", "shooting", "wrapped"].flatMap((phase) =>
    [1, 2, 3].map((act) => ({ ...NEVER_SEEN, phase, act })),
  );
  const kinds = (from: string, to: string): string[][] =>
    stages
      .filter(({ phase }) => phase === from)
      .flatMap((before) =>
        stages
          .filter(({ phase }) => phase === to)
          .map((now) => cuesBetween(before, now, []).map(({ kind }) => kind)),
      );
  expect(kinds("casting", "shooting").every((found) => isEqual(found, ["action"]))).toBe(true);
  expect(kinds("shooting", "wrapped").every((found) => isEqual(found, ["mvp", "credits"]))).toBe(true);
  expect(kinds("shooting", "shooting")).toEqual([[], ["act"], ["act"], [], [], ["act"], [], [], []]);
  for (const [from, to] of [
    ["wrapped", "shooting"],
    ["wrapped", "wrapped"],
    ["casting", "casting"],
    ["shooting", "casting"],
  ] as const)
    expect(kinds(from, to).flat(), `${from} to ${to}`).toEqual([]);
});

describe("slow motion", () => {
  test("has a title card when it is picked, and none for the roll, a repeat, the Undo or the second pick", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    let card!: Played;
    expect(shown(movie, star, () => (card = star.roll("stunts", 10)))).toEqual([]);
    const cues = cuesOn(star, () => card.pick(/slow motion/));
    expect(cardsFor(movie, star, cues)).toEqual(["slow: yeller: Slow motion"]);
    expect(shown(movie, star, () => card.settle())).toEqual([]);
    expect(shown(movie, star, () => card.unpick(/slow motion/))).toEqual([]);
    expect(cardsFor(movie, star, cues)).toEqual([]);
    expect(shown(movie, star, () => card.pick(/slow motion/))).toEqual([]);
  });

  test("has none on a hidden roll, since only a 10+ offers it", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    const card = hidden(movie, star.post("stunts", 10));
    expect(cuesOn(star, () => card.pick(/slow motion/))).toEqual([]);
    expect(card.option(/slow motion/).status).toBe("applied");
  });

  test("is only data, so a home-made move can have a title card too", () => {
    const rider = { moves: ["emote"], tiers: ["miss" as const], how: "automatic" as const };
    const effects = [{ kind: "bonus" as const }];
    const move = aMove({ name: "Ham", slug: "ham", riders: [{ ...rider, effects, titleCard: "Nooo!" }] });
    const movie = new Movie();
    const star = movie.star("yeller", { moves: [move] });
    expect(shown(movie, star, () => star.roll("emote", 4))).toEqual(["slow: yeller: Nooo!"]);
  });
});

describe("a death", () => {
  test("quotes the star's last kept line of this scene, and their last words follow once", () => {
    const movie = new Movie();
    const [star, other] = [movie.star("yeller"), movie.star("thespian")];
    const keep = ({ uuid: speaker }: Actor, text: string) =>
      movie.commit(keepQuote(movie.table, "movie", { id: movie.nextKey(), text, speaker }));
    keep(other, "I retire on Friday");
    movie.end("scene");
    keep(star, "Cover me");
    keep(star, "Go on without me");
    expect(shown(movie, other, () => other.dies())).toEqual(["death: thespian"]);
    let card!: Played;
    expect(shown(movie, star, () => (card = star.dies()))).toEqual(["death: yeller: Go on without me"]);
    const say = (text: string) => () => movie.commit(sayLine(movie.table, star.uuid, card.card.key, text));
    expect(shown(movie, star, say("Rosebod"))).toEqual(["lastWords: yeller: Rosebod"]);
    expect(shown(movie, star, say("Rosebud"))).toEqual([]);
  });

  test("has no title card once it is struck, nor when the wrap is taken back", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    let card!: Played;
    const cues = cuesOn(star, () => (card = star.dies()));
    expect(cuesOn(star, () => card.cancel())).toEqual([]);
    expect(cardsFor(movie, star, cues)).toEqual([]);
    star.dies();
    movie.wrap({}, "wrap-1");
    expect(star.now.dead).toBe(false);
    expect(
      cuesOn(star, () => movie.commit([{ uuid: star.uuid, id: "wrap-1", entry: { undone: true } }])),
    ).toEqual([]);
    expect(star.now.dead).toBe(true);
  });

  test.each([
    ["public", ["death: yeller"]],
    ["hidden", []],
  ])("from a castmate's %s roll gives %j", (mode, expected) => {
    const movie = new Movie();
    const [star, killer] = [movie.star("yeller"), movie.star("thespian", { moves: ["not-tommy-no"] })];
    const posted = killer.post("not-tommy-no", 10);
    const card = (mode === "hidden" ? hidden(movie, posted) : posted.settle()).choose(star);
    expect(shown(movie, star, () => card.applyTo(star))).toEqual(expected);
    expect(star.now.dead).toBe(true);
  });

  test("is the Villain's end if it is his, and nothing if it is a mook's", () => {
    const movie = new Movie();
    const mook = movie.mook();
    expect(shown(movie, mook, () => mook.dies())).toEqual([]);
    expect(shown(movie, movie.villain, () => movie.villain.dies())).toEqual(["villainEnd: villain"]);
  });
});

test("the Villain enters, is back after a Cut!, and makes no entrance twice in a row or dead", () => {
  const movie = new Movie();
  const { board } = movie;
  const id = presenceId("villain");
  const enter = () =>
    movie.commit(enterSet(board.character, id, { actor: "villain", name: "", role: "villain" }, movie.table));
  expect(shown(movie, board, () => movie.enters({ name: "Thug", role: "horde" }))).toEqual([]);
  expect(shown(movie, board, enter)).toEqual(["entrance: villain"]);
  expect(shown(movie, board, enter)).toEqual([]);
  expect(shown(movie, board, () => movie.end("scene"))).toEqual([]);
  expect(shown(movie, board, enter)).toEqual(["return: villain"]);
  expect(
    shown(movie, board, () => movie.commit(setPresence(board.character, id, false, movie.table))),
  ).toEqual([]);
  movie.villain.dies();
  expect(shown(movie, board, enter)).toEqual([]);
});
