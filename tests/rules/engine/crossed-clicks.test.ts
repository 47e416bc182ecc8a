import { expect, test } from "vitest";
import { applyAll, settle, takeStep } from "../../../src/engine/cards/take.ts";
import type { Actor } from "../harness/actor.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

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

test("of two castmates who are chosen for one gift at once, only the later is offered it", () => {
  const movie = new Movie();
  const [star, friend] = [movie.star("musclehead"), movie.star("yeller")];
  const card = star.roll("stunts", 10);
  const choosing = (who: Actor) =>
    movie.as(star, () => movie.send(takeStep(card.reading, card.unaddressed!, who.uuid)));
  for (const arrives of [choosing(friend), choosing(star)]) arrives();
  card.applyAll();
  expect([star, friend].map(({ character }) => character.state.effects.length)).toEqual([1, 0]);
});

test("Undo takes back a gift that landed under a choice which a second one overtook", () => {
  const movie = new Movie();
  const [star, first, second] = [movie.star("thespian"), movie.star("yeller"), movie.star("pugilist")];
  const card = star.roll("emote", 8);
  const choosing = ({ uuid }: Actor) => movie.send(takeStep(card.reading, card.option(/castmate/), uuid));
  for (const arrives of [choosing(first), choosing(second)]) arrives();
  card.unpick(/castmate/);
  expect([first, second].map(({ character }) => character.state.effects)).toEqual([[], []]);
});

test("of two castmates who are chosen for one hit at once, only the later is hit", () => {
  const movie = new Movie();
  const [star, first, second] = [movie.star("musclehead"), movie.star("yeller"), movie.star("pugilist")];
  const card = star.roll("violence", 8);
  const option = card.reading.lists[0].options.find(({ candidates }) => candidates)!;
  const choosing = ({ uuid }: Actor) => movie.send(takeStep(card.reading, option, uuid));
  for (const arrives of [choosing(first), choosing(second)]) arrives();
  card.applyAll();
  expect([first.now.harm, second.now.harm]).toEqual([0, 2]);
});

test("a hit from a pick that crossed its card's Cancel does not wait", () => {
  const movie = new Movie();
  const star = movie.star("musclehead");
  const card = star.roll("violence", 8);
  const pickArrives = movie.send(takeStep(card.reading, card.reading.lists[0].options[0]));
  card.cancel();
  pickArrives();
  expect(card.reading.deliveries).toEqual([]);
});

test("harm, ticks and bonuses that cross the wrap on the way stay out of the next movie", () => {
  const movie = new Movie();
  const star = movie.star("thespian");
  const rollArrives = movie.send(settle(star.post("emote", 10).reading));
  const hit = star.faces(2);
  const hitArrives = movie.send([...star.typing("xp", 1), ...applyAll(hit.reading)]);
  movie.wrap({}, "a-wrap");
  rollArrives();
  hitArrives();
  expect(star.now).toMatchObject({ harm: 0, ticks: 0, xp: 1 });
  expect(star.character.state.effects).toEqual([]);
});

test("a hidden roll's tick counts once, though the Director finishes the card while its first write is on its way", () => {
  const movie = new Movie();
  const star = movie.star("musclehead");
  const card = new Played(movie, star.post("violence", 10).card, { seenBy: ["director", star.uuid] });
  const firstWrite = movie.send(settle(card.reading, "effects"));
  const finishing = movie.send(applyAll(card.reading));
  for (const arrives of [firstWrite, finishing]) arrives();
  card.applyAll();
  expect(star.now.ticks).toBe(1);
});
