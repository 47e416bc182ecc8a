import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { oddsOf, planRoll } from "../../../src/engine/rolls/plan.ts";
import { moveOf } from "../../../src/engine/snapshots.ts";
import type { Actor } from "../harness/actor.ts";
import { Movie } from "../harness/game.ts";

const THROWS = range(1, 7).flatMap((first) => range(1, 7).map((second) => [first, second] as const));

/** The odds that the Muscles button of Stunts shows, in thirty-sixths. */
function shown(movie: Movie, { character }: Actor, modifier = 0): number[] {
  const move = moveOf(character, "stunts");
  if (!move) throw new Error("No Stunts");
  const odds = oddsOf(
    planRoll(character, movie.table, { move, stat: "muscles", attack: "none", foes: [], modifier }),
  );
  return [odds.strong, odds.weak, odds.miss].map((chance) => Number((chance * 36).toFixed(9)));
}

/** What happens when that button is pressed with each of the 36 throws. */
function counted(star: Actor, modifier = 0): number[] {
  const tiers = THROWS.map((dice) => star.post("stunts", dice, { stat: "muscles", modifier }).tier);
  return ["strong", "weak", "miss"].map((tier) => tiers.filter((each) => each === tier).length);
}

test.each([
  [-6, [0, 0, 36]],
  [-3, [0, 6, 30]],
  [-1, [3, 12, 21]],
  [0, [6, 15, 15]],
  [1, [10, 16, 10]],
  [2, [15, 15, 6]],
  [3, [21, 12, 3]],
  [8, [36, 0, 0]],
])("at %i, the throws that give 10+, 7-9 and 6- number %j", (modifier, throws) => {
  const movie = new Movie();
  expect(shown(movie, movie.star("nobody"), modifier)).toEqual(throws);
});

test("the odds shown are those of making the roll with every throw, at any modifier", () => {
  const movie = new Movie();
  const star = movie.star("nobody");
  for (const modifier of range(-7, 10)) expect(shown(movie, star, modifier)).toEqual(counted(star, modifier));
});

test("the odds count what is pending, and a question only once it is answered", () => {
  const movie = new Movie();
  const star = movie.star("yeller", { moves: ["supercop", "especially-yell-when-you-do-something-crazy"] });
  star.roll("emote", 6);
  expect([shown(movie, star), counted(star)]).toEqual([
    [15, 15, 6],
    [15, 15, 6],
  ]);
  star.switchOn();
  expect([shown(movie, star), counted(star)]).toEqual([
    [21, 12, 3],
    [21, 12, 3],
  ]);
});

test("an automatic result is certain", () => {
  const movie = new Movie();
  const [star, friend] = [movie.star("yeller"), movie.star("pugilist")];
  friend.dies();
  star.spend("vengeance");
  expect([shown(movie, star), counted(star)]).toEqual([
    [36, 0, 0],
    [36, 0, 0],
  ]);
  star.roll("camaraderie-move", 6).pick(/primary stat/);
  expect([shown(movie, star), counted(star)]).toEqual([
    [0, 0, 36],
    [0, 0, 36],
  ]);
});
