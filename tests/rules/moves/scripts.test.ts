import { expect, test } from "vitest";
import { barToTaking, signingBonusFor, type Seat } from "../../../src/games/amw/casting/rules.ts";
import { owedIn } from "../../../src/games/amw/owed/rules.ts";
import { Movie } from "../harness/game.ts";
import { move, type MoveTests } from "../harness/move.ts";
import { changesFrom, modifiersOn } from "../harness/observe.ts";
import { stockMove } from "../harness/stock.ts";
import { addsOne, bonusesOf, onEveryMove } from "../harness/traits.ts";

function isNeverPermanent({ slug }: MoveTests): void {
  test("cannot be bought for good", () => {
    const movie = new Movie();
    const star = movie.star("yeller", { improvements: 1 });
    star.borrows(slug);
    expect(() => movie.improve(star, slug)).toThrow("notOnOffer");
  });
}

function isForOneSupportingStar({ slug }: MoveTests): void {
  test("goes to one star, who is not the Lead", () => {
    const taker = { id: "a", isLead: false, permanent: [] };
    const subject = stockMove(slug);
    expect(barToTaking(subject, taker, {})).toBeNull();
    expect(barToTaking(subject, { ...taker, isLead: true }, {})).toBe("notForLead");
    expect(barToTaking(subject, taker, { b: { move: slug } as Seat })).toBe("full");
  });
}

move("spend-it-like-water", ({ slug, rolls, on, spending }) => {
  rolls("swagger");
  on("10+", { me: { holds: { [slug]: 2 } } });
  on("7-9", { me: { holds: { [slug]: 1 } } });
  on("6-", { me: { forward: -1 } });
  spending("7-9", /\+1/, { me: { forward: 1 } });
  spending("7-9", /gear/, { me: { gear: 1 } });
});

move("mighty-thews", ({ stage }) => {
  test("every attack is area and messy", () => {
    const { me } = stage({ gear: ["throwing-dagger"] });
    for (const attack of ["melee", "ranged"])
      expect(me.roll("violence", 7, { attack }).qualities).toEqual(["area", "messy"]);
  });
});

move("magic-is-scary", ({ slug, rolls, on, picking, stage }) => {
  rolls("swagger");
  on("6-", {}, "1 of 2");
  picking("6-", /shaking/, { me: { forTheScene: -1 } });

  test("on a 10+ every attack on that sorcerer is deadly", () => {
    const { me } = stage();
    me.roll(slug, 10);
    expect(me.roll("violence", 7).qualities).toEqual([]);
    me.roll("violence", 7)
      .flip(/sorcerer/)
      .applyAll();
    expect(me.roll("violence", 7).flip(/sorcerer/).qualities).toEqual(["deadly"]);
  });

  test("on a 7-9 the star and magic users each deal the other 1 more harm", () => {
    const { me } = stage();
    me.roll(slug, 7);
    expect([me.roll("violence", 7).harm, me.faces(2).harm]).toEqual([1, 2]);
    expect([me.roll("violence", 7).flip(/magic/).harm, me.faces(2).flip(/magic/).harm]).toEqual([2, 3]);
  });
});

move("secret-engineer", ({ rolls, on }) => {
  rolls("drama");
  on("10+", {});
  on("7-9", {});
  on("6-", {});
});

move("the-deadliest-warrior", ({ slug }) => {
  test("weapons are deadly against all but the Villain, and fists are not", () => {
    const movie = new Movie();
    const [star, mook] = [movie.star("nobody", { moves: [slug], gear: ["dagger", "katana"] }), movie.mook()];
    expect(star.attacksWith("dagger", mook).qualities).toEqual(["deadly"]);
    expect(star.attacksWith("dagger", movie.villain).qualities).toEqual([]);
    expect(star.attacksWith("katana", movie.villain).qualities).toEqual(["deadly"]);
    star.wields("bare-hands");
    expect(star.roll("violence", 7, { at: [mook] }).qualities).toEqual([]);
  });
});

move("buddy-movie", (tests) => {
  isForOneSupportingStar(tests);
  isNeverPermanent(tests);

  test("makes a second Lead, who cannot die and can finish the Villain", () => {
    const { me, pal, foe } = tests.stage({ ticks: 2, gear: ["sword"] });
    me.takes(5);
    pal.takes(5);
    expect(me.now).toMatchObject({ harm: 4, ticks: 0, deathOpen: false });
    expect(pal.now).toMatchObject({ harm: 5, deathOpen: true });
    expect(() => me.dies()).toThrow("cannotDie");
    me.roll("violence", 7).applyAll();
    expect(foe.now.deathOpen).toBe(true);
  });
});

move("a-cop-who-doesnt-play-by-the-rules", ({ rolls, on }) => {
  rolls("drama");
  on("10+", {}, "1 of 3");
  on("7-9", {}, "1 of 3");
  on("6-", {});
});

move("crime-doesnt-pay", addsOne("all", "if asked"));

move("corrupt-is-as-corrupt-does", ({ slug, stage }) => {
  test.each([/fighting/, /in on it/])("asks for a side at the start, once: %s", (side) => {
    const { me } = stage();
    expect(me.offered()).toEqual([slug]);
    expect(me.use(slug).pick(side).picks).toEqual(["1 of 2"]);
    expect(me.offered()).toEqual([]);
  });

  test("gives two Corruption Points a movie", () => {
    const { game, me } = stage();
    me.spend(slug, /drugs/);
    me.spend(slug, /drugs/);
    expect(() => me.spend(slug, /weapons/)).toThrow("noHold");
    game.end("movie");
    expect(me.holds).toEqual({ [slug]: 2 });
  });
});

move("supercop", addsOne(["stunts"]));

move("high-speed-chase", ({ rolls, on }) => {
  rolls("swagger");
  on("10+", {}, "2 of 2");
  on("7-9", {}, "1 of 2");
  on("6-", {});
});

move("not-tommy-no", ({ slug, rolls, on, stage }) => {
  const vengeance = { holds: { vengeance: 1 } };
  rolls("drama");
  on("10+", {
    me: { xp: 1, ...vengeance },
    pal: { dead: true, xp: 2, starPower: 1 },
    other: vengeance,
    movie: { camaraderie: 1 },
  });
  on("7-9", { me: { xp: 1, forward: -1 }, pal: { xp: 1, harm: 1 }, movie: { camaraderie: -1 } });
  on("6-", { me: { forward: -1 }, pal: { forward: -1 } });

  test("the death waits for the victim's word, and the move is once a movie", () => {
    const { me, pal } = stage();
    me.roll(slug, 10).choose(pal);
    expect(pal.now.dead).toBe(false);
    expect(() => me.roll(slug, 10)).toThrow("alreadyUsed");
  });

  test("cannot kill a Lead, who still gains the Star Power", () => {
    const { game, me, pal } = stage();
    game.edit(pal.uuid, { castAsLead: true });
    expect(changesFrom(game, () => me.roll(slug, 10).choose(pal).applyAll())).toEqual({
      me: { xp: 1 },
      pal: { starPower: 1 },
      movie: { camaraderie: 1 },
    });
  });
});

move("hands-of-stone", (tests) => {
  addsOne(["violence", "stunts"], "if asked")(tests);

  test("does nothing for ranged Violence", () => {
    const { me } = tests.stage();
    me.switchOn();
    expect(me.bonusOn("violence", { attack: "ranged" })).toBe(0);
  });
});

move("float-like-a-butterfly", ({ slug, stage }) => {
  test("makes one close combat roll a movie a 10+", () => {
    const { me } = stage();
    me.use(slug);
    const tiers = ["ranged", "melee", "melee"].map((attack) => me.use("violence", { attack }).tier);
    expect(tiers).toEqual(["miss", "strong", "miss"]);
    expect(() => me.use(slug)).toThrow("alreadyUsed");
  });
});

move("ive-seen-this-style-before", ({ slug, rolls, on, stage }) => {
  test.each([/undoing/, /darling/, /rattle/])("the prophecy %s is owed by the Director", (option) => {
    const { game, me } = stage();
    me.roll(slug, 7).pick(option);
    expect(owedIn(game.board.character, game.table, { hero: "", whom: "" })).toHaveLength(1);
  });

  rolls("swagger");
  on("10+", {}, "2 of 4");
  on("7-9", {}, "1 of 4");
  on("6-", {});

  test("can avoid all harm in the coming fight, and in no other", () => {
    const { game, me } = stage();
    me.roll(slug, 7).pick(/Nothing will harm/);
    game.end("scene");
    expect(me.faces(3).harm).toBe(3);
    me.switchOn();
    me.takes(3);
    me.takes(4);
    expect(me.now.harm).toBe(0);
    game.end("scene");
    me.switchOn();
    expect(me.faces(3).harm).toBe(3);
  });
});

move("work-it-like-jcvd", ({ slug, rolls, on, stage }) => {
  rolls("magnetism");
  on("10+", {});
  on("7-9", { me: { forward: -1 } }, "1 of 2");
  on("6-", { me: { forTheScene: -1 } });

  test("a 10+ leads straight to a Love Scene", () => {
    const { steps } = stage().me.roll(slug, 10).reading;
    expect(steps.flatMap(({ step }) => step.effects)).toContainEqual({ kind: "offer", move: "love-scene" });
  });
});

move("puff-of-smoke", ({ slug, rolls, on, picking, stage }) => {
  rolls("swagger");
  on("10+", { me: { ifAsked: { forTheScene: 1 } } });
  on("7-9", {}, "1 of 2");
  on("6-", {});
  picking("7-9", /1 harm/, { me: { harm: 1 } });

  test("the +1 waits for the scene of the return", () => {
    const { game, me } = stage();
    me.roll(slug, 10);
    game.end("scene");
    expect(modifiersOn(game, me, true)).toEqual({ forTheScene: 1 });
  });

  test("can be given up for the rest of the movie", () => {
    const { game, me } = stage();
    me.roll(slug, 7).pick(/no more/);
    game.end("session");
    expect(() => me.roll(slug, 7)).toThrow("exhausted");
    game.end("movie");
    expect(me.roll(slug, 7).tier).toBe("weak");
  });
});

move("opossum", ({ slug, stage }) => {
  test("pays a death's XP and nothing else of a death, once a movie", () => {
    const { game, me } = stage();
    expect(changesFrom(game, () => me.use(slug))).toEqual({ me: { xp: 2, statuses: ["safe"] } });
    expect(() => me.use(slug)).toThrow("alreadyUsed");
  });

  test("no harm reaches the shamming star, and a real death pays again", () => {
    const { me } = stage();
    me.use(slug);
    me.takes(5, "deadly");
    expect(me.now).toMatchObject({ harm: 0, deathOpen: false });
    me.dies();
    expect(me.now.xp).toBe(4);
  });
});

move(
  "dim-mak",
  ({ slug, rolls, on, stage }) => {
    rolls("drama");
    on("10+", {});
    on("7-9", { me: { harm: 1 } });
    on("6-", { me: { harm: 2 } });

    test.each([
      [10, ["deadly"]],
      [7, ["deadly"]],
      [6, []],
    ])("after a %i bare hands are %j for the scene", (total, qualities) => {
      const { game, me } = stage({ gear: ["dagger"] });
      me.roll(slug, total);
      expect(me.roll("violence", 7).qualities).toEqual([]);
      me.wields("bare-hands");
      me.roll("violence", 7).applyAll();
      expect(me.roll("violence", 7).qualities).toEqual(qualities);
      game.end("scene");
      expect(me.roll("violence", 7).qualities).toEqual([]);
    });
  },
  { gear: ["heavy-armor"] },
);

move("nimble-extreme", ({ stage }) => {
  test("adds 1 to Stunts rolled with Agility", () => {
    const { me } = stage();
    const agile = { stat: "agility" };
    expect([me.bonusOn("stunts", agile), me.bonusOn("stunts"), me.bonusOn("violence", agile)]).toEqual([
      1, 0, 0,
    ]);
  });
});

move("flying-debris", ({ slug, stage }) => {
  test("anything can be thrown, for 1 harm, and then needs a refill", () => {
    const { me } = stage();
    me.use(slug);
    const card = me.roll("violence", 7, { attack: "ranged" });
    expect([card.harm, card.qualities]).toEqual([1, ["refill"]]);
  });

  test("a weapon made for throwing deals 1 more harm, and a gun cannot", () => {
    const { me, foe } = stage({ gear: ["shurikens", "pistol"] });
    me.switchOn();
    expect([me.attacksWith("shurikens", foe).harm, me.attacksWith("pistol", foe).harm]).toEqual([2, 2]);
  });
});

move("short-circuit", ({ slug, rolls, on, stage }) => {
  rolls("drama");
  on("10+", {}, "3 of 4");
  on("7-9", {}, "2 of 4");
  on("6-", {}, "1 of 4");

  test.each([10, 7])("a %i uses it up, and a miss does not", (total) => {
    const { me } = stage();
    me.roll(slug, 6);
    me.roll(slug, total);
    expect(() => me.roll(slug, 10)).toThrow("alreadyUsed");
  });
});

move("integrity-breach", ({ stage }) => {
  test("adds one choice to whichever Violence list comes up, and no extra pick", () => {
    const { me } = stage();
    expect([10, 7, 6].map((total) => me.roll("violence", total).picks[0])).toEqual([
      "3 of 8",
      "1 of 4",
      undefined,
    ]);
    expect(() =>
      me
        .roll("violence", 7)
        .pick(/breach/)
        .pick(/ground/),
    ).toThrow("picksFull");
  });
});

move("impossible-knowledge-of-the-unknown", ({ slug, rolls, on, spending }) => {
  rolls("drama");
  on("10+", { me: { ifAsked: { ongoing: 1 } } });
  on("7-9", { me: { holds: { [slug]: 1 } } });
  on("6-", {});
  spending("7-9", /\+1/, { me: { forward: 1 } });
});

move("from-another-star", (tests) => {
  const { slug, stage } = tests;
  const [gift, weakness] = [
    (stat: string) => new RegExp(`^\\+2 ${stat}`, "i"),
    (stat: string) => new RegExp(`^-1 ${stat}`, "i"),
  ];
  isNeverPermanent(tests);

  test.each([
    ["muscles", "agility"],
    ["agility", "magnetism"],
    ["magnetism", "drama"],
    ["drama", "swagger"],
    ["swagger", "muscles"],
  ])("adds 2 to %s and takes 1 from %s", (up, down) => {
    const { game, me } = stage();
    expect(changesFrom(game, () => me.use(slug).pick(gift(up)).pick(weakness(down)))).toEqual({
      me: { [up]: 2, [down]: -1 },
    });
  });

  test("the +2 and the -1 go on different stats, in whichever order they are picked", () => {
    const card = stage().me.use(slug).pick(gift("drama"));
    expect(() => card.pick(weakness("drama"))).toThrow("notOnOffer");
    card.unpick(gift("drama")).pick(weakness("drama"));
    expect(() => card.pick(gift("drama"))).toThrow("notOnOffer");
  });

  test.each([
    [/Hulking/, "muscles"],
    [/Skittering/, "agility"],
  ])("a monster may be %s, on top of the +2", (shape, stat) => {
    const { game, me } = stage();
    expect(changesFrom(game, () => me.use(slug).pick(gift(stat)).pick(shape))).toEqual({
      me: { [stat]: 3, magnetism: -1 },
    });
  });

  test("each step stops at +3 in the printed order, and the stats come back after the movie", () => {
    const { game, me } = stage({ stats: { magnetism: 2 } });
    me.use(slug)
      .pick(/Hulking/)
      .pick(gift("magnetism"));
    expect(me.stats).toMatchObject({ magnetism: 2, muscles: 1 });
    game.end("movie");
    expect(me.stats).toMatchObject({ magnetism: 2, muscles: 0 });
  });
});

move("alien-musk", ({ rolls, on }) => {
  rolls("magnetism");
  on("10+", {}, "2 of 4");
  on("7-9", {}, "1 of 4");
  on("6-", {});
});

move("all-star-cast", (tests) => {
  const { slug, stage } = tests;
  isForOneSupportingStar(tests);
  isNeverPermanent(tests);

  test("pays its taker 1 XP", () => {
    const { game, me } = stage();
    expect(changesFrom(game, () => me.use(slug))).toEqual({ me: { xp: 1 } });
  });

  test("pays at casting, and then cannot be claimed again from the sheet", () => {
    const { game, me } = stage();
    const changes = signingBonusFor(stockMove(slug), me.character, game.table);
    game.commit([{ uuid: me.uuid, id: "welcome", entry: { changes } }]);
    expect(me.now.xp).toBe(1);
    expect(() => me.use(slug)).toThrow("alreadyUsed");
  });

  test("everyone has the Lead's rules, but may still choose to die", () => {
    const { pal } = stage();
    pal.set("ticks", 2);
    pal.takes(5, "deadly");
    expect(pal.now).toMatchObject({ harm: 4, ticks: 0, deathOpen: false });
    pal.dies();
    expect(pal.now).toMatchObject({ dead: true, xp: 2 });
  });
});

move("demolitions-specialist", ({ stage }) => {
  test("on a Violence 10+ something explodes, and all three picks are left", () => {
    const { me } = stage();
    const card = me.roll("violence", 10);
    expect([card.qualities, card.picks[0]]).toEqual([["loud"], "3 of 6"]);
    expect(me.roll("violence", 9).qualities).toEqual([]);
  });
});

move("barking-orders", ({ slug, rolls, on, stage }) => {
  rolls("drama");
  on("10+", { pal: { forward: 1 } });
  on("7-9", { pal: { forward: 1 }, other: { forward: -1 } });
  on("6-", { pal: { forward: -1 }, other: { forward: -1 } });

  test("the +1 and the -1 go to two different listeners", () => {
    const { me, pal } = stage();
    expect(() => me.roll(slug, 7).choose(pal).choose(pal)).toThrow("missing");
  });
});

move("die-well", ({ slug, stage }) => {
  test("is offered at death, and gives one listener 1 XP", () => {
    const { game, me, pal } = stage();
    expect(me.offered()).toEqual([]);
    me.dies();
    expect(me.offered()).toEqual([slug]);
    expect(changesFrom(game, () => me.use(slug).choose(pal))).toEqual({ pal: { xp: 1 } });
    expect(me.offered()).toEqual([]);
  });
});

move("always-something-there-to-remind-me", ({ stage }) => {
  test("adds 1 to every move, through hits and through misses that are not physical", () => {
    const { me } = stage();
    me.roll("violence", 7);
    me.roll("read-a-person", 6);
    expect(bonusesOf(me)).toEqual(onEveryMove(1));
  });

  test("a miss that may have been physical leaves the loss to the table", () => {
    const { me } = stage({ moves: ["duck-and-weave"] });
    const card = me.roll("duck-and-weave", 6);
    expect([card.picks, bonusesOf(me)]).toEqual([["may 1 of 1"], onEveryMove(1)]);
    card.pick(/keepsake/);
    expect(bonusesOf(me)).toEqual(onEveryMove(-1));
    expect(me.roll("duck-and-weave", 6).picks).toEqual([]);
  });

  test.each(["violence", "stunts"])("a missed %s turns it into -1 for the movie, once", (slug) => {
    const { game, me } = stage();
    me.roll(slug, 6);
    me.roll(slug, 6);
    game.end("session");
    expect(bonusesOf(me)).toEqual(onEveryMove(-1));
    game.end("movie");
    expect(bonusesOf(me)).toEqual(onEveryMove(1));
  });
});

move("last-gasp", ({ slug, stage }) => {
  test("is offered at death, and makes one last Violence a 10+", () => {
    const { me, foe } = stage({ gear: ["pistol"] });
    expect(me.offered()).toEqual([]);
    me.dies();
    expect(me.offered()).toEqual([slug]);
    me.use(slug);
    me.use("violence", { attack: "ranged" })
      .pick(/terrible/)
      .applyAll();
    expect([foe.now.harm, me.now.dead, me.offered()]).toEqual([3, true, []]);
    expect(me.use("violence", { overruled: true }).tier).toBe("miss");
  });
});
