import { expect, test } from "vitest";
import { applyAll } from "../../../src/engine/cards/take.ts";
import { Movie } from "../harness/game.ts";

test("an Apply that crossed an Undo can be undone, and the pick then lands when it is taken again", () => {
  const movie = new Movie();
  const [star, friend] = [movie.star("thespian"), movie.star("yeller")];
  const gifts = () => friend.character.state.effects.length;
  const card = movie.as(star, () => star.roll("emote", 10).pick(/castmate/, friend));
  const applyArrives = movie.as(friend, () => movie.send(applyAll(card.reading)));
  movie.as(star, () => card.unpick(/castmate/));
  applyArrives();
  expect(gifts()).toBe(1);

  card.withdrawFrom(friend);
  expect(gifts()).toBe(0);
  card.pick(/castmate/, friend);
  expect(gifts()).toBe(1);
});
