import { describe, expect, test } from "vitest";
import { endScene } from "../../../src/engine/ledger/endings.ts";
import { undoing } from "../../../src/engine/ledger/entries.ts";
import { momentIn } from "../../../src/engine/ledger/scenes.ts";
import type { Duration } from "../../../src/engine/schema/constants.ts";
import { leaving } from "../../../src/engine/screenplay/appearances.ts";
import { isBetweenEvenings } from "../../../src/engine/screenplay/evenings.ts";
import { scenesOf } from "../../../src/engine/screenplay/played.ts";
import { closingWrites, summariesOf, withRecords } from "../../../src/engine/screenplay/summary.ts";
import { membersOf } from "../../../src/engine/set/members.ts";
import { bodyCount } from "../../../src/engine/set/tally.ts";
import { setPresence } from "../../../src/games/amw/set/rules.ts";
import { Movie } from "../harness/game.ts";
import { unrefused } from "../harness/world.ts";

function shoot(gear = ["nightstick"]) {
  const movie = new Movie();
  const star = movie.star("nobody", { name: "Rex", gear });
  const cut = (duration: Duration = "scene") => {
    const ending = unrefused(endScene(movie.table, momentIn("movie", movie.table.find), duration));
    movie.commit(withRecords(ending, movie.table, () => []));
  };
  const summaries = () =>
    summariesOf(movie.board.character, scenesOf(movie.board.character), movie.table, []);
  const present = () => summaries().map((summary) => summary!.present);
  const dead = () =>
    summaries().map((summary) => summary!.deaths.map(({ name, count }) => `${count} ${name}`));
  return { movie, star, cut, present, dead, bodies: () => bodyCount(movie.board.character, movie.table) };
}

describe("a scene remembers", () => {
  test("those who left the set, were taken off its list or were deleted before Cut!", () => {
    const { movie, cut, present } = shoot();
    movie.enters({ name: "", role: "villain", actor: "villain" });
    for (const name of ["Knuckles", "Lefty"]) movie.enters({ name, role: "thug" });
    const [villain, knuckles, lefty] = membersOf(movie.board.character);
    for (const { id } of [villain, knuckles])
      movie.commit(setPresence(movie.board.character, id, false, movie.table));
    movie.commit([undoing("movie", lefty.id)]);
    movie.sheets.delete("villain");
    cut();
    movie.commit(setPresence(movie.board.character, knuckles.id, false, movie.table));
    expect(present()).toEqual([["Rex", "villain", "Knuckles", "Lefty"], ["Rex"]]);
  });

  test("a star who leaves the cast once play has begun, and not one who leaves between scenes", () => {
    const { movie, star, cut, present } = shoot();
    const others = ["Early", "Late"].map((name) => movie.star("nobody", { name }));
    cut();
    for (const other of others) {
      movie.commit(leaving(movie.board.character, other.character, movie.table));
      movie.edit(other.uuid, { production: "" });
      star.roll("emote", 10);
    }
    expect(present()[1]).toEqual(["Rex", "Late"]);
  });

  test("a mook who was killed and deleted, unless the kill had been undone", () => {
    const { movie, star, cut, present, dead, bodies } = shoot();
    const [guard, driver] = [movie.mook("Guard"), movie.mook("Driver")];
    star.roll("violence", 10, { at: [guard] }).applyTo(guard);
    star
      .roll("violence", 10, { at: [driver] })
      .applyTo(driver)
      .withdrawFrom(driver);
    for (const { uuid } of [guard, driver]) movie.sheets.delete(uuid);
    cut();
    expect([present()[0], dead(), bodies()]).toEqual([["Rex", "Guard"], [["1 Guard"], []], 1]);
  });
});

describe("a death belongs to the scene of its roll", () => {
  test("when a pick after Cut! causes it, widens it or is undone, and the wrap keeps it there", () => {
    const { movie, star, cut, dead } = shoot([]);
    const card = star.roll("violence", 10, {
      at: [movie.enters({ name: "Ninja", role: "horde", count: 6 })],
    });
    cut();
    card.pick(/terrible/);
    expect(dead()).toEqual([["1 Ninja"], []]);
    card.pick(/crowd/);
    expect(dead()).toEqual([["6 Ninja"], []]);
    card.unpick(/crowd/);
    movie.commit(closingWrites("movie", movie.table, []));
    movie.edit("movie", { isFinished: true });
    expect(dead()).toEqual([["1 Ninja"], []]);
  });

  test("when its hit is applied after Cut!, and the token is then deleted", () => {
    const { movie, star, cut, dead } = shoot();
    const guard = movie.mook("Guard");
    const card = star.roll("violence", 10, { at: [guard] });
    cut();
    card.applyTo(guard);
    movie.sheets.delete(guard.uuid);
    expect(dead()).toEqual([["1 Guard"], []]);
  });
});

test("the table is between evenings from the end of one until somebody makes a move", () => {
  const { movie, star, cut } = shoot();
  const steps = [
    () => cut(),
    () => cut("session"),
    () => cut(),
    () => star.roll("violence", 10),
    () => cut(),
  ];
  const seen = steps.map((step) => {
    step();
    return isBetweenEvenings(movie.board.character, movie.table);
  });
  expect(seen).toEqual([false, true, true, false, false]);
});
