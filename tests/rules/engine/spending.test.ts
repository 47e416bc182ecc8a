import { expect, test } from "vitest";
import { Movie } from "../harness/game.ts";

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

test("a question that was asked on a cancelled roll is owed for that scene only", () => {
  const movie = new Movie();
  const star = movie.star("thespian");
  const card = star.roll(QUESTIONS, 10);
  star.spend(QUESTIONS);
  card.cancel();
  star.roll(QUESTIONS, 10);
  expect(star.holds).toEqual({ [QUESTIONS]: 2 });
  movie.end("scene");
  star.roll(QUESTIONS, 10);
  expect(star.holds).toEqual({ [QUESTIONS]: 3 });
});

test("the forward of a Smooth Point that was spent before its hit is not given again by applying the hit again", () => {
  const star = new Movie().star("smooth-operator", { moves: [SMOOTH_POINTS] });
  star.spend(SMOOTH_POINTS);
  const hit = star.takes(2);
  expect(star.bonusOn("emote")).toBe(3);
  star.roll("emote", 8);
  hit.withdrawFrom(star).applyTo(star);
  expect(star.bonusOn("emote")).toBe(1);
});

test("a forward that grew with its hit, and was spent, does not come back when the hit is undone", () => {
  const star = new Movie().star("smooth-operator", { moves: [SMOOTH_POINTS] });
  const hit = star.faces(2);
  star.spend(SMOOTH_POINTS, /./, false, hit);
  hit.aim({ base: 3 }).applyAll();
  expect(star.bonusOn("emote")).toBe(4);
  star.roll("emote", 8);
  hit.withdrawFrom(star);
  expect(star.bonusOn("emote")).toBe(1);
});
