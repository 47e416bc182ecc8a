import { describe, expect, test } from "vitest";
import { strikeCard } from "../../../src/engine/cards/strike.ts";
import { holdByHand } from "../../../src/engine/effects/by-hand.ts";
import { shownValue } from "../../../src/engine/effects/changes.ts";
import { lastEnding } from "../../../src/engine/final.ts";
import { refuse } from "../../../src/engine/refusal.ts";
import { undoEnding } from "../../../src/engine/screenplay/endings.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

const QUESTIONS = "read-a-person";
const SMOOTH_POINTS = "you-only-live-twice";

test("a hold that is given by hand lasts as long as its move's own", () => {
  const movie = new Movie();
  const star = movie.star("smooth-operator", { moves: [SMOOTH_POINTS] });
  star.addHold(QUESTIONS);
  star.addHold(SMOOTH_POINTS);
  expect(star.holds).toEqual({ [QUESTIONS]: 1, [SMOOTH_POINTS]: 4 });
  movie.end("scene");
  expect(star.holds).toEqual({ [SMOOTH_POINTS]: 4 });
});

test("a hold that was given by hand and spent does not come back at Cut!", () => {
  const movie = new Movie();
  const star = movie.star("thespian");
  star.addHold(QUESTIONS);
  star.roll(QUESTIONS, 8);
  star.spend(QUESTIONS);
  star.spend(QUESTIONS);
  movie.end("scene");
  expect(star.holds).toEqual({});
});

describe("a hold that has been spent", () => {
  test.each(["in its scene", "after Cut!"])("keeps its roll from being struck, %s", (when) => {
    const movie = new Movie();
    const star = movie.star("thespian");
    const card = star.roll(QUESTIONS, 8);
    const question = star.spend(QUESTIONS);
    if (when.includes("Cut")) movie.end("scene");
    expect(strikeCard(card.reading)).toEqual(refuse("holdSpent", question.card.title));
    question.cancel();
    expect(card.cancel().reading.isStruck).toBe(true);
  });

  test("is only counted, so either of two rolls can be struck, but not both", () => {
    const star = new Movie().star("thespian");
    const first = star.roll(QUESTIONS, 8);
    star.spend(QUESTIONS);
    const second = star.roll(QUESTIONS, 8);
    first.cancel();
    expect(star.holds).toEqual({});
    expect(() => second.cancel()).toThrow("holdSpent");
  });

  test("is owed by nobody if the strike crossed the spend", () => {
    const movie = new Movie();
    const star = movie.star("thespian");
    const striking = movie.send(strikeCard(star.roll(QUESTIONS, 8).reading));
    star.spend(QUESTIONS);
    striking();
    expect(star.holds).toEqual({});
    const again = star.roll(QUESTIONS, 8);
    expect(star.holds).toEqual({ [QUESTIONS]: 1 });
    again.cancel();
    star.addHold(QUESTIONS);
    expect(star.holds).toEqual({ [QUESTIONS]: 1 });
  });

  test("leaves nothing in the history when such a shortfall lapses with the evening", () => {
    const movie = new Movie();
    const star = movie.star("thespian");
    const striking = movie.send(strikeCard(star.roll(QUESTIONS, 8).reading));
    star.spend(QUESTIONS);
    striking();
    movie.end("session");
    const causes = Object.values(star.character.ledger).map(({ why }) => why);
    expect(causes).toContain("session");
    expect(causes).not.toContain("shortfall");
  });

  test("on Vengeance keeps the death from being undone", () => {
    const movie = new Movie();
    const [star, fallen] = [movie.star("thespian"), movie.star("yeller")];
    const death = fallen.dies();
    star.spend("vengeance");
    expect(() => death.cancel()).toThrow("holdSpent");
  });
});

test("a hold can be removed by hand, down to none", () => {
  const movie = new Movie();
  const star = movie.star("thespian");
  star.roll(QUESTIONS, 8);
  const remove = () => holdByHand(star.character, movie.table, QUESTIONS, -1);
  movie.commit([{ uuid: star.uuid, id: "removed", entry: { changes: remove() } }]);
  expect([star.holds, remove()]).toEqual([{}, []]);
});

describe("an improvement that has been spent", () => {
  function bought() {
    const movie = new Movie();
    const star = movie.star("musclehead", { xp: 4 });
    movie.end("session");
    const undo = () => undoEnding(movie.table, "movie", lastEnding(movie.table, "movie")!.row.id);
    return { movie, star, undo };
  }

  test("keeps the evening that paid for it from being undone", () => {
    const { movie, star, undo } = bought();
    movie.improve(star, "bfg");
    expect(undo()).toEqual(refuse("improvementSpent", star.uuid));
  });

  test("is owed by nobody if the Undo crossed it", () => {
    const { movie, star, undo } = bought();
    const undoing = movie.send(undo());
    movie.improve(star, "bfg");
    undoing();
    expect(shownValue(star.character, "improvements")).toBe(0);
    movie.end("session");
    expect(star.now.improvements).toBe(1);
  });
});

describe("a bonus that has been spent", () => {
  test("keeps its pick from being undone, on a castmate too, until the roll that spent it is struck", () => {
    const movie = new Movie();
    const [star, pal] = [movie.star("nobody"), movie.star("nobody", { name: "pal" })];
    const gift = star.roll("emote", 10).pick(/castmate/, pal);
    pal.switchOn();
    const roll = pal.roll(QUESTIONS, 8);
    expect(strikeCard(gift.reading)).toEqual(refuse("spentOn", roll.card.title));
    expect(() => gift.unpick(/castmate/)).toThrow("spentOn");
    expect(() => gift.withdrawFrom(pal)).toThrow("spentOn");
    roll.cancel();
    gift.unpick(/castmate/);
    expect(pal.bonusOn("emote")).toBe(0);
  });

  test("on a hidden roll is not named", () => {
    const movie = new Movie();
    const star = movie.star("nobody");
    const quip = star.roll("killer-one-liner", 10).pick(/forward/);
    new Played(movie, star.post(QUESTIONS, 8).card, { seenBy: ["director"] }).settle();
    expect(strikeCard(quip.reading)).toEqual(refuse("spentPrivately"));
  });

  test("keeps the hit whose Smooth Point gave it from being undone", () => {
    const star = new Movie().star("smooth-operator", { moves: [SMOOTH_POINTS] });
    star.spend(SMOOTH_POINTS);
    const hit = star.takes(2);
    star.roll("emote", 8);
    expect(() => hit.withdrawFrom(star)).toThrow("spentOn");
  });

  test("includes a guard on which a waiting hit counts", () => {
    const star = new Movie().star("smooth-operator", { moves: [SMOOTH_POINTS] });
    const point = star.spend(SMOOTH_POINTS);
    star.faces(2);
    expect(() => point.cancel()).toThrow("spent");
  });
});

describe("a one-use effect counts on one hit", () => {
  function sharpened() {
    const movie = new Movie();
    const star = movie.star("nobody");
    const card = star.roll("camaraderie-move", 8).pick(/\+1 harm/);
    return { movie, star, card, first: star.roll("violence", 8, { at: [movie.mook()] }) };
  }

  test("when an earlier hit is aimed at the Villain after a later one has had the +1", () => {
    const { movie, star, first } = sharpened();
    const second = star.roll("violence", 8);
    expect([first.retarget(movie.villain).line(movie.villain).damage.total, second.harm]).toEqual([1, 2]);
  });

  test("which may be the earlier one, even after Cut!", () => {
    const { movie, star, first } = sharpened();
    movie.end("scene");
    first.retarget(movie.villain);
    expect([first.line(movie.villain).damage.total, star.roll("violence", 8).harm]).toEqual([2, 1]);
  });

  test("and on none once its pick has been undone", () => {
    const { movie, card, first } = sharpened();
    card.unpick(/\+1 harm/);
    expect(first.retarget(movie.villain).line(movie.villain).damage.total).toBe(1);
  });

  test("when a hit of 0 is corrected after another has used the guard", () => {
    const star = new Movie().star("nobody", { moves: [SMOOTH_POINTS] });
    star.spend(SMOOTH_POINTS);
    const [first, second] = [star.faces(0), star.faces(2)];
    expect([first.aim({ base: 3 }).harm, second.harm]).toEqual([3, 0]);
  });
});
