import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../../src/engine/ledger/history.ts";
import { Movie, Story } from "../harness/game.ts";

describe("a hit is fixed when it is made", () => {
  test("a bonus that was ticked still counts after Cut!", () => {
    const movie = new Movie();
    const star = movie.star("musclehead", { moves: ["brutal-force"], gear: ["nightstick"] });
    star.switchOn();
    const card = star.roll("violence", 10);
    movie.end("scene");
    card.applyAll();
    expect([card.harm, movie.villain.now.harm]).toEqual([3, 3]);
  });

  test("“your next attack” means the one after it is bought, and is spent by that attack before any Apply", () => {
    const star = new Movie().star("musclehead", { moves: ["a-machine-made-of-meat"], gear: ["nightstick"] });
    const first = star.roll("violence", 7).pick(/right back/);
    star.react("a-machine-made-of-meat", 10, first);
    star.spend("a-machine-made-of-meat", /next attack/);
    const [second, third] = [star.roll("violence", 10), star.roll("violence", 10)];
    expect([first.harm, second.harm, third.harm]).toEqual([2, 3, 2]);
    second.cancel();
    expect(star.roll("violence", 10).harm).toBe(3);
  });

  test("losing the weapon, or a victim's new armor, changes nothing", () => {
    const movie = new Movie();
    const [star, mook] = [movie.star("yeller", { gear: ["nightstick"] }), movie.mook("mook", 1)];
    const card = star.attacksWith("nightstick", mook);
    movie.edit(star.uuid, { items: [] });
    movie.edit(mook.uuid, { armor: 0 });
    expect(card.harm).toBe(1);
  });

  test("a foe who is deleted or weakened still deals what they dealt", () => {
    const story = new Story();
    const ada = story.person("Ada");
    const card = ada.roll("fight", 7);
    story.sheets.delete(story.foe.uuid);
    card.applyAll();
    expect(ada.now.wounds).toBe(2);
  });

  test("aiming the card at an NPC makes that NPC the one who hits back, and the one its effects are tied to", () => {
    const story = new Story();
    const [ada, brute] = [story.person("Ada"), story.npc("brute")];
    story.edit(brute.uuid, { attack: 3 });
    const card = ada.roll("fight", 7, { at: [] });
    expect(card.line(ada).damage.total).toBe(1);
    card.retarget(brute).applyAll();
    expect([ada.now.wounds, brute.now.wounds]).toEqual([3, 1]);

    ada
      .roll("fight", 10)
      .pick(/Advantage/)
      .retarget(brute);
    expect(ada.character.state.effects.map(({ against }) => against)).toEqual([brute.uuid]);
  });

  test("a Lead's hit can finish the Villain even if someone else leads by the time it is applied", () => {
    const movie = new Movie();
    const lead = movie.star("yeller", { lead: true, gear: ["katana"] });
    const card = lead.attacksWith("katana", movie.villain);
    movie.edit(lead.uuid, { castAsLead: false });
    card.applyAll();
    expect(movie.villain.now.deathOpen).toBe(true);
  });
});

describe("a reaction belongs to one hit", () => {
  const pugilist = (movie = new Movie()) => movie.star("pugilist", { moves: ["duck-and-weave"] });
  const operator = () => new Movie().star("smooth-operator", { moves: ["you-only-live-twice"] });

  test("a dodge ends with its hit, even one that is dismissed", () => {
    const star = pugilist();
    const shot = star.faces(3);
    star.react("duck-and-weave", 10, shot);
    expect(shot.harm).toBe(0);
    shot.withdrawFrom(star);
    star.takes(2);
    expect(star.now.harm).toBe(2);
  });

  test("a dodge that is rolled ahead goes to the next shot alone, and is gone if that is dismissed", () => {
    const star = pugilist();
    star.roll("duck-and-weave", 10);
    const punch = star.roll("violence", 7).pick(/right back/);
    const [first, second] = [star.faces(2), star.faces(2)];
    expect([punch.line(star).damage.total, first.harm, second.harm]).toEqual([2, 0, 2]);
    first.withdrawFrom(star);
    expect(star.faces(2).harm).toBe(2);
  });

  test.each(["beside the hit", "on the sheet"])(
    "a Smooth Point spent %s stops that hit and no later one",
    (where) => {
      const star = operator();
      const first = star.faces(2);
      star.spend("you-only-live-twice", /./, false, where === "on the sheet" ? undefined : first);
      const second = star.faces(3).applyAll();
      expect([first.harm, second.harm, star.now.harm]).toEqual([0, 3, 3]);
    },
  );

  test("a move is tried once on a hit, from beside it or from the sheet", () => {
    const star = pugilist();
    const shot = star.faces(3);
    const [offer] = shot.reactions(star);
    const miss = star.react("duck-and-weave", 6, shot);
    expect(shot.offers(star)).toEqual([]);
    expect(() => star.roll("duck-and-weave", 10, { answers: offer.link })).toThrow("alreadyTried");
    expect(() => star.roll("duck-and-weave", 10)).toThrow("alreadyTried");
    miss.cancel();
    expect(shot.offers(star)).toEqual(["duck-and-weave"]);
  });

  test("if two tabs both roll it, only the first counts", () => {
    const star = pugilist();
    const shot = star.faces(3);
    for (const card of [1, 2].map(() => star.post("duck-and-weave", 7))) card.settle();
    expect(shot.harm).toBe(2);
  });

  test("Defend PC takes the hit off a friend with no Apply of theirs, and off no later hit", () => {
    const story = new Story();
    const [ada, ben] = [story.person("Ada"), story.person("Ben")];
    const blow = ada.faces(2);
    const defense = story.as(ben, () => ben.react("defend-pc", 11, blow, ada));
    blow.applyAll();
    defense.applyAll();
    expect([ada.now.wounds, ben.now.wounds, ada.faces(2).harm]).toEqual([0, 2, 2]);
  });

  test("Duck and Weave answers only a ranged hit", () => {
    const movie = new Movie();
    const [star, cop] = [pugilist(movie), movie.star("yeller", { gear: ["nightstick", "pistol"] })];
    expect(cop.attacksWith("nightstick", star).offers(star)).toEqual([]);
    expect(cop.attacksWith("pistol", star).offers(star)).toEqual(["duck-and-weave"]);
    expect(
      star
        .faces(2)
        .flip(/ranged/, false)
        .offers(star),
    ).toEqual([]);
    expect(
      star
        .roll("violence", 7)
        .pick(/right back/)
        .offers(star),
    ).toEqual([]);
  });
});

describe("weapons", () => {
  test("the Space Ship attacks only when it is chosen", () => {
    const pilot = new Movie().star("nobody", { gear: ["space-ship"] });
    const punch = pilot.roll("violence", 10);
    expect([punch.harm, punch.qualities]).toEqual([1, []]);
    expect(punch.aim({ weapon: "space-ship" }).qualities).toContain("deadly");
    pilot.wields("space-ship");
    expect(pilot.roll("violence", 10).qualities).toContain("deadly");
  });

  test("flying debris is thrown, close and refill, and never replaces fists", () => {
    const ninja = new Movie().star("nobody", { moves: ["flying-debris"] });
    ninja.use("flying-debris");
    expect(ninja.character.gear).toMatchObject([{ weapon: "thrown", range: "close", qualities: ["refill"] }]);
    expect(ninja.roll("violence", 10).line().hit.tags).toEqual(["melee", "unarmed"]);
    expect(ninja.roll("violence", 10, { stat: "agility" }).qualities).toEqual(["refill"]);
  });

  test("autofire may spray an area, which empties the gun until the scene ends", () => {
    const movie = new Movie();
    const star = movie.star("nobody", { gear: ["assault-rifle"] });
    const shoot = () => star.roll("violence", 7, { stat: "agility" });
    const first = shoot();
    expect(first.qualities).not.toContain("area");
    expect(first.flip(/autofire/).qualities).toContain("area");
    const second = shoot();
    expect(second.line().hit.wasEmpty).toBe(true);
    expect(() => second.flip(/autofire/)).toThrow("No switch");
    movie.end("scene");
    expect(shoot().line().hit.wasEmpty).toBe(false);
  });

  test("a hit says that it cost a Lead their ticks only for as long as it does", () => {
    const lead = new Movie().star("yeller", { lead: true, harm: 2, ticks: 2 });
    const hits = [lead.takes(1), lead.takes(2)];
    const losses = () => hits.map((hit) => outcomeOf(lead.character, hit.line().receipt.id).ticksLost);
    expect(losses()).toEqual([null, 2]);
    hits[0].aim({ base: 0 }).applyAll();
    expect([losses(), lead.now.ticks]).toEqual([[null, null], 2]);
  });
});
