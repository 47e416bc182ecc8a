import { expect, test } from "vitest";
import { move, type MoveTests } from "../harness/move.ts";
import { changesFrom } from "../harness/observe.ts";

function isOnlyFiction({ slug, stage }: MoveTests): void {
  test("is announced, and moves no number", () => {
    const { game, me } = stage();
    expect(changesFrom(game, () => expect(me.use(slug).applyAll().card.texts).not.toEqual([]))).toEqual({});
  });
}

move("separate-them", isOnlyFiction);
move("capture-them", isOnlyFiction);
move("entice-them", isOnlyFiction);
move("put-someone-in-a-spot", isOnlyFiction);
move("activate-their-stuffs-downside", isOnlyFiction);
move("set-up-a-stunt", isOnlyFiction);
move("make-a-villain-move", isOnlyFiction);
move("offer-an-opportunity-with-or-without-a-cost", isOnlyFiction);
move("take-away-their-stuff", isOnlyFiction);

move("inflict-harm", ({ slug, stage }) => {
  test("deals the foe's harm less armor, once it is applied", () => {
    const { game, me } = stage({ gear: ["light-armor"] });
    const card = me.use(slug);
    expect(changesFrom(game, () => card.applyAll())).toEqual({ me: { harm: 1 } });
  });
});

move("trade-harm-for-harm", ({ slug, stage }) => {
  test("each side deals its own harm", () => {
    const { game, me } = stage({ gear: ["flail"] });
    expect(changesFrom(game, () => me.use(slug).applyAll())).toEqual({
      me: { harm: 2 },
      villain: { harm: 3 },
    });
  });

  test("the star can answer the blow coming in, and the blow going out still lands", () => {
    const { me, foe } = stage({ moves: ["duck-and-weave", "a-machine-made-of-meat"] });
    const card = me.use(slug);
    expect([card.offers(me), card.offers(foe)]).toEqual([["a-machine-made-of-meat", "duck-and-weave"], []]);
    expect(me.react("duck-and-weave", 10, card).card.foes).toEqual([foe.uuid]);
    card.applyAll();
    expect([me.now.harm, foe.now.harm]).toEqual([0, 1]);
  });
});

move("change-scenes", ({ slug, stage }) => {
  test("ends everyone's scene bonuses, and keeps their forwards", () => {
    const { game, me, pal } = stage();
    me.roll("love-scene", 10)
      .with(pal)
      .pick(/Your mind/)
      .pick(/lover's mind/, pal);
    pal.roll("emote", 6);
    expect(changesFrom(game, () => me.use(slug))).toEqual({
      me: { forTheScene: -1 },
      pal: { forTheScene: -1 },
    });
  });
});

move("they-succeed-but", ({ slug, stage }) => {
  test("costs a tick, and cannot be used on a star with none", () => {
    const { game, me } = stage({ ticks: 1 });
    const answers = me.missLink();
    expect(changesFrom(game, () => me.use(slug, { answers }))).toEqual({ me: { ticks: -1 } });
    expect(() => me.use(slug, { overruled: true })).toThrow("noTicks");
  });
});

function suggestsOnceAScene({ slug, stage }: MoveTests, field = "stunts"): void {
  test("gives a castmate +1 on the roll at hand, once a scene", () => {
    const { game, me, pal } = stage();
    me.dies();
    me.takesRole(slug);
    me.use(slug).choose(pal);
    expect(game.suppose(() => [1, 2].map(() => pal.roll(field, [1, 1]).total))).toEqual([3, 2]);
    expect(() => me.use(slug)).toThrow("alreadyUsed");
    game.end("scene");
    expect(pal.bonusOn(field)).toBe(0);
    me.use(slug).choose(pal);
    expect(pal.bonusOn(field)).toBe(1);
  });
}

move("stunt-coordinator", suggestsOnceAScene);
move("pyrotechnics-coordinator", suggestsOnceAScene);
move("acting-coach", (tests) => suggestsOnceAScene(tests, "read-a-person"));
move("fighting-coordinator", suggestsOnceAScene);
move("location-scout", suggestsOnceAScene);
move("key-grip", suggestsOnceAScene);
move("director-of-photography", suggestsOnceAScene);
