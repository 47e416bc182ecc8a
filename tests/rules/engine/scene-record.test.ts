import { describe, expect, test } from "vitest";
import { undoing } from "../../../src/engine/ledger/entries.ts";
import { historyOf } from "../../../src/engine/ledger/history.ts";
import { dateIn } from "../../../src/engine/ledger/scenes.ts";
import { isRefusal, refuse } from "../../../src/engine/refusal.ts";
import type { Duration } from "../../../src/engine/schema/constants.ts";
import { leaving } from "../../../src/engine/screenplay/appearances.ts";
import { endScene } from "../../../src/engine/screenplay/endings.ts";
import { isBetweenEvenings } from "../../../src/engine/screenplay/evenings.ts";
import { scenesOf } from "../../../src/engine/screenplay/played.ts";
import { closingWrites, withRecords } from "../../../src/engine/screenplay/records.ts";
import { bodyCount, quotesIn, summariesOf } from "../../../src/engine/screenplay/summary.ts";
import { sayLine } from "../../../src/engine/screenplay/words.ts";
import { membersOf } from "../../../src/engine/set/members.ts";
import { hasFallen } from "../../../src/engine/set/tally.ts";
import { undoEntry } from "../../../src/engine/undo/undo.ts";
import { setPresence } from "../../../src/games/amw/set/rules.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";
import { unrefused } from "../harness/world.ts";

function shoot(gear = ["nightstick"]) {
  const movie = new Movie();
  const star = movie.star("nobody", { name: "Rex", gear });
  const cut = (duration: Duration = "scene") => {
    const ending = unrefused(endScene(movie.table, dateIn("movie", movie.table.find), duration));
    movie.commit(withRecords(ending, movie.table, () => []));
  };
  const summaries = () =>
    summariesOf(movie.board.character, scenesOf(movie.board.character), movie.table, []);
  const present = () => summaries().map((summary) => summary!.present);
  const dead = () =>
    summaries().map((summary) => summary!.deaths.map(({ name, count }) => `${count} ${name}`));
  return { movie, star, cut, present, dead, bodies: () => bodyCount(movie.board.character, movie.table, []) };
}

describe("a scene remembers", () => {
  test("those who left the set, were taken off its list or were deleted before Cut!", () => {
    const { movie, star, cut, present } = shoot();
    movie.enters({ name: "", role: "villain", actor: "villain" });
    for (const name of ["Knuckles", "Lefty"]) movie.enters({ name, role: "thug" });
    const [villain, knuckles, lefty] = membersOf(movie.board.character);
    star.roll("emote", 2);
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

test("the body count is the list of the dead, with the stars and the Villain, and stays as it was wrapped", () => {
  const { movie, star, cut, dead, bodies } = shoot();
  const punks = movie.enters({ name: "Punk", role: "horde", count: 2 });
  star.roll("violence", 10, { at: [punks] });
  star.roll("violence", 10, { at: [punks] });
  movie.star("nobody", { name: "Pal" }).dies();
  cut();
  const guard = movie.mook("Guard");
  const { card } = star.post("violence", 10, { at: [guard] });
  new Played(movie, card, { seenBy: ["director"] }).settle().applyTo(guard);
  expect([hasFallen(guard.character), bodies()]).toEqual([true, 3]);
  movie.villain.dies();
  expect([dead(), bodies()]).toEqual([[["1 Pal", "1 Punk", "1 Punk"], ["1 villain"]], 4]);
  movie.commit(closingWrites("movie", movie.table, []));
  movie.edit("movie", { isFinished: true });
  movie.sheets.delete("villain");
  expect(bodies()).toBe(4);
});

test("a wrap that is taken back, and made again after the evening has ended, lists its last scene once", () => {
  const { movie, star, cut, dead } = shoot();
  star.roll("violence", 10, { at: [movie.enters({ name: "Punk", role: "thug" })] });
  movie.commit(closingWrites("movie", movie.table, []));
  cut("session");
  movie.commit(closingWrites("movie", movie.table, []));
  movie.edit("movie", { isFinished: true });
  expect(dead()).toEqual([["1 Punk"]]);
});

test("a nameless mook stays in the body count of a Movie that was deleted and imported under a new id", () => {
  const { movie, star } = shoot();
  star.roll("violence", 10, { at: [] });
  const imported = { ...movie.board.character, uuid: "imported" };
  const { table } = movie;
  const find = (uuid: string) => (["movie", "imported"].includes(uuid) ? imported : table.find(uuid));
  expect(bodyCount(imported, { ...table, find }, [])).toBe(1);
});

test("last words go with a death that is undone", () => {
  const { movie } = shoot();
  const { key } = movie.villain.dies().card;
  movie.commit(unrefused(sayLine(movie.table, "villain", key, "Impossible")));
  const kept = () => quotesIn(movie.board.character, scenesOf(movie.board.character)[0], movie.table).length;
  expect(kept()).toBe(1);
  movie.commit(unrefused(undoEntry(movie.villain.character, movie.table, `${key}-s0_0`)));
  expect(kept()).toBe(0);
});

test("nothing that happened in a finished movie can be undone, but a star's later entries can", () => {
  const { movie, star } = shoot();
  const hit = star.roll("violence", 10).applyTo(movie.villain);
  star.set("harm", 2);
  const { key } = movie.villain.dies().card;
  const undoable = () =>
    [star, movie.villain].map(({ character }) =>
      historyOf(character).filter(({ row }) => !isRefusal(undoEntry(character, movie.table, row.id))),
    );
  const played = undoable().flatMap((rows) => rows.map(({ row }) => row.id));
  expect(played).toHaveLength(3);
  movie.wrap();
  movie.edit("movie", { isFinished: true });
  star.set("xp", 4);
  const [stars, villains] = undoable();
  expect(villains).toEqual([]);
  expect(stars.filter(({ row }) => played.includes(row.id))).toEqual([]);
  expect(stars.at(-1)?.after.counters.xp).toBe(4);
  expect(sayLine(movie.table, "villain", key, "Too late")).toEqual(refuse("finished"));
  const { harm } = movie.villain.now;
  expect(() => hit.withdrawFrom(movie.villain)).toThrow("finished");
  expect(movie.villain.now).toMatchObject({ harm, dead: true });
});

test.each(["scene", "session"] as const)(
  "an end of the %s that crosses the wrap lists the last scene once",
  (duration) => {
    const { movie, star, cut, dead } = shoot();
    // The date of a wrap that was taken back must not hide the scenes after it.
    movie.commit(closingWrites("movie", movie.table, []));
    cut();
    star.roll("violence", 10, { at: [movie.enters({ name: "Punk", role: "thug" })] });
    const wrap = closingWrites("movie", movie.table, []);
    cut(duration);
    movie.commit(wrap);
    movie.edit("movie", { isFinished: true });
    expect(dead()).toEqual([[], ["1 Punk"]]);
    movie.edit("movie", { isFinished: false });
    expect(dead()).toEqual([[], ["1 Punk"], []]);
  },
);
