import { expect, test } from "vitest";
import type { AmwStat } from "../../../src/engine/schema/constants.ts";
import { Movie } from "../harness/game.ts";
import { move, type MoveTests } from "../harness/move.ts";
import { changesFrom, modifiersOn } from "../harness/observe.ts";
import { addsOne, swaps } from "../harness/traits.ts";

const raises =
  (stat: AmwStat) =>
  ({ stage }: MoveTests) => {
    test(`adds 1 to ${stat}, up to +3`, () => {
      expect(stage().me.stats).toEqual({ ...stage().pal.stats, [stat]: 1 });
      const atBest = stage({ stats: { [stat]: 3 } }).me;
      expect([stage({ stats: { [stat]: 2 } }).me.bonusOn("stunts", { stat }), atBest.stats[stat]]).toEqual([
        3, 3,
      ]);
    });
  };

move("the-greatest-feeling-you-can-get-in-a-gym-is-the-pump", raises("muscles"));
move("animal-magnetism", swaps("getting-what-you-want", "muscles"));

move("brutal-force", ({ stage }) => {
  test("may add 1 harm to any hit, every time", () => {
    const { me } = stage({ gear: ["pistol"] });
    expect(me.roll("violence", 7).harm).toBe(1);
    expect(
      me
        .roll("violence", 7)
        .flip(/brutal/)
        .applyAll().harm,
    ).toBe(2);
    expect(me.roll("violence", 7, { attack: "ranged" }).flip(/brutal/).harm).toBe(3);
  });

  test("adds nothing to harm coming the other way", () => {
    const { me } = stage();
    me.switchOn();
    me.roll("violence", 7)
      .pick(/right back/)
      .applyAll();
    expect(me.now.harm).toBe(2);
  });
});

move("a-machine-made-of-meat", ({ slug, rolls, on, spending, stage }) => {
  rolls("muscles");
  on("10+", { me: { holds: { [slug]: 2 } } });
  on("7-9", { me: { holds: { [slug]: 1 } } });
  on("6-", {});
  spending("7-9", /straight back/, { villain: { harm: 1 } });

  test("is offered on a hit, even one that armor stops, but not on a move's own price", () => {
    const { me } = stage({ gear: ["heavy-armor"] });
    expect(me.takes(1).offers(me)).toEqual([slug]);
    expect(
      me
        .roll("stunts", 6)
        .pick(/1 harm/)
        .offers(me),
    ).toEqual([]);
  });

  test("a hold adds 1 harm to the next attack only", () => {
    const { me, foe } = stage();
    me.roll(slug, 7);
    me.spend(slug, /next attack/);
    me.roll("violence", 7).applyAll();
    expect([foe.now.harm, me.roll("violence", 7).harm]).toEqual([2, 1]);
  });

  test("a hold adds 1 to Muscles rolls for the scene, even past +3", () => {
    const { game, me } = stage({ stats: { muscles: 3 } });
    me.roll(slug, 7);
    me.spend(slug, /\+1 Muscles/);
    me.roll("violence", 7);
    expect([me.bonusOn("stunts"), me.bonusOn("stunts", { stat: "agility" })]).toEqual([4, 0]);
    game.end("scene");
    expect(me.bonusOn("stunts")).toBe(3);
  });

  test("a Lead's counterblow can finish the Villain, unless armor stops it", () => {
    const { game, me, foe } = stage({ lead: true });
    foe.set("harm", 4);
    me.roll(slug, 10);
    game.edit(foe.uuid, { armor: 1 });
    me.spend(slug, /straight back/).applyAll();
    expect(foe.now).toMatchObject({ harm: 4, deathOpen: false });
    game.edit(foe.uuid, { armor: 0 });
    me.spend(slug, /straight back/).applyAll();
    expect(foe.now).toMatchObject({ harm: 5, deathOpen: true });
  });
});

move("get-to-the-chopper-tank-bus-car-plane", ({ slug, stage }) => {
  test("each rescue adds 1 Camaraderie", () => {
    const { game, me } = stage();
    expect(changesFrom(game, () => [me.use(slug), me.use(slug)])).toEqual({ movie: { camaraderie: 2 } });
  });
});

move("bfg", ({ stage }) => {
  test("guns can be fired with Muscles, and other ranged weapons cannot", () => {
    expect(stage({ gear: ["pistol"] }).me.ways("violence")).toContain("muscles ranged");
    for (const gear of ["bow", "grenades"])
      expect(stage({ gear: [gear] }).me.ways("violence")).toEqual(["muscles melee", "agility ranged"]);
  });

  test("a two-handed weapon takes one hand", () => {
    const { me } = stage({ gear: ["two-handed-weapon"] });
    expect(me.roll("violence", 7).qualities).toEqual(["deadly", "messy"]);
  });
});

move("yes-i-am-god-youre-one-a-god-can-be-human", raises("agility"));

move("time-to-reload", ({ rolls, on, picking }) => {
  rolls("drama");
  on("10+", {}, "1 of 5");
  on("7-9", { me: { harm: 1 } }, "1 of 5");
  on("6-", {});
  picking("7-9", /tick/, { me: { ticks: 1 } });

  test("its tick comes on top of a highlighted 10+", () => {
    const star = new Movie().star("gunfighter", { moves: ["time-to-reload"] });
    star.roll("time-to-reload", 10).pick(/tick/);
    expect(star.now.ticks).toBe(2);
  });
});

move("gun-ballet", ({ stage }) => {
  test("every ranged weapon is area, and no melee weapon", () => {
    const { me } = stage({ gear: ["throwing-dagger", "side-arm", "dagger"] });
    const isArea = (gear: string): boolean => me.attacksWith(gear).qualities.includes("area");
    expect(["throwing-dagger", "side-arm", "dagger"].map(isArea)).toEqual([true, true, false]);
  });
});

move("instincts-of-the-predator", swaps("read-a-situation", "agility"));
move("this-is-my-gun", addsOne(["stunts"], "if asked"));

move("go-for-the-gut-hes-soft-there", raises("agility"));

move("duck-and-weave", ({ slug, rolls, on, stage }) => {
  rolls("agility");
  on("10+", {});
  on("7-9", {}, "1 of 2");
  on("6-", {});

  test.each([
    [10, 0],
    [7, 2],
    [6, 3],
  ])("a total of %i leaves %i of a 3-harm shot, and all of the next", (total, harm) => {
    const { me } = stage();
    const shot = me.faces(3);
    me.react(slug, total, shot);
    shot.applyAll();
    expect([me.now.harm, me.faces(2).harm]).toEqual([harm, 2]);
  });

  test("is not offered against a castmate's fist, or a shot that armor stops", () => {
    const { me, pal } = stage();
    expect(pal.roll("violence", 7, { at: [me] }).offers(me)).toEqual([]);
    expect(pal.roll("violence", 7, { at: [me], attack: "ranged" }).offers(me)).toEqual([slug]);
    const armored = stage({ gear: ["heavy-armor"] }).me;
    expect(armored.faces(2).offers(armored)).toEqual([]);
  });
});

move("sting-like-a-bee", swaps("violence", "agility melee"));

move("fists-of-stone", ({ stage }) => {
  test("bare hands deal 1 more harm, and weapons do not", () => {
    expect(stage().me.roll("violence", 7).harm).toBe(2);
    expect(stage({ gear: ["dagger"] }).me.roll("violence", 7).harm).toBe(1);
    expect(stage().me.roll("violence", 7, { attack: "ranged" }).harm).toBe(1);
  });
});

move("training-montage", ({ slug, rolls, on, spending, stage }) => {
  rolls("drama");
  on("10+", { me: { holds: { [slug]: 2 } } });
  on("7-9", { me: { holds: { [slug]: 1 } } });
  on("6-", {}, "Director 1 of 3");
  spending("7-9", /Star Power/, { me: { starPower: 1 } });

  const trained = (option: RegExp) => {
    const { me } = stage();
    me.roll(slug, 7);
    me.spend(slug, option);
    return me;
  };

  test("a hold adds 1 to one Violence roll", () => {
    const me = trained(/Violence roll/);
    const totals = ["read-a-person", "violence", "violence"].map((each) => me.roll(each, [3, 3]).total);
    expect(totals).toEqual([6, 7, 6]);
  });

  test("a hold adds 1 harm to one hit", () => {
    const me = trained(/\+1 harm/);
    expect([me.roll("violence", 7).applyAll().harm, me.roll("violence", 7).harm]).toEqual([2, 1]);
  });

  test("a hold takes 1 harm off one hit", () => {
    const me = trained(/less harm/);
    me.takes(2);
    me.takes(2);
    expect(me.now.harm).toBe(3);
  });

  test("is once a session, its holds add up, and its Star Power is once a movie", () => {
    const { game, me } = stage();
    me.roll(slug, 10);
    me.spend(slug, /Star Power/);
    game.end("scene");
    expect(() => me.roll(slug, 10)).toThrow("alreadyUsed");
    game.end("session");
    me.roll(slug, 10);
    expect(me.holds).toEqual({ [slug]: 3 });
    expect(() => me.spend(slug, /Star Power/)).toThrow("alreadyUsed");
  });
});

move("yippie-ki-yay-motherfucker", raises("swagger"));
move("better-living-through-wisecracks", swaps("stunts", "swagger"));
move("nothing-sexier-than-a-sense-of-humor", swaps("getting-what-you-want", "swagger"));

move("sticks-and-stones", ({ rolls, on }) => {
  rolls("swagger");
  on("10+", {}, "1 of 3");
  on("7-9", {}, "1 of 3");
  on("6-", {});
});

move(
  "smiling-through-the-pain",
  ({ slug, rolls, on, spending, stage }) => {
    rolls("swagger");
    on("10+", { me: { holds: { [slug]: 2 } } });
    on("7-9", { me: { holds: { [slug]: 1 } } });
    on("6-", {});
    spending("7-9", /current harm/, { me: { forward: 3 } });
    spending("7-9", /Camaraderie/, { movie: { camaraderie: 1 } });

    test("is offered once harm is marked, and not before or for none", () => {
      const { me } = stage({ gear: ["light-armor"] });
      const hit = me.faces(2);
      expect([hit.offers(me), hit.applyAll().offers(me), me.takes(1).offers(me)]).toEqual([[], [slug], []]);
    });

    test("a hold makes one Killer One Liner a 10+", () => {
      const { me } = stage();
      me.roll(slug, 7);
      me.spend(slug, /One Liner/);
      const tiers = ["stunts", "killer-one-liner", "killer-one-liner"].map((each) => me.use(each).tier);
      expect(tiers).toEqual(["miss", "strong", "miss"]);
    });

    test("a hold puts Swagger into one move", () => {
      const { me } = stage({ stats: { swagger: 2 } });
      me.roll(slug, 7);
      me.spend(slug, /with Swagger/);
      expect([me.ways("emote"), me.ways("camaraderie-move")]).toEqual([
        ["drama", "swagger"],
        ["camaraderie"],
      ]);
      expect(me.roll("violence", [3, 3], { stat: "swagger" }).total).toBe(8);
      expect(me.ways("emote")).toEqual(["drama"]);
    });
  },
  { harm: 3 },
);

move("you-only-live-twice", ({ slug, stage }) => {
  test("a Smooth Point cancels a hit and turns it into a forward", () => {
    const { game, me } = stage();
    expect(me.holds).toEqual({ [slug]: 3 });
    const hit = me.faces(2);
    expect(hit.offers(me)).toEqual([slug]);
    expect(changesFrom(game, () => [me.spend(slug), hit.applyAll()])).toEqual({
      me: { forward: 2, holds: { [slug]: -1 } },
    });
    expect(me.faces(2).harm).toBe(2);
  });

  test("a move's own price waits while a Smooth Point could answer it", () => {
    const { me } = stage();
    const card = me.roll("stunts", 6).pick(/1 harm/);
    expect([me.now.harm, card.offers(me)]).toEqual([0, [slug]]);
  });
});

move("just-a-drink-a-martini-shaken-not-stirred", raises("magnetism"));
move("make-it-look-good", swaps("stunts", "magnetism"));
move("motion-of-the-ocean", addsOne(["getting-what-you-want", "love-scene"]));

move("the-spy-who-loved-me", ({ slug, rolls, on, spending, stage }) => {
  rolls("drama");
  on("10+", {});
  on("7-9", { me: { holds: { [slug]: 1 } } });
  on("6-", {});
  spending("7-9", /Villain takes/);

  test.each([10, 7, 6])(
    "a total of %i gives +2 on Love Scenes with them, for the movie's one romance",
    (total) => {
      const { game, me } = stage();
      me.roll(slug, total);
      game.end("session");
      expect(me.bonusOn("love-scene")).toBe(0);
      me.switchOn();
      expect([me.bonusOn("love-scene"), me.bonusOn("getting-what-you-want")]).toEqual([2, 0]);
      expect(() => me.roll(slug, 10)).toThrow("alreadyUsed");
    },
  );

  test.each([
    [10, false, 1],
    [10, true, 0],
    [7, false, 0],
  ])("at the wrap, after a %i and dead: %s, it pays %i XP", (total, dies, xp) => {
    const movie = new Movie();
    const star = movie.star("nobody", { moves: [slug] });
    star.roll(slug, total);
    if (dies) star.dies();
    const before = star.now.xp;
    movie.wrap();
    expect(star.now.xp - before).toBe(xp);
  });

  test("the lover can take one hit", () => {
    const { me } = stage();
    me.roll(slug, 7);
    me.spend(slug, /in front of a hit/);
    me.takes(4);
    me.takes(1);
    expect(me.now.harm).toBe(1);
  });

  test("the sheet remembers a lover's plot immunity, or their turn to villainy", () => {
    const notesAfter = (total: number): string[] => {
      const { me } = stage();
      me.roll(slug, total);
      return me.notes;
    };
    expect([10, 7, 6].map(notesAfter)).toEqual([
      [expect.stringMatching(/immunity/)],
      [],
      [expect.stringMatching(/villain/)],
    ]);
  });

  test("the lover's life can close the option of death", () => {
    const { me } = stage();
    me.roll(slug, 7);
    me.takes(5);
    expect(me.now.deathOpen).toBe(true);
    me.spend(slug, /save yours/);
    expect(me.now).toMatchObject({ deathOpen: false, dead: false });
  });
});

move("i-dunno-shes-got-gaps-i-got-gaps-together-we-fill-gaps", raises("drama"));
move("the-delivery", swaps("killer-one-liner", "drama"));

move("soliloquy", ({ rolls, on }) => {
  rolls("drama");
  on("10+", {});
  on("7-9", {});
  on("6-", { me: { forward: -1 } });
});

move("open-book", addsOne(["emote"]));

move("the-wrap-up", ({ slug, rolls, on, stage }) => {
  rolls("drama");
  on("10+", { me: { xp: 1 }, pal: { xp: 1 }, other: { xp: 1 } });
  on("7-9", { me: { xp: 1 } });

  test("a miss takes 1 XP from everyone who has any, and no banked improvement", () => {
    const { game, me, pal, other } = stage({ xp: 2 });
    pal.set("xp", 1);
    other.set("xp", 5);
    expect(changesFrom(game, () => me.roll(slug, 6))).toEqual({ me: { xp: -1 }, pal: { xp: -1 } });
  });

  test("is offered at the movie's end, once", () => {
    const { me } = stage();
    expect(me.offered("movie-end")).toEqual([slug]);
    me.roll(slug, 6);
    expect(me.offered("movie-end")).toEqual([]);
  });
});

move("jakoda", raises("muscles"));
move("just-yell", swaps("emote", "muscles"));
move("especially-yell-when-you-do-something-crazy", addsOne(["stunts"], "if asked"));

move("sheer-terror", ({ rolls, on }) => {
  rolls("muscles");
  on("10+", {}, "2 of 5");
  on("7-9", {}, "1 of 5");
  on("6-", {});
});

move("move-move-move", ({ slug, rolls, on, stage }) => {
  rolls("drama");
  on("6-", { movie: { camaraderie: -1 } });

  test.each([10, 7])("on a %i each ally may take +1 on one immediate Stunt", (total) => {
    const { game, me, pal, other } = stage();
    me.roll(slug, total);
    expect(pal.bonusOn("stunts")).toBe(0);
    for (const ally of [me, pal]) {
      expect(modifiersOn(game, ally, true)).toEqual({});
      ally.switchOn();
      expect([ally.roll("stunts", [1, 1]).total, ally.bonusOn("stunts")]).toEqual([3, 0]);
    }
    game.end("scene");
    other.switchOn();
    expect(other.bonusOn("stunts")).toBe(0);
  });
});
