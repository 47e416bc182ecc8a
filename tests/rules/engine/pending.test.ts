import { describe, expect, test } from "vitest";
import type { EffectInput } from "../../../src/engine/schema/effect.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { Movie, Story } from "../harness/game.ts";

describe("a hold", () => {
  test("that the Director lets a star spend from an empty pool is not taken from the next ones earned", () => {
    const star = new Movie().star("thespian");
    star.spend("read-a-person", /./, true);
    star.roll("read-a-person", 10);
    expect(star.holds).toEqual({ "read-a-person": 3 });
  });

  test("that ends with the scene still does when one more is added by hand", () => {
    const movie = new Movie();
    const star = movie.star("thespian");
    star.roll("read-a-person", 10);
    star.addHold("read-a-person");
    expect(star.holds).toEqual({ "read-a-person": 4 });
    movie.end("scene");
    expect(star.holds).toEqual({});
  });

  test("that is added by hand always shows, even past a once-a-movie limit", () => {
    const movie = new Movie();
    const [star, fallen] = [movie.star("thespian"), movie.star("yeller")];
    fallen.dies();
    star.spend("vengeance");
    star.roll("read-a-person", 7);
    star.spend("read-a-person");
    expect(star.holds).toEqual({});
    star.addHold("vengeance");
    star.addHold("read-a-person");
    expect(star.holds).toEqual({ vengeance: 1, "read-a-person": 1 });
  });
});

describe("a standing bonus that hangs on a question", () => {
  const bonus = (rest: object): EffectInput => ({ kind: "bonus", ask: "In a rage", ...rest });
  const rage = (strong: EffectInput[], weak: EffectInput[] = []) =>
    aMove({
      name: "Rage",
      slug: "rage",
      rolls: [{ stat: "drama" }],
      strong: { effects: strong },
      weak: { effects: weak },
    });

  test("can share its question with another that covers other rolls", () => {
    const star = new Movie().star("nobody");
    star.roll(rage([bonus({ moves: ["violence"] }), bonus({ moves: ["emote"], amount: -1 })]), 10);
    star.switchOn();
    expect([star.bonusOn("violence"), star.bonusOn("emote")]).toEqual([1, -1]);
  });

  test("can be held against two foes at once", () => {
    const movie = new Movie();
    const [star, mook] = [movie.star("nobody"), movie.mook()];
    for (const foe of [movie.villain, mook]) star.roll(rage([bonus({ tied: true })]), 10, { at: [foe] });
    star.switchOn();
    expect([star.bonusOn("violence"), star.bonusOn("violence", { at: [mook] })]).toEqual([1, 1]);
  });

  test("earned again, takes the new amount and keeps its answer, but does not stack", () => {
    const star = new Movie().star("nobody");
    const move = rage([bonus({ amount: 2 })], [bonus({ amount: 1 })]);
    star.roll(move, 7);
    star.switchOn();
    const second = star.roll(move, 10);
    expect(star.bonusOn("violence")).toBe(2);
    second.cancel();
    expect(star.bonusOn("violence")).toBe(1);
  });
});

describe("an incapacitated character", () => {
  function incapacitated() {
    const story = new Story();
    const grit = aMove({ name: "Grit", slug: "grit", hold: { start: 1, options: [{ text: "Hang on" }] } });
    const [ana, ben] = [story.person("Ana", { moves: [grit] }), story.person("Ben")];
    ana.roll("second-wind", 6).pick(/Arm/).pick(/Ribs/);
    return { ana, ben, fall: () => ana.roll("second-wind", 6) };
  }

  test("is no longer offered the chance to defend a friend", () => {
    const { ana, ben, fall } = incapacitated();
    const hit = ben.faces(2);
    expect(hit.offers(ben, ana)).toEqual(["defend-pc"]);
    fall();
    expect(hit.offers(ben, ana)).toEqual([]);
  });

  test("spends no hold unless the Narrator allows it", () => {
    const { ana, fall } = incapacitated();
    fall();
    expect(() => ana.spend("grit")).toThrow("incapacitated");
    ana.spend("grit", /./, true);
    expect(ana.holds).toEqual({});
  });
});

test("a swap for the next move is gone after that move, whichever stat it was rolled with", () => {
  const star = new Movie().star("smartass", { moves: ["smiling-through-the-pain"] });
  star.roll("smiling-through-the-pain", 10);
  star.spend("smiling-through-the-pain", /with Swagger/);
  expect(star.ways("emote")).toEqual(["drama", "swagger"]);
  star.roll("emote", 7);
  expect(star.ways("emote")).toEqual(["drama"]);
});

test("a Director's move that answers a miss needs one, and answers it once", () => {
  const star = new Movie().star("yeller", { ticks: 2 });
  expect(() => star.use("they-succeed-but")).toThrow("needsMiss");
  const answers = star.missLink();
  star.use("they-succeed-but", { answers });
  expect(() => star.use("they-succeed-but", { answers })).toThrow("alreadyTried");
  expect(star.now.ticks).toBe(1);
});
