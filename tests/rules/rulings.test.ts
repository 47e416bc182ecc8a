import { describe, expect, test } from "vitest";
import { openCrewJobs } from "../../src/games/amw/death/crew-rules.ts";
import { Movie, Story } from "./harness/game.ts";
import { modifiersOn } from "./harness/observe.ts";
import { library } from "./harness/stock.ts";

describe("rolls", () => {
  test("modifiers have no cap, and two ones are not a miss by themselves", () => {
    const card = new Movie().star("musclehead").roll("stunts", [1, 1], { modifier: 6 });
    expect([card.total, card.tier]).toEqual([10, "strong"]);
  });

  test("forwards add up, outlast the evening, and are all spent by the next roll, even on Camaraderie", () => {
    const movie = new Movie();
    const [star, pal] = [movie.star("nobody"), movie.star("yeller")];
    for (const total of [10, 11]) pal.roll("stunts", total).choose(star);
    movie.end("session");
    expect(star.roll("camaraderie-move", [3, 3]).total).toBe(8);
    expect(modifiersOn(movie, star)).toEqual({});
  });

  test("a bonus with a condition is unticked by a new scene, and kept", () => {
    const movie = new Movie();
    const star = movie.star("nobody");
    star.roll("love-scene", 7).pick(/help or protect/);
    star.switchOn();
    expect(star.bonusOn("emote")).toBe(1);
    movie.end("scene");
    expect(star.bonusOn("emote")).toBe(0);
    star.switchOn();
    expect(star.bonusOn("emote")).toBe(1);
  });

  test("a pick cannot be taken twice, but a hold can buy the same option twice", () => {
    const star = new Movie().star("pugilist", { moves: ["training-montage"] });
    expect(
      star
        .roll("violence", 10)
        .pick(/terrible/)
        .pick(/terrible/).harm,
    ).toBe(2);
    star.roll("training-montage", 10);
    star.spend("training-montage", /\+1 harm/);
    star.spend("training-montage", /\+1 harm/);
    expect(star.roll("violence", 7).harm).toBe(3);
  });

  test.each([
    ["+1", 1],
    ["− 2", -2],
    ["", 0],
  ])("a one-off modifier typed as %j is %i", (modifier, bonus) => {
    expect(new Movie().star("nobody").bonusOn("emote", { modifier })).toBe(bonus);
  });

  test("a modifier that is no whole number in range, or a stat that the star lacks, is refused", () => {
    const star = new Movie().star("nobody");
    for (const modifier of ["two", 0.5, 21])
      expect(() => star.bonusOn("emote", { modifier })).toThrow("badModifier");
    for (const stat of ["might", "camaraderie", "luck"])
      expect(() => star.bonusOn("emote", { stat })).toThrow("badStat");
  });
});

describe("Assistant Directors", () => {
  function twoDead() {
    const movie = new Movie();
    const [first, second, living] = [movie.star("yeller"), movie.star("thespian"), movie.star("nobody")];
    first.dies();
    second.dies();
    first.takesRole("key-grip");
    return { movie, first, second, living };
  }

  test("each of the seven roles goes to one player, and only to the dead", () => {
    const { movie, first, second, living } = twoDead();
    const open = [first, second, living].map(
      ({ character }) => openCrewJobs(character, movie.table, library.assistantMoves).length,
    );
    expect(open).toEqual([0, 6, 0]);
    expect(() => second.takesRole("key-grip")).toThrow("notOnOffer");
  });

  test("two accepted suggestions stack, and the dead cannot be given one", () => {
    const { first, second, living } = twoDead();
    second.takesRole("acting-coach");
    const suggestion = first.use("key-grip");
    expect(() => suggestion.choose(second)).toThrow("missing");
    suggestion.choose(living);
    second.use("acting-coach").choose(living);
    expect(living.bonusOn("emote")).toBe(2);
  });
});

describe("harm", () => {
  test("only the best armor counts, and none against a piercing hit or a move's own price", () => {
    const star = new Movie().star("yeller", { gear: ["light-armor", "heavy-armor"] });
    expect([star.faces(3).harm, star.faces(1).harm, star.faces(3, "ap").harm]).toEqual([1, 0, 3]);
    star.roll("stunts", 6).pick(/1 harm/);
    expect(star.now.harm).toBe(1);
  });

  test("armor comes first, then reductions, and a Smooth Point cancels only what is left", () => {
    const movie = new Movie();
    const star = movie.star("nobody", {
      moves: ["you-only-live-twice", "duck-and-weave"],
      gear: ["light-armor"],
    });
    const hit = star.faces(4);
    star.react("duck-and-weave", 7, hit);
    star.spend("you-only-live-twice");
    hit.applyAll();
    expect([star.now.harm, modifiersOn(movie, star)]).toEqual([0, { forward: 2 }]);
  });

  test("a ranged attack with no weapon deals what bare hands do", () => {
    const star = new Movie({ unarmedHarm: 2 }).star("gunfighter", { gear: ["flail"] });
    expect(star.roll("violence", 7, { attack: "ranged" }).harm).toBe(2);
  });

  test("s-harm disables through any armor, until the scene ends", () => {
    const movie = new Movie();
    const star = movie.star("yeller", { gear: ["heavy-armor"] });
    star.takes(3, "s-harm");
    expect([star.now.harm, star.statuses]).toEqual([0, ["disabled"]]);
    movie.end("scene");
    expect(star.statuses).toEqual([]);
  });

  test("harm and the option of death outlast the evening, and healing does not close it", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    star.takes(7);
    movie.end("session");
    star.roll("camaraderie-move", 7).pick(/heal/);
    expect(star.now).toMatchObject({ harm: 4, deathOpen: true, dead: false });
  });

  test("a Lead cannot die, and nobody dies twice", () => {
    const movie = new Movie();
    const [lead, support] = [movie.star("pugilist", { lead: true }), movie.star("yeller")];
    support.dies();
    for (const star of [lead, support]) expect(() => star.dies()).toThrow("cannotDie");
  });

  test("a death that the player and the Director call at once is paid once", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    const calls = [1, 2].map(() => star.callsDeath());
    for (const call of calls) call.settle();
    expect([star.now.xp, movie.camaraderie]).toEqual([2, -1]);
  });

  test("a Villain whose track is full can be finished only once a Lead lands harm", () => {
    const movie = new Movie();
    const [lead, support] = [
      movie.star("pugilist", { lead: true, gear: ["dagger"] }),
      movie.star("yeller", { gear: ["flail"] }),
    ];
    for (const _ of [1, 2, 3]) support.attacksWith("flail", movie.villain).applyAll();
    lead.attacksWith("dagger", movie.villain).aim({ base: 0 }).applyAll();
    expect(movie.villain.now).toMatchObject({ harm: 5, deathOpen: false });
    lead.attacksWith("dagger", movie.villain).applyAll();
    expect(movie.villain.now).toMatchObject({ harm: 5, deathOpen: true, dead: false });
  });

  test("a hit that is changed after it landed is replaced, not added to", () => {
    const star = new Movie().star("yeller");
    const hit = star.takes(2).aim({ base: 3 });
    expect(star.now.harm).toBe(2);
    hit.applyAll().applyAll();
    expect(star.now.harm).toBe(3);
  });

  test("a hit can move to another victim while it waits; once landed, another victim is added", () => {
    const movie = new Movie();
    const [star, first, second] = [movie.star("yeller"), movie.mook("first"), movie.mook("second")];
    const card = star.roll("violence", 7);
    card.retarget(first).applyAll();
    card.retarget(second, first).applyAll();
    expect([movie.villain, first, second].map(({ now }) => now.harm)).toEqual([0, 1, 1]);
  });

  test("a one-use bonus serves every victim of one hit, and comes back when the card is cancelled", () => {
    const movie = new Movie();
    const star = movie.star("pugilist", { moves: ["training-montage"] });
    const victims = [movie.mook(), movie.villain];
    star.roll("training-montage", 7);
    star.spend("training-montage", /\+1 harm/);
    const card = star.roll("violence", 7, { at: victims }).applyAll();
    expect([...victims.map(({ now }) => now.harm), star.post("violence", 7).settle().harm]).toEqual([
      2, 2, 1,
    ]);
    card.cancel();
    expect([...victims.map(({ now }) => now.harm), star.post("violence", 7).settle().harm]).toEqual([
      0, 0, 2,
    ]);
  });
});

test("Star Power from a move brings no XP", () => {
  const star = new Movie().star("pugilist", { moves: ["training-montage"] });
  star.roll("training-montage", 7);
  star.spend("training-montage", /Star Power/);
  expect(star.now).toMatchObject({ starPower: 1, xp: 0 });
});

test("in The Real Thing, when both tracks fill, Second Wind comes before Re-Center", () => {
  const ana = new Story().person("Ana", { wounds: 5, stress: 5 });
  expect(ana.offered()).toEqual(["second-wind"]);
  ana.roll("second-wind", 7);
  expect(ana.offered()).toEqual(["re-center"]);
});
