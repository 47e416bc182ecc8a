import { describe, expect, test } from "vitest";
import { undoing } from "../../../src/engine/ledger/entries.ts";
import { pendingAwards } from "../../../src/engine/offers/waiting.ts";
import { areCredits } from "../../../src/games/amw/wrap/credits-rules.ts";
import { mostVotes } from "../../../src/games/amw/wrap/ballot-rules.ts";
import { linesForCredits } from "../../../src/games/amw/wrap/nominee-rules.ts";
import { payWrap, planWrap } from "../../../src/games/amw/wrap/rules.ts";
import { Movie } from "../harness/game.ts";
import { observe } from "../harness/observe.ts";

const NO_VERDICT = { starPower: "", mvp: "", endsSession: false };

describe("the wrap", () => {
  test("pays Camaraderie, promised XP, Star Power, the MVP and the session, in that order", () => {
    const movie = new Movie({ camaraderie: 3 });
    const star = movie.star("smooth-operator", { moves: ["the-spy-who-loved-me"], ticks: 1 });
    star.roll("the-spy-who-loved-me", 10);
    const payslips = movie.wrap({ mvp: star.uuid, endsSession: true });
    expect(payslips[0]?.awards.map(({ why }) => why)).toEqual([
      "camaraderie",
      "payout",
      "starPower",
      "mvp",
      "session",
    ]);
    expect(payslips.map(({ awards }) => awards.map(({ xp }) => xp))).toEqual([[1, 1, 1, 1, 1]]);
    expect(star.now).toMatchObject({ xp: 0, improvements: 1, starPower: 1 });
  });

  test("pays nothing for Camaraderie at +2, no ticks, no votes and an evening that goes on", () => {
    const movie = new Movie({ camaraderie: 2 });
    const star = movie.star("yeller");
    movie.wrap({ starPower: star.uuid });
    expect(star.now).toMatchObject({ xp: 0, starPower: 0 });
  });

  test("clears harm, ticks, death, holds, bonuses, limits and loans, and keeps the career", () => {
    const given = { xp: 1, starPower: 2, improvements: 1 };
    const movie = new Movie();
    const star = movie.star("nobody", { ...given, harm: 3, ticks: 2, gear: ["sword"] });
    movie.star("nobody", { name: "rival", ticks: 3 });
    star.borrows("supercop");
    star.roll("camaraderie-move", 7).pick(/Fired up/);
    star.roll("emote", 6);
    star.dies();
    star.takesRole("key-grip");
    movie.wrap();

    const fresh = new Movie();
    const { character } = fresh.star("nobody", { ...given, xp: 3 });
    expect(observe(movie)[star.uuid]).toEqual(observe(fresh)[star.uuid]);
    expect(star.character.moves).toEqual(character.moves);
    expect(star.roll("camaraderie-move", 7).tier).toBe("weak");
  });

  test("paid again, pays only whoever it had missed", () => {
    const movie = new Movie({ camaraderie: 3 });
    const cast = [movie.star("yeller"), movie.star("pugilist")];
    const payslips = planWrap(movie.table, "movie", NO_VERDICT);
    const pay = () => payWrap(movie.table, payslips, "wrap-1", "The movie");
    movie.commit(pay().slice(0, 1));
    expect(pay().map(({ uuid }) => uuid)).toEqual(["pugilist"]);
    movie.commit(pay());
    expect([pay(), cast.map(({ now }) => now.xp)]).toEqual([[], [1, 1]]);
  });

  test("taken back, leaves everything as it was", () => {
    const movie = new Movie({ camaraderie: 3 });
    const star = movie.star("yeller", { xp: 4, ticks: 2, harm: 3, gear: ["sword"] });
    star.roll("emote", 6);
    const before = observe(movie);
    movie.wrap({ endsSession: true }, "wrap-1");
    expect(observe(movie)).not.toEqual(before);
    movie.commit([undoing(star.uuid, "wrap-1")]);
    expect(observe(movie)).toEqual(before);
  });

  test("first pays the XP that still waits on a card, but no harm and no death", () => {
    const movie = new Movie();
    const pal = movie.star("pugilist");
    const [hurter, killer] = [
      movie.star("yeller", { moves: ["not-tommy-no"] }),
      movie.star("thespian", { moves: ["not-tommy-no"] }),
    ];
    movie.as(hurter, () => hurter.roll("not-tommy-no", 7).choose(pal));
    movie.as(killer, () => killer.roll("not-tommy-no", 10).choose(pal));
    expect(pal.now.xp).toBe(0);
    movie.commit(pendingAwards(movie.table, "movie").writes);
    expect(pal.now).toMatchObject({ xp: 1, harm: 0, dead: false, starPower: 0 });
  });
});

describe("the movie's Star Power", () => {
  function winners(ticks: number[], chosen: string): string[] {
    const movie = new Movie();
    const cast = ticks.map((count, seat) => movie.star("nobody", { name: `star${seat}`, ticks: count }));
    movie.wrap({ starPower: chosen });
    return cast.filter(({ now }) => now.starPower > 0).map(({ uuid }) => uuid);
  }

  test("goes to the most ticks, whomever the Director names", () => {
    expect(winners([1, 3, 2], "star2")).toEqual(["star1"]);
  });

  test("in a tie goes to the Director's choice among the tied, or to nobody", () => {
    expect(["star1", "star2", ""].map((chosen) => winners([3, 3, 2], chosen))).toEqual([["star1"], [], []]);
  });

  test("can go to the dead", () => {
    const movie = new Movie();
    const star = movie.star("yeller", { ticks: 1 });
    star.dies();
    movie.wrap();
    expect(star.now).toMatchObject({ starPower: 1, xp: 3 });
  });
});

test("the MVP has the most votes; a tie lists all who share it, and no votes lists nobody", () => {
  expect([["a", "b", "a"], ["a", "b", "c", "b", "a"], []].map(mostVotes)).toEqual([["a"], ["a", "b"], []]);
});

describe("the credits", () => {
  test("quote each star's best line first, then each speaker, and no more than there is room for", () => {
    const said = (name: string, text: string) =>
      ({ kind: "line", name, text, speaker: name, card: "", user: "" }) as const;
    const chatter = Array.from({ length: 300 }, (_, index) => said("Rex", `Line ${index}`));
    const lines = linesForCredits([said("Garrote", "Fools!"), ...chatter], ["Line 7"], 4);
    expect(lines.map(({ text }) => text)).toEqual(["Fools!", "Line 7", "Line 298", "Line 299"]);
  });

  test("are read back only if they are shaped as a wrap saves them", () => {
    const movie = new Movie({ camaraderie: 3 });
    movie.star("yeller");
    const billing = { ...movie.wrap()[0], name: "Rex", character: "Sarge", lead: true, assistant: "" };
    const credits = { id: "wrap-1", cast: [billing] };
    const paying = (award: object) => ({ ...credits, cast: [{ ...billing, awards: [award] }] });
    expect(areCredits(credits)).toBe(true);
    const broken = [
      null,
      {},
      { ...credits, id: "end-scene-1" },
      { ...credits, cast: "everyone" },
      { ...credits, supporting: [{ name: "Rosa" }] },
      paying({ why: "bribe", source: "", xp: 1 }),
      paying({ why: "mvp", source: "", xp: "1" }),
    ];
    expect(broken.filter(areCredits)).toEqual([]);
  });
});
