import { describe, expect, test } from "vitest";
import { undoEntry } from "../../../src/engine/undo/undo.ts";
import { improve, improvementsFor } from "../../../src/games/amw/career/rules.ts";
import { Movie } from "../harness/game.ts";
import { library } from "../harness/stock.ts";

const PUMP = "the-greatest-feeling-you-can-get-in-a-gym-is-the-pump";
const MUSCLEHEAD = [
  PUMP,
  "animal-magnetism",
  "brutal-force",
  "a-machine-made-of-meat",
  "get-to-the-chopper-tank-bus-car-plane",
  "bfg",
];

function musclehead(moves: string[] = [], improvements = 1) {
  const movie = new Movie();
  const star = movie.star("musclehead", { moves, improvements });
  const onOffer = (kind: string) =>
    improvementsFor(movie.careerOf(star), library.playbooks).flatMap((each) =>
      each.kind === kind ? each.id : [],
    );
  const has = (slug: string) => star.character.moves.some((move) => move.slug === slug);
  return { movie, star, onOffer, has };
}

describe("an improvement", () => {
  test("is banked by every fifth XP, and more than one can wait", () => {
    const { movie, star } = musclehead([], 0);
    const banked = Array.from({ length: 10 }, () => {
      movie.end("session");
      return star.now.improvements;
    });
    expect([banked, star.now.xp]).toEqual([[0, 0, 0, 0, 1, 1, 1, 1, 1, 2], 0]);
  });

  test("buys one thing", () => {
    const { movie, star } = musclehead();
    movie.improve(star, "bfg");
    expect(() => movie.improve(star, "raise drama")).toThrow("noImprovement");
  });

  test("that two tabs spend at once is spent once", () => {
    const { movie, star } = musclehead();
    const tabs = [1, 2].map(() =>
      movie.send(improve(movie.careerOf(star), library.playbooks, "raise drama")),
    );
    for (const arrive of tabs) arrive();
    expect([star.now.improvements, star.stats.drama]).toEqual([0, 0]);
  });

  test("comes back when its purchase is undone", () => {
    const { movie, star } = musclehead();
    movie.improve(star, "raise drama");
    movie.commit(undoEntry(star.character, movie.table, Object.keys(star.character.ledger)[0] ?? ""));
    expect([star.now.improvements, star.stats.drama]).toEqual([1, -1]);
    movie.improve(star, "raise swagger");
    expect([star.now.improvements, star.stats.swagger]).toEqual([0, 1]);
  });

  test("that was spent keeps the XP behind it from being undone", () => {
    const movie = new Movie();
    const star = movie.star("musclehead", { xp: 3 });
    const death = star.dies();
    movie.improve(star, "bfg");
    expect(() => death.cancel()).toThrow("improvementSpent");
    star.set("xp", 2);
    death.cancel();
    expect(star.now).toMatchObject({ xp: 0, improvements: 0, dead: false });
  });
});

describe("a stat", () => {
  test("rises by 1 at a time, for good, up to +3", () => {
    const { movie, star } = musclehead([], 3);
    movie.improve(star, "raise agility");
    movie.wrap();
    movie.improve(star, "raise agility");
    expect(star.stats.agility).toBe(3);
    expect(() => movie.improve(star, "raise agility")).toThrow("notOnOffer");
  });

  test("that a playbook move has taken to +3 cannot be raised", () => {
    expect(musclehead().onOffer("stat")).toContain("raise muscles");
    expect(musclehead([PUMP]).onOffer("stat")).not.toContain("raise muscles");
  });

  test("that is +3 for this movie only can still be raised", () => {
    const { movie, star } = musclehead();
    star.borrows("from-another-star");
    star.use("from-another-star").pick(/\+2 Agility/);
    movie.improve(star, "raise agility");
    expect(star.stats.agility).toBe(3);
    movie.wrap();
    expect(star.stats.agility).toBe(2);
  });
});

describe("a playbook move", () => {
  test("can be any of the star's own that they lack", () => {
    expect(musclehead(MUSCLEHEAD.slice(0, 2)).onOffer("playbook")).toEqual(MUSCLEHEAD.slice(2));
  });

  test("can come from another playbook only once all six of their own are held", () => {
    const { movie, star, onOffer, has } = musclehead(MUSCLEHEAD.slice(0, 5), 2);
    expect(onOffer("other")).toEqual([]);
    movie.improve(star, "bfg");
    expect(onOffer("other")).toHaveLength(36 - 6);
    movie.improve(star, "gun-ballet");
    movie.wrap();
    expect([has("bfg"), has("gun-ballet")]).toEqual([true, true]);
  });

  test("of another playbook stays closed while the star's own cannot be found", () => {
    const { movie, star } = musclehead();
    const others = library.playbooks.filter(({ slug }) => slug !== "the-musclehead");
    expect(improvementsFor(movie.careerOf(star), others).filter(({ kind }) => kind !== "stat")).toEqual([]);
  });

  test("is listed once, even if a home-made playbook has it too", () => {
    const { movie, star } = musclehead(MUSCLEHEAD);
    const copies = library.playbooks.map((playbook) => ({ ...playbook, slug: `my-${playbook.slug}` }));
    const offers = improvementsFor(movie.careerOf(star), [...library.playbooks, ...copies]);
    expect(offers.filter(({ id }) => id === "gun-ballet")).toHaveLength(1);
  });
});

describe("a Script move", () => {
  test("can be kept only by a star who is using it, and only once", () => {
    const { movie, star, onOffer, has } = musclehead([], 2);
    expect(onOffer("script")).toEqual([]);
    star.borrows("supercop");
    expect(onOffer("script")).toEqual(["supercop"]);
    movie.improve(star, "supercop");
    expect([onOffer("script"), star.bonusOn("stunts")]).toEqual([[], 3]);
    movie.wrap();
    expect(has("supercop")).toBe(true);
  });

  test("can still be bought with the XP of the wrap that ends its loan", () => {
    const movie = new Movie();
    const star = movie.star("musclehead", { xp: 4 });
    star.borrows("supercop");
    movie.wrap({ endsSession: true });
    expect(star.bonusOn("stunts")).toBe(2);
    movie.improve(star, "supercop");
    expect(star.bonusOn("stunts")).toBe(3);
  });
});
