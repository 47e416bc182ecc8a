import { expect, test } from "vitest";
import { Movie } from "../harness/game.ts";
import { move } from "../harness/move.ts";
import { modifiersOn } from "../harness/observe.ts";

const SLOW_MOTION = "may 1 of 1";

move(
  "violence",
  ({ rolls, on, picking, stage }) => {
    rolls("muscles melee", "agility ranged");
    on("10+", { villain: { harm: 2 } }, "3 of 7", SLOW_MOTION);
    on("7-9", { villain: { harm: 2 } }, "1 of 3");
    on("6-", {});
    picking("10+", /terrible/, { villain: { harm: 1 } });
    picking("7-9", /right back/, { me: { harm: 2 } });
    picking("7-9", /give ground/, {});
    picking("7-9", /friend/, { pal: { harm: 2 } });

    test("a mess, an explosion and a crowd are qualities of this hit and no later one", () => {
      const { me } = stage();
      const card = me.roll("violence", 10).pick(/messy/).pick(/loud/).pick(/area/);
      expect(card.qualities).toEqual(["area", "loud", "messy"]);
      expect(me.roll("violence", 10).qualities).toEqual([]);
    });

    test("a fourth pick is refused until one is undone", () => {
      const card = stage().me.roll("violence", 10).pick(/messy/).pick(/loud/).pick(/area/);
      expect(() => card.pick(/terrible/)).toThrow("picksFull");
      expect(card.unpick(/area/).pick(/terrible/).harm).toBe(3);
    });
  },
  { gear: ["nightstick"] },
);

move("slow-motion", ({ stage }) => {
  test("is free on a 10+ in Violence, Stunts and Love Scene, and nowhere else", () => {
    const { me } = stage();
    const isOffered = (total: number) => (slug: string) =>
      me.post(slug, total).options.some((text) => /slow motion/.test(text));
    const moves = ["violence", "stunts", "love-scene", "emote", "killer-one-liner"];
    expect(moves.filter(isOffered(10))).toEqual(["violence", "stunts", "love-scene"]);
    expect(moves.filter(isOffered(9))).toEqual([]);
  });
});

move("getting-what-you-want", ({ rolls, on, picking }) => {
  rolls("magnetism");
  on("10+", {}, "may 1 of 1");
  on("7-9", {});
  on("6-", {});
  picking("10+", /holds out/, { pal: { ongoing: -1 } });
});

move("emote", ({ rolls, on, picking }) => {
  rolls("drama");
  on("10+", { me: { ifAsked: { forward: 1 } } }, "may 1 of 1");
  on("7-9", {}, "may 1 of 1");
  on("6-", { me: { forward: -1 } });
  picking("10+", /castmate/, { pal: { ifAsked: { forward: 1 } } });
  picking("7-9", /castmate/, { pal: { ifAsked: { forward: 1 } } });
});

move("love-scene", ({ rolls, on, picking, stage }) => {
  rolls("magnetism");
  on("10+", {}, "2 of 5", SLOW_MOTION);
  on("7-9", {}, "1 of 5");
  on("6-", { me: { ifAsked: { forTheScene: -1 } } });
  picking("7-9", /help or protect/, { me: { ifAsked: { ongoing: 1 } } });
  picking("7-9", /Your mind/, { me: { forTheScene: 1 } });

  test("the lover's +1 goes to a castmate who has accepted, and to no other", () => {
    const { game, me, pal } = stage();
    const card = me.roll("love-scene", 7);
    expect(card.option(/lover's mind/).candidates).toEqual([]);
    card.with(pal);
    expect(card.option(/lover's mind/).candidates?.map(({ uuid }) => uuid)).toEqual([pal.uuid]);
    card.pick(/lover's mind/, pal);
    expect([modifiersOn(game, me), modifiersOn(game, pal)]).toEqual([{}, { forTheScene: 1 }]);
  });

  test("a miss's -1 waits for the scene in which the Director springs it", () => {
    const { game, me } = stage();
    me.roll("love-scene", 6);
    game.end("scene");
    game.end("session");
    expect(me.bonusOn("emote")).toBe(0);
    expect(modifiersOn(game, me, true)).toEqual({ forTheScene: -1 });
  });

  test("a lover's promised help stays on the sheet until the movie ends", () => {
    const { game, me } = stage();
    me.roll("love-scene", 7).pick(/come through/);
    game.end("session");
    expect(me.notes).toEqual([expect.stringMatching(/come through/)]);
    game.end("movie");
    expect(me.notes).toEqual([]);
  });

  test("a doomed lover's death gives Vengeance to this star alone, and still only once a movie", () => {
    const { me, pal, other } = stage();
    me.roll("love-scene", 7).pick(/doomed/);
    expect(me.holds.vengeance).toBeUndefined();
    me.spend("love-scene");
    expect([me.holds, pal.holds]).toEqual([{ vengeance: 1 }, {}]);
    other.dies();
    expect(me.holds).toEqual({ vengeance: 1 });
  });
});

move("killer-one-liner", ({ rolls, on, picking }) => {
  rolls("swagger");
  on("10+", {}, "1 of 2");
  on("7-9", {}, "1 of 2", "1 of 3");
  on("6-", { me: { forward: -1 } });
  picking("10+", /forward/, { me: { forward: 1 } });
  picking("10+", /Camaraderie/, { movie: { camaraderie: 1 } });
  picking("7-9", /forward/, { me: { forward: 1 } });
  picking("7-9", /Camaraderie/, { movie: { camaraderie: 1 } });
});

move("stunts", ({ rolls, on, picking, stage }) => {
  rolls("muscles", "agility");
  on("10+", { pal: { forward: 1 } }, SLOW_MOTION);
  on("7-9", { me: { forward: 1 } }, "1 of 5");
  on("6-", {}, "1 of 5");
  picking("7-9", /1 harm/, { me: { harm: 1 } });
  picking("6-", /1 harm/, { me: { harm: 1 } });

  test("the forward of a 10+ can be kept", () => {
    const { game, me } = stage();
    me.roll("stunts", 10).choose(me);
    expect(modifiersOn(game, me)).toEqual({ forward: 1 });
  });
});

move("read-a-situation", ({ rolls, on, stage }) => {
  rolls("swagger");
  on("10+", { me: { ifAsked: { forTheScene: 1 } } }, "3 of 6");
  on("7-9", { me: { ifAsked: { forTheScene: 1 } } }, "1 of 6");
  on("6-", {});

  test("reading twice does not double the +1", () => {
    const { game, me } = stage();
    me.roll("read-a-situation", 10);
    me.roll("read-a-situation", 7);
    expect(modifiersOn(game, me, true)).toEqual({ forTheScene: 1 });
  });
});

move("read-a-person", ({ rolls, on, spending, stage }) => {
  rolls("drama");
  on("10+", { me: { holds: { "read-a-person": 3 } } });
  on("7-9", { me: { holds: { "read-a-person": 1 } } });
  on("6-", {});
  spending("10+", /planning/);

  test("the hold ends with the scene", () => {
    const { game, me } = stage();
    me.roll("read-a-person", 10);
    game.end("scene");
    expect(() => me.spend("read-a-person")).toThrow("noHold");
  });
});

move("vengeance", ({ stage }) => {
  test("needs a death", () => {
    expect(() => stage().me.spend("vengeance")).toThrow("noHold");
  });

  test.each(["violence", "stunts"])("makes one roll of %s a 10+", (slug) => {
    const { me, pal } = stage();
    pal.dies();
    me.spend("vengeance");
    expect([me.use("emote").tier, me.use(slug).tier, me.use(slug).tier]).toEqual(["miss", "strong", "miss"]);
  });

  test("goes when the death is taken back", () => {
    const { me, pal } = stage();
    pal.dies().cancel();
    expect(me.holds).toEqual({});
  });
});

move(
  "camaraderie-move",
  ({ rolls, on, picking, stage }) => {
    const cost = { movie: { camaraderie: -1 } };
    rolls("camaraderie");
    on("10+", cost, "2 of 5");
    on("7-9", cost, "1 of 5");
    on("6-", cost, "1 of 4");
    picking("7-9", /heal/, { me: { harm: -1 } });
    picking("6-", /festers/, { movie: { camaraderie: -1 } });

    test("insight pays everyone 1 XP and takes 3 more Camaraderie", () => {
      const movie = new Movie({ camaraderie: 3 });
      const cast = [movie.star("yeller"), movie.star("pugilist")] as const;
      cast[0].roll("camaraderie-move", 7).pick(/revelation/);
      expect([movie.camaraderie, ...cast.map(({ now }) => now.xp)]).toEqual([-1, 1, 1]);
    });

    test("the new weapon deals 2 harm until the movie ends", () => {
      const { game, me } = stage();
      me.roll("camaraderie-move", 7).pick(/weapon/);
      expect(me.roll("violence", 7).harm).toBe(2);
      game.end("movie");
      expect(me.roll("violence", 7).harm).toBe(1);
    });

    test("the extra harm waits for the Villain, and lands once", () => {
      const movie = new Movie();
      const [star, mook] = [movie.star("yeller"), movie.mook()];
      star.roll("camaraderie-move", 7).pick(/on the Villain/);
      star.roll("violence", 7, { at: [mook] }).applyAll();
      star.roll("violence", 7).applyAll();
      expect([mook.now.harm, movie.villain.now.harm, star.roll("violence", 7).harm]).toEqual([1, 2, 1]);
    });

    test("inspiration is held until it is spent on one automatic 10+", () => {
      const { me } = stage();
      me.roll("camaraderie-move", 7).pick(/Fired up/);
      expect(me.use("read-a-person").tier).toBe("miss");
      me.spend("camaraderie-move");
      expect([me.use("emote").tier, me.use("emote").tier, me.holds]).toEqual(["strong", "miss", {}]);
    });

    test("a forced miss beats an automatic 10+, which is kept for the next roll", () => {
      const movie = new Movie();
      const [star, friend] = [movie.star("musclehead"), movie.star("yeller")];
      star.roll("camaraderie-move", 6).pick(/primary stat/);
      friend.dies();
      star.spend("vengeance");
      expect([star.roll("violence", [6, 6]).tier, star.use("violence").tier]).toEqual(["miss", "strong"]);
    });

    test("comes back with the next movie", () => {
      const { game, me } = stage();
      me.roll("camaraderie-move", 7);
      game.end("movie");
      expect(me.roll("camaraderie-move", 7).tier).toBe("weak");
    });
  },
  { harm: 2 },
);
