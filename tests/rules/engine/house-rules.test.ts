import { describe, expect, test } from "vitest";
import type { HouseRules } from "../../../src/engine/house-rules.ts";
import { Movie, Story } from "../harness/game.ts";
import { modifiersOn } from "../harness/observe.ts";

/** Plays the same scene under the default and under the other ruling. */
function bothWays<T>(other: Partial<HouseRules>, play: (movie: Movie) => T): { usual: T; other: T } {
  return { usual: play(new Movie()), other: play(new Movie(other)) };
}

describe("bare-handed harm", () => {
  const punch = (moves: string[], gear: string[]) => (movie: Movie) => {
    movie.star("pugilist", { moves, gear }).roll("violence", 7).applyAll();
    return movie.villain.now.harm;
  };

  test("is 1, or what the table sets", () => {
    expect(bothWays({ unarmedHarm: 0 }, punch([], []))).toEqual({ usual: 1, other: 0 });
  });

  test("takes a move's bonus on top", () => {
    expect(bothWays({ unarmedHarm: 3 }, punch(["fists-of-stone"], []))).toEqual({ usual: 2, other: 4 });
  });

  test("does not touch a weapon", () => {
    expect(bothWays({ unarmedHarm: 3 }, punch([], ["dagger"]))).toEqual({ usual: 1, other: 1 });
  });
});

describe("a Smooth Point", () => {
  const dodge = (points: number) => (movie: Movie) => {
    const operator = movie.star("smooth-operator", { moves: ["you-only-live-twice"] });
    const hit = operator.faces(3, "deadly");
    for (let spent = 0; spent < points; spent++) operator.spend("you-only-live-twice");
    hit.applyAll();
    const { harm, deathOpen } = operator.now;
    return { harm, deathOpen, ...modifiersOn(movie, operator) };
  };

  test("cancels a whole hit, or one point of it", () => {
    expect(bothWays({ smoothPointPerHit: false }, dodge(1))).toEqual({
      usual: { harm: 0, deathOpen: false, forward: 3 },
      other: { harm: 2, deathOpen: true, forward: 1 },
    });
  });

  test("at one point each, three cancel three harm", () => {
    expect(dodge(3)(new Movie({ smoothPointPerHit: false }))).toEqual({
      harm: 0,
      deathOpen: false,
      forward: 3,
    });
  });
});

describe("Camaraderie from a one liner", () => {
  const isOffered = (total: number) => (movie: Movie) =>
    movie
      .star("smartass")
      .roll("killer-one-liner", total)
      .options.some((text) => /Camaraderie/.test(text));

  test("is on offer on a 7-9, unless the table keeps it to a 10+", () => {
    expect(bothWays({ disputedPicksOnWeakHit: false }, isOffered(9))).toEqual({ usual: true, other: false });
  });

  test("is always on offer on a 10+", () => {
    expect(bothWays({ disputedPicksOnWeakHit: false }, isOffered(10))).toEqual({ usual: true, other: true });
  });
});

test("the XP for +3 Camaraderie goes to the survivors, or to the dead as well", () => {
  const paid = bothWays({ deadShareCamaraderieXp: true }, (movie) => {
    const [living, dead] = [movie.star("pugilist"), movie.star("yeller")];
    dead.dies();
    movie.board.set("camaraderie", 3);
    movie.wrap();
    return [living.now.xp, dead.now.xp];
  });
  expect(paid).toEqual({ usual: [1, 2], other: [1, 3] });
});

test("an automatic 10+ earns a tick, or only a rolled one does", () => {
  const ticks = bothWays({ automaticResultsTick: false }, (movie) => {
    const star = movie.star("musclehead", { moves: ["float-like-a-butterfly"] });
    star.use("float-like-a-butterfly");
    expect(star.use("violence").tier).toBe("strong");
    const automatic = star.now.ticks;
    star.roll("violence", 10);
    return { automatic, rolled: star.now.ticks - automatic };
  });
  expect(ticks).toEqual({ usual: { automatic: 1, rolled: 1 }, other: { automatic: 0, rolled: 1 } });
});

describe("XP beyond five", () => {
  const career = ({ now }: ReturnType<Movie["star"]>) => ({ xp: now.xp, improvements: now.improvements });

  test("carries over, or is lost", () => {
    const after = bothWays({ xpCarriesOver: false }, (movie) => {
      const star = movie.star("yeller", { xp: 4 });
      star.dies();
      return career(star);
    });
    expect(after).toEqual({ usual: { xp: 1, improvements: 1 }, other: { xp: 0, improvements: 1 } });
  });

  test("is never lost at the wrap, where each award is a point of its own", () => {
    const after = bothWays({ xpCarriesOver: false }, (movie) => {
      const star = movie.star("yeller", { xp: 4, ticks: 1 });
      movie.wrap({ mvp: star.uuid, endsSession: true });
      return career(star);
    });
    expect(after).toEqual({ usual: { xp: 2, improvements: 1 }, other: { xp: 2, improvements: 1 } });
  });

  test("stays as it was paid when the table changes its mind", () => {
    const movie = new Movie();
    const star = movie.star("yeller", { xp: 4 });
    star.dies();
    movie.rules = { ...movie.rules, xpCarriesOver: false };
    expect(career(star)).toEqual({ xp: 1, improvements: 1 });
  });
});

describe("the length of a Wounds track", () => {
  function personWith(length: number, wounds = 0) {
    const story = new Story();
    const person = story.person("Ana", { wounds });
    story.edit(person.uuid, { tracks: { wounds: length, stress: length } });
    return person;
  }

  test.each([3, 5, 8])("at %i, damage stops there, and Second Wind is offered only then", (length) => {
    const ana = personWith(length);
    ana.takes(length - 1);
    expect(ana.offered()).toEqual([]);
    ana.takes(4);
    expect([ana.now.wounds, ana.offered()]).toEqual([length, ["second-wind"]]);
  });

  test.each([
    [10, 0],
    [7, 1],
  ])("cut to 3 under a character with 5 Wounds, a Second Wind of %i leaves %i", (total, left) => {
    const ana = personWith(3, 5);
    ana.roll("second-wind", total);
    expect(ana.now.wounds).toBe(left);
  });
});
