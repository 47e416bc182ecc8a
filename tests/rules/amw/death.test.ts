import { describe, expect, test } from "vitest";
import { aMove } from "../../../src/engine/schema/move.ts";
import { Movie } from "../harness/game.ts";

describe("a dead star", () => {
  test("makes no move and spends no hold, unless the Director allows it", () => {
    const star = new Movie().star("musclehead");
    star.roll("read-a-person", 7);
    star.dies();
    expect(() => star.roll("violence", 10)).toThrow("dead");
    expect(() => star.spend("read-a-person")).toThrow("dead");
    star.roll("violence", 10, { overruled: true });
    expect(star.now.ticks).toBe(1);
  });

  test("still has the moves for dying, for the movie's end and for the crew", () => {
    const movie = new Movie();
    const [star, pal] = [
      movie.star("thespian", { moves: ["last-gasp", "the-wrap-up"] }),
      movie.star("nobody"),
    ];
    star.dies();
    star.use("last-gasp");
    expect(star.use("violence").tier).toBe("strong");
    expect(() => star.use("violence")).toThrow("dead");
    star.roll("the-wrap-up", 10);
    star.takesRole("key-grip");
    star.use("key-grip").choose(pal);
    expect([pal.now.xp, pal.bonusOn("emote")]).toEqual([1, 1]);
  });
});

test("a correction by hand closes the option of death, and healing does not", () => {
  const star = new Movie().star("yeller");
  star.set("harm", 5);
  star.use(aMove({ name: "Bandage", slug: "bandage", always: { effects: [{ kind: "heal" }] } }));
  expect(star.now).toMatchObject({ harm: 4, deathOpen: true });
  star.set("harm", 0);
  expect(star.now).toMatchObject({ harm: 0, deathOpen: false });
});

test("under All-Star Cast only a star's own player can have them die", () => {
  const movie = new Movie();
  const [star, killer] = [
    movie.star("yeller", { moves: ["all-star-cast"] }),
    movie.star("thespian", { moves: ["not-tommy-no"] }),
  ];
  const card = killer.roll("not-tommy-no", 10).choose(star);
  movie.edit(star.uuid, { isAnothersToPlay: true });
  expect(() => star.dies()).toThrow("deathUpToPlayer");
  expect(() => card.applyTo(star)).toThrow("deathUpToPlayer");
  card.applyAll();
  expect(star.now.dead).toBe(false);
  movie.edit(star.uuid, { isAnothersToPlay: false });
  card.applyTo(star);
  expect(star.now.dead).toBe(true);
});

test.each([
  ["stunt-coordinator", [1, 0, 0]],
  ["fighting-coordinator", [1, 1, 0]],
  ["acting-coach", [0, 0, 1]],
  ["key-grip", [1, 1, 1]],
])("the %s keeps to their own field: Stunts, Violence, Emote", (job, bonuses) => {
  const movie = new Movie();
  const [ghost, star] = [movie.star("yeller"), movie.star("nobody")];
  ghost.dies();
  ghost.takesRole(job);
  ghost.use(job).choose(star);
  expect(["stunts", "violence", "emote"].map((slug) => star.bonusOn(slug))).toEqual(bonuses);
});
