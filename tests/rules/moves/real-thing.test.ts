import { expect, test } from "vitest";
import { REAL_THING_STATS } from "../../../src/engine/schema/constants.ts";
import { Story } from "../harness/game.ts";
import { move, type MoveTests } from "../harness/move.ts";
import { changesFrom } from "../harness/observe.ts";

const STRESS = { me: { stress: 1 } };
const WOUND = { me: { wounds: 1 } };

function staysWithThatNpc({ slug }: MoveTests, total: number, amount: number, pick?: RegExp): void {
  test("its modifier counts against that NPC and no other", () => {
    const story = new Story();
    const [ana, stranger] = [story.person("ana"), story.npc("stranger")];
    const card = ana.roll(slug, total);
    if (pick) card.pick(pick);
    expect(ana.roll("know-or-recall", [2, 2], { at: [stranger] }).total).toBe(4);
    expect(ana.bonusOn("know-or-recall")).toBe(amount);
  });
}

move("assist-pc", ({ rolls, on }) => {
  rolls("awareness");
  on("10+", { pal: { forwardThisScene: 1 } });
  on("7-9", { pal: { forwardThisScene: 1 } });
  on("6-", {});
});

move("hinder-pc", ({ rolls, on, picking }) => {
  rolls("reflexes");
  on("10+", { pal: { forwardThisScene: -2 } });
  on("7-9", { pal: { forwardThisScene: -1 } }, "1 of 4");
  on("6-", {});
  picking("7-9", /Stress/, STRESS);
  picking("7-9", /Wound/, WOUND);
});

move("fight", ({ rolls, on, picking, stage }) => {
  rolls("might melee");
  on("10+", { foe: { wounds: 1 } }, "1 of 3");
  on("7-9", { foe: { wounds: 1 }, me: { wounds: 2 } }, "1 of 3");
  on("6-", {});
  picking("10+", /more Wound/, { foe: { wounds: 1 } });
  picking("7-9", /Stress/, STRESS);

  test("deals the character's own damage rating", () => {
    const { game, me } = stage();
    game.edit(me.uuid, { attack: 3 });
    expect(me.roll("fight", 10).harm).toBe(3);
  });

  test("Advantage rerolls one die, and the effects follow the new total, even if it is worse", () => {
    const { me, foe } = stage();
    me.roll("fight", 10).pick(/Advantage/);
    const first = me.roll("resist", [6, 4]).applyAll();
    expect(foe.now.stress).toBe(1);
    const second = first.reroll(0, 1).applyAll();
    expect([second.total, second.tier, foe.now.stress]).toEqual([5, "miss", 0]);
    expect(() => second.reroll(0, 6)).toThrow("notOnOffer");
    expect(() => me.roll("resist", 7).reroll(0, 6)).toThrow("notOnOffer");
  });

  test("a reroll keeps the forward of its roll, and spends it once", () => {
    const { me, pal } = stage();
    me.roll("fight", 10).pick(/Advantage/);
    pal.roll("assist-pc", 10).choose(me);
    expect(me.roll("resist", [1, 3]).reroll(0, 6).total).toBe(10);
    expect(me.bonusOn("resist")).toBe(0);
  });

  test("Advantage is not for Fight, another NPC, a third die or a later scene", () => {
    const story = new Story();
    const ana = story.person("ana");
    ana.roll("fight", 10).pick(/Advantage/);
    expect(() => ana.roll("fight", 7).reroll(0, 6)).toThrow("notOnOffer");
    expect(() => ana.roll("resist", 7, { at: [story.npc("stranger")] }).reroll(0, 6)).toThrow("notOnOffer");
    expect(() => ana.roll("resist", 7).reroll(2, 6)).toThrow("notOnOffer");
    story.end("scene");
    expect(() => ana.roll("resist", 7).reroll(0, 6)).toThrow("notOnOffer");
  });
});

move("overcome", ({ rolls, on, picking }) => {
  rolls("might");
  on("10+", {});
  on("7-9", {}, "1 of 3");
  on("6-", {});
  picking("7-9", /Wound/, WOUND);
});

move("trick-or-mislead-npc", (tests) => {
  const { rolls, on, picking } = tests;
  rolls("subtlety");
  on("10+", { me: { forwardThisScene: 1 } });
  on("7-9", {}, "1 of 3");
  on("6-", {});
  picking("7-9", /Stress/, STRESS);
  staysWithThatNpc(tests, 10, 1);
});

move("persuade-npc", ({ rolls, on, picking }) => {
  rolls("rapport");
  on("10+", {}, "2 of 4");
  on("7-9", {}, "1 of 4", "1 of 3");
  on("6-", {});
  picking("10+", /they take 1 Stress/, { foe: { stress: 1 } });
  picking("7-9", /they take 1 Stress/, { foe: { stress: 1 } });
  picking("7-9", /wear you down/, STRESS);
});

move("know-or-recall", ({ rolls, on }) => {
  rolls("intellect");
  on("10+", { me: { ifAsked: { forwardThisScene: 1 } } }, "1 of 2");
  on("7-9", {}, "1 of 2");
  on("6-", {});
});

move("defy-danger", ({ rolls, on, picking }) => {
  rolls("reflexes");
  on("10+", {});
  on("7-9", {}, "1 of 4");
  on("6-", {});
  picking("7-9", /Stress/, STRESS);
  picking("7-9", /Wound/, WOUND);
});

move("defend-pc", ({ slug, rolls, picking, stage }) => {
  rolls("reflexes");
  picking("7-9", /more Wound/, WOUND);
  picking("7-9", /Stress/, STRESS);

  test.each([
    [10, { me: { wounds: 3, forwardThisScene: 1 } }, []],
    [7, { me: { wounds: 3, forwardThisScene: 1 } }, ["1 of 4"]],
    [6, { pal: { wounds: 3 } }, []],
  ])("a total of %i against a friend's 3 Wounds changes %j", (total, changes, picks) => {
    const { game, me, pal } = stage();
    const hit = pal.faces(3);
    const play = (): void => {
      expect(me.react(slug, total, hit, pal).applyAll().picks).toEqual(picks);
      hit.applyAll();
    };
    expect(changesFrom(game, play)).toEqual(changes);
    expect(pal.faces(2).harm).toBe(2);
  });

  test("the forward is against the source of the hit, whoever the defender was facing", () => {
    const story = new Story();
    const [ana, ben, sniper] = [story.person("ana"), story.person("ben"), story.npc("sniper")];
    ben.react(slug, 10, ana.roll("fight", 7, { at: [sniper] }), ana);
    expect([ben.bonusOn("resist"), ben.bonusOn("resist", { at: [sniper] })]).toEqual([0, 1]);
  });

  test("is offered for another character's Wounds only", () => {
    const { me, pal, foe } = stage();
    const fight = pal.roll("fight", 7);
    expect([fight.offers(pal, me), fight.offers(pal, pal), fight.offers(foe, me)]).toEqual([[slug], [], []]);
    expect(me.roll("resist", 10, { at: [pal] }).offers(pal, me)).toEqual([]);
  });
});

move("investigate", ({ rolls, on }) => {
  rolls("awareness");
  on("10+", { me: { ifAsked: { forwardThisScene: 1 } } }, "2 of 5");
  on("7-9", {}, "1 of 5");
  on("6-", {});
});

move("analyze-npc", (tests) => {
  const { rolls, on, picking } = tests;
  rolls("rapport");
  on("10+", {}, "1 of 4");
  on("7-9", {}, "1 of 4", "1 of 3");
  on("6-", {});
  picking("7-9", /Stress/, STRESS);
  picking("7-9", /forward/, { me: { forwardThisScene: -1 } });
  staysWithThatNpc(tests, 7, -1, /forward/);
});

move("resist", (tests) => {
  const { rolls, on, picking } = tests;
  rolls("subtlety");
  on("10+", { foe: { stress: 1 } });
  on("7-9", { foe: { stress: 1 } }, "1 of 3");
  on("6-", {});
  picking("7-9", /Stress/, STRESS);
  picking("7-9", /ongoing/, { me: { forTheScene: -1 } });
  staysWithThatNpc(tests, 7, -1, /ongoing/);
});

move(
  "rest",
  ({ rolls, on, stage }) => {
    rolls("intellect");
    on("10+", { me: { wounds: -2, stress: -2 } });
    on("7-9", { me: { wounds: -1, stress: -1 } });
    on("6-", {});

    test("stops at 0, and mends no Injury", () => {
      const { me } = stage({ wounds: 5, stress: 1 });
      me.roll("second-wind", 10).pick(/Arm/);
      me.roll("rest", 10);
      expect([me.now.wounds, me.now.stress, me.statuses]).toEqual([0, 0, ["broken-arm"]]);
    });
  },
  { wounds: 3, stress: 3 },
);

function recovers(
  { slug, on, stage }: MoveTests,
  track: "wounds" | "stress",
  conditions: Record<string, string>,
): void {
  on("10+", { me: { [track]: -5, discoveries: 1 } }, "1 of 3");
  on("7-9", { me: { [track]: -2 } }, "1 of 3");
  on("6-", { me: { [track]: -2 } }, "2 of 3");

  test("is offered while the track is full", () => {
    expect([stage().me.offered(), stage({ [track]: 4 }).me.offered()]).toEqual([[slug], []]);
  });

  test.each(Object.entries(conditions))("%s is -1 on %s rolls until the story ends", (name, stat) => {
    const { game, me, pal } = stage();
    const penalties = (): unknown[] =>
      REAL_THING_STATS.map((each) => [
        each,
        Number(me.bonusOn("rest", { stat: each })) - Number(pal.stats[each]),
      ]).filter(([, penalty]) => penalty !== 0);
    me.roll(slug, 7).pick(new RegExp(name));
    game.end("scene");
    expect(penalties()).toEqual([[stat, -1]]);
    game.end("movie");
    expect(penalties()).toEqual([]);
  });

  test("the third mark is survivable, and a fourth puts the character out of the story", () => {
    const { game, me } = stage();
    for (const name of Object.keys(conditions)) me.roll(slug, 7).pick(new RegExp(name));
    expect(me.statuses).not.toContain("incapacitated");
    me.roll(slug, 7);
    expect(me.statuses).toContain("incapacitated");
    expect(() => me.roll("overcome", 7)).toThrow("incapacitated");
    expect(me.roll("overcome", 7, { overruled: true }).tier).toBe("weak");
    game.end("movie");
    expect([me.statuses, me.now[track]]).toEqual([[], 0]);
  });
}

move(
  "second-wind",
  (tests) => {
    tests.rolls("might");
    recovers(tests, "wounds", { "Broken Arm": "might", "Broken Ribs": "reflexes", Concussion: "intellect" });

    test("comes before Re-Center when both tracks are full", () => {
      const { me } = tests.stage({ stress: 5 });
      expect(me.offered()).toEqual(["second-wind"]);
      me.roll("second-wind", 7);
      expect(me.offered()).toEqual(["re-center"]);
    });
  },
  { wounds: 5 },
);

move(
  "re-center",
  (tests) => {
    tests.rolls("awareness");
    recovers(tests, "stress", { Phobia: "rapport", Hallucinations: "awareness", Paranoia: "subtlety" });
  },
  { stress: 5 },
);
