import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UNDECIDED } from "../../../src/engine/ledger/hit.ts";
import { dateIn } from "../../../src/engine/ledger/scenes.ts";
import { bodyCount } from "../../../src/engine/screenplay/summary.ts";
import { aimedFoe } from "../../../src/games/amw/stage/aim-rules.ts";
import { beatsSince } from "../../../src/games/amw/stage/beat-rules.ts";
import { arrange, type Spot, type Stature } from "../../../src/games/amw/stage/layout-rules.ts";
import { SEED } from "../../seed.ts";
import { Actor } from "../harness/actor.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

describe("an aim", () => {
  function aiming() {
    const movie = new Movie();
    const aim = { foe: "b", ...dateIn("movie", movie.table.find) };
    return { movie, among: (...standing: string[]) => aimedFoe(aim, standing, movie.table.find) };
  }

  test("is not needed with one foe, and is never guessed among several", () => {
    const { find } = new Movie().table;
    expect([[], ["a"], ["a", "b"]].map((standing) => aimedFoe(undefined, standing, find))).toEqual([
      "",
      "a",
      "",
    ]);
  });

  test("lasts until its foe falls or the scene ends", () => {
    const { movie, among } = aiming();
    expect([among("a", "b", "c"), among("a", "c"), among("c")]).toEqual(["b", "", "c"]);
    movie.end("scene");
    expect(among("a", "b", "c")).toBe("");
  });
});

describe("an attack on nobody in particular", () => {
  function alone(gear: string[]) {
    const movie = new Movie();
    return {
      movie,
      star: movie.star("nobody", { gear }),
      bodies: () => bodyCount(movie.board.character, movie.table, []),
    };
  }

  test("counts a body once it would kill a mook, through Cut!, until its card is struck", () => {
    const { movie, star, bodies } = alone([]);
    const card = star.roll("violence", 10, { at: [] });
    const counts = [bodies()];
    for (const step of [() => card.pick(/terrible/), () => movie.end("scene"), () => card.cancel()]) {
      step();
      counts.push(bodies());
    }
    expect(counts).toEqual([0, 1, 1, 0]);
  });

  test("counts none for a stun or a hidden roll", () => {
    const [stunner, sneak] = [alone(["choking-gas-bombs"]), alone(["nightstick"])];
    stunner.star.attacksWith("choking-gas-bombs");
    const { card } = sneak.star.post("violence", 10, { at: [] });
    new Played(sneak.movie, card, { seenBy: [sneak.movie.table.userId] }).settle();
    expect([stunner.bodies(), sneak.bodies()]).toEqual([0, 0]);
  });

  test("hurts nobody while it asks whom, and then only the one who is chosen", () => {
    const { movie, star, bodies } = alone(["nightstick"]);
    const thug = movie.enters({ name: "Vinnie", role: "thug" });
    const card = star.roll("violence", 10, { at: [new Actor(movie, UNDECIDED)] }).applyAll();
    expect(bodies()).toBe(0);
    card.retarget(thug);
    expect(bodies()).toBe(1);
  });
});

describe("where people stand", () => {
  const many = (count: number, side: Stature["side"], build: Stature["build"] = "usual"): Stature[] =>
    Array.from({ length: count }, () => ({ side, build }));
  const company = (heroes: number, foes: number, hordes: number, villains: number) => [
    ...many(1, "hero", "lead"),
    ...many(heroes - 1, "hero"),
    ...many(villains, "foe", "looming"),
    ...many(foes, "foe"),
    ...many(hordes, "foe", "crowd"),
  ];
  const covers = (spot: Spot, x: number, y: number) =>
    x > spot.left && x < spot.left + spot.width && y > spot.bottom && y < spot.bottom + spot.height;
  const UNDER_A_TRAY = { width: 56, height: 23.25 };

  test("everyone is inside the frame, heroes left of foes, and nobody covers the middle of another", () => {
    const upTo = (max: number, min = 0) => fc.integer({ min, max });
    const size = fc.record({ width: upTo(120, 50), height: upTo(60, 20) });
    fc.assert(
      fc.property(fc.tuple(upTo(10, 1), upTo(10), upTo(3), upTo(1)), size, (counts, frame) => {
        const people = company(...counts);
        const spots = arrange(people, frame);
        for (const [index, { left, bottom, width, height }] of spots.entries()) {
          expect(
            Math.min(left, bottom, frame.width - left - width, frame.height - bottom - height),
          ).toBeGreaterThan(-0.01);
          expect(spots.filter((spot) => covers(spot, left + width / 2, bottom + height / 2))).toHaveLength(1);
          if (people[index].side === "foe")
            for (const hero of spots.slice(0, counts[0])) expect(hero.left + hero.width).toBeLessThan(left);
        }
      }),
      { seed: SEED },
    );
  });

  test("the Villain is the largest, and a usual fight stands in one row under an open tray", () => {
    const spots = arrange(company(4, 1, 1, 1), UNDER_A_TRAY);
    const [villain] = spots.splice(4, 1);
    expect(spots.map(({ bottom }) => bottom)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(villain.figureHeight).toBeGreaterThan(1.3 * Math.max(...spots.map((spot) => spot.figureHeight)));
  });

  test("eight stars and twelve on set each keep room for a name", () => {
    const spots = arrange(company(8, 9, 2, 1), UNDER_A_TRAY);
    expect(Math.min(...spots.map(({ width }) => width))).toBeGreaterThan(3.9);
    expect(spots.filter(({ holdsCrowd }) => holdsCrowd)).toHaveLength(2);
  });

  test("among twenty hordes, one member stands for each, and the stars keep room for a face", () => {
    const spots = arrange(company(12, 0, 20, 0), UNDER_A_TRAY);
    expect(spots.filter(({ holdsCrowd }) => holdsCrowd)).toEqual([]);
    expect(Math.min(...spots.map(({ width }) => width))).toBeGreaterThan(3);
  });
});

describe("the action", () => {
  /** What the stage plays for these people while `act` runs. */
  function beatsOf(people: Actor[], act: () => unknown, isArmorKnown = true) {
    const before = people.map(({ character }) => character.ledger);
    act();
    return people
      .flatMap(({ character }, index) => beatsSince(before[index], character, isArmorKnown))
      .map(
        (beat) =>
          `${beat.kind} ${beat.uuid.replace(/OnSet.*/, "horde")}${"amount" in beat ? ` ${beat.amount}` : ""}`,
      );
  }

  function fight(gear: string, armor = 0) {
    const movie = new Movie();
    const star = movie.star("nobody", { gear: [gear] });
    const horde = movie.enters({ name: "Hired Gun", role: "horde", count: 6, armor });
    return { movie, star, horde, both: [star, horde], attack: () => star.attacksWith(gear, horde) };
  }

  test("a hit shows its number, and a kill falls", () => {
    const { both, attack } = fight("nightstick");
    expect(beatsOf(both, attack)).toEqual(["hit horde 2", "fall horde"]);
  });

  test("a foe's armor shows only to those who may know it", () => {
    const [known, hidden] = [fight("nightstick", 1), fight("nightstick", 1)];
    expect(beatsOf(known.both, known.attack)).toEqual(["hit horde 1"]);
    expect(beatsOf(hidden.both, hidden.attack, false)).toEqual(["hit horde 2"]);
  });

  test("a grenade explodes, and neither nunchaku nor gas does", () => {
    const explodes = (gear: string) => {
      const { both, attack } = fight(gear);
      return beatsOf(both, attack).includes("explosion horde");
    };
    expect(["grenades", "nunchaku", "choking-gas-bombs"].map(explodes)).toEqual([true, false, false]);
  });

  test("a pick can blow up the victim or slow the hero, and undoing it plays nothing", () => {
    const { star, horde, both } = fight("nightstick");
    const card = star.roll("violence", 10, { at: [horde] });
    expect(beatsOf([star], () => card.pick(/explodes/))).toEqual(["explosion horde"]);
    expect(beatsOf(both, () => card.pick(/slow motion/))).toEqual(["slowMotion nobody"]);
    expect(beatsOf(both, () => card.unpick(/slow motion/))).toEqual([]);
  });

  test("a hidden roll's hit plays nothing", () => {
    const { movie, star, horde, both } = fight("nightstick");
    const { card } = star.post("violence", 10, { at: [horde] });
    const beats = beatsOf(both, () =>
      new Played(movie, card, { seenBy: [movie.table.userId] }).settle().applyAll(),
    );
    expect(Object.values(horde.character.ledger).map(({ damage }) => damage?.total)).toEqual([2]);
    expect(beats).toEqual([]);
  });
});
