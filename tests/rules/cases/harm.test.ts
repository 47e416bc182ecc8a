import { describe, expect, test } from "vitest";
import type { Actor } from "../harness/actor.ts";
import { Movie } from "../harness/game.ts";
import { modifiersOn } from "../harness/observe.ts";

const ALIVE = { dead: false, deathOpen: false };

describe("Harm bonuses, armor and stun", () => {
  function brute() {
    const movie = new Movie();
    movie.edit(movie.villain.uuid, { armor: 2 });
    const star = movie.star("musclehead", { moves: ["brutal-force"], gear: ["flail", "tear-gas-grenades"] });
    return { movie, star };
  }

  test("a weapon, a terrible blow and Brutal Force add up before armor", () => {
    const { movie, star } = brute();
    const card = star
      .roll("violence", [5, 4])
      .pick(/terrible/)
      .pick(/floor/)
      .pick(/messy/);
    card.flip(/brutal/).applyAll();
    expect(card.line().applied?.terms.map(({ amount }) => amount)).toEqual([3, 1, 1, -2]);
    expect([card.total, movie.villain.now.harm, star.now.ticks]).toEqual([11, 3, 1]);
  });

  test("a 7-9 offers no terrible blow, and Brutal Force can be declined", () => {
    const { movie, star } = brute();
    const card = star
      .roll("violence", [3, 3])
      .pick(/give ground/)
      .applyAll();
    expect(() => card.pick(/terrible/)).toThrow("0 options match");
    expect([card.total, movie.villain.now.harm, star.now.ticks]).toEqual([8, 1, 0]);
  });

  test("tear gas disables with no harm, even with Brutal Force", () => {
    const { movie, star } = brute();
    const mook = movie.mook();
    const card = star
      .roll("violence", [5, 4], { attack: "ranged", at: [mook] })
      .flip(/brutal/)
      .applyAll();
    expect([card.total, mook.statuses, mook.now.harm, star.now.ticks]).toEqual([10, ["disabled"], 0, 0]);
  });
});

describe("The Lead at five harm", () => {
  test("any hit that would reach five leaves four and wipes the ticks; one that armor stops does nothing", () => {
    const movie = new Movie();
    const lead = movie.star("pugilist", {
      lead: true,
      harm: 3,
      ticks: 4,
      starPower: 2,
      gear: ["light-armor"],
    });

    lead.takes(4);
    expect(lead.now).toMatchObject({ harm: 4, ticks: 0, starPower: 2, xp: 0, ...ALIVE });
    expect(movie.camaraderie).toBe(0);

    expect([lead.roll("violence", [4, 4], { attack: "ranged" }).total, lead.now.ticks]).toEqual([10, 1]);

    lead.takes(1);
    expect(lead.now).toMatchObject({ harm: 4, ticks: 1 });

    lead.takes(2);
    expect(lead.now).toMatchObject({ harm: 4, ticks: 0, ...ALIVE });
  });
});

describe("Two deaths, one Vengeance", () => {
  test("five harm only opens death; each death pays and grieves, but Vengeance comes once", () => {
    const movie = new Movie({ camaraderie: 1 });
    const pugilist = movie.star("pugilist", { lead: true });
    const [yeller, musclehead] = [movie.star("yeller", { harm: 4, ticks: 2 }), movie.star("musclehead")];

    yeller.takes(3);
    expect(yeller.now).toMatchObject({ harm: 5, ticks: 2, xp: 0, dead: false, deathOpen: true });
    expect([movie.camaraderie, pugilist.holds, musclehead.holds]).toEqual([1, {}, {}]);

    yeller.dies();
    yeller.takesRole("key-grip");
    expect(yeller.now).toMatchObject({ xp: 2, dead: true });
    expect(yeller.use("key-grip").card.title).toBe("Key Grip");
    expect(movie.camaraderie).toBe(0);
    expect([pugilist.holds, musclehead.holds, yeller.holds]).toEqual([
      { vengeance: 1 },
      { vengeance: 1 },
      {},
    ]);

    pugilist.spend("vengeance");
    movie.as(musclehead, () => musclehead.dies());
    expect(musclehead.now).toMatchObject({ harm: 0, xp: 2, dead: true });
    expect([movie.camaraderie, pugilist.holds]).toEqual([-1, {}]);
  });
});

describe("Deadly against PCs", () => {
  test("what gets through armor opens death, and is marked as ordinary harm", () => {
    const star = new Movie().star("yeller", { gear: ["light-armor"] });
    star.takes(2, "deadly");
    expect(star.now).toMatchObject({ harm: 1, dead: false, deathOpen: true });
  });

  test("a hit that armor stops does not open death", () => {
    const star = new Movie().star("yeller", { gear: ["heavy-armor"] });
    star.takes(2, "deadly");
    expect(star.now).toMatchObject({ harm: 0, ...ALIVE });
  });

  test("the Lead takes the harm and keeps the ticks", () => {
    const lead = new Movie().star("yeller", { lead: true, ticks: 3 });
    lead.takes(2, "deadly");
    expect(lead.now).toMatchObject({ harm: 2, ticks: 3, ...ALIVE });
  });
});

describe("Deadly against NPCs", () => {
  function attack(star: Actor, weapon: string, victim: Actor): void {
    star.wields(weapon);
    star
      .roll("violence", 8, { at: [victim] })
      .pick(/give ground/)
      .applyAll();
  }

  test("it kills a mook through any armor, and only harms the Villain", () => {
    const movie = new Movie();
    const { villain } = movie;
    const support = movie.star("yeller", { gear: ["sword", "flail"] });
    const lead = movie.star("pugilist", { lead: true, moves: ["the-deadliest-warrior"], gear: ["dagger"] });
    const mook = movie.mook("mook", 2);

    attack(support, "sword", mook);
    expect(mook.now.dead).toBe(true);

    attack(support, "sword", villain);
    expect(villain.now).toMatchObject({ harm: 2, ...ALIVE });

    attack(lead, "dagger", villain);
    expect(villain.now).toMatchObject({ harm: 3, ...ALIVE });

    attack(support, "flail", villain);
    expect(villain.now).toMatchObject({ harm: 5, ...ALIVE });
  });

  test("the Lead's deadly weapon kills an unhurt Villain, once the Director confirms", () => {
    const movie = new Movie();
    attack(movie.star("pugilist", { lead: true, gear: ["sword"] }), "sword", movie.villain);
    expect(movie.villain.now).toMatchObject({ dead: false, deathOpen: true });
    movie.villain.dies();
    expect([movie.villain.now.dead, movie.camaraderie]).toEqual([true, 0]);
  });
});

describe("Smooth Points", () => {
  test("one cancels a deadly hit and pays it forward; they refill each movie, not each session", () => {
    const movie = new Movie();
    const operator = movie.star("smooth-operator", { moves: ["you-only-live-twice"], gear: ["light-armor"] });
    const points = () => operator.holds["you-only-live-twice"];
    expect(points()).toBe(3);

    const hit = operator.faces(3, "deadly");
    expect([hit.harm, hit.offers(operator)]).toEqual([2, ["you-only-live-twice"]]);
    operator.spend("you-only-live-twice");
    hit.applyAll();
    expect(operator.now).toMatchObject({ harm: 0, ...ALIVE });
    expect([points(), modifiersOn(movie, operator)]).toEqual([2, { forward: 2 }]);

    const read = operator.roll("read-a-situation", [4, 3]);
    expect([read.total, read.tier, read.picks, operator.now.ticks]).toEqual([10, "strong", ["3 of 6"], 1]);
    expect(modifiersOn(movie, operator)).toEqual({});

    movie.end("session");
    expect(points()).toBe(2);
    movie.wrap();
    expect(points()).toBe(3);
  });
});
