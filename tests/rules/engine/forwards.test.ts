import { describe, expect, test } from "vitest";
import { attemptId, cancelledKey } from "../../../src/engine/ledger/ids.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { Movie } from "../harness/game.ts";

const SMOOTH_POINTS = "you-only-live-twice";

const operator = (movie = new Movie()) => movie.star("nobody", { moves: [SMOOTH_POINTS] });

describe("a Smooth Point's forward is the harm that it stops", () => {
  test.each(["while the hit waits", "once it is applied", "if the point was spent before it"])(
    "through every correction, %s",
    (when) => {
      const star = operator();
      if (when.includes("before")) star.spend(SMOOTH_POINTS);
      const hit = star.faces(2);
      if (!when.includes("before")) star.spend(SMOOTH_POINTS);
      if (!when.includes("waits")) hit.applyAll();
      const forwards = [4, 1, 0, 3].map((base) => {
        hit.aim({ base });
        return star.bonusOn("emote");
      });
      expect([forwards, star.now.harm, star.holds[SMOOTH_POINTS]]).toEqual([[4, 1, 0, 3], 0, 2]);
    },
  );

  test("when a castmate, who cannot write the victim's sheet, corrects the hit", () => {
    const movie = new Movie();
    const [star, friend] = [operator(movie), movie.star("gunfighter")];
    const stray = aMove({
      name: "Stray Shot",
      slug: "stray-shot",
      always: { effects: [{ kind: "harm", who: "friend", amount: 2 }] },
    });
    const hit = friend.use(stray).choose(star);
    star.spend(SMOOTH_POINTS, /./, false, hit);
    movie.as(friend, () => hit.aim({ base: 1 }));
    expect(star.bonusOn("emote")).toBe(1);
  });

  test("when a dodge that went before it is struck", () => {
    const star = new Movie().star("nobody", { moves: [SMOOTH_POINTS, "duck-and-weave"] });
    const shot = star.faces(3);
    const graze = star.react("duck-and-weave", 8, shot);
    star.spend(SMOOTH_POINTS, /./, false, shot);
    const before = star.bonusOn("emote");
    graze.cancel();
    expect([before, star.bonusOn("emote")]).toEqual([2, 3]);
  });

  test.each([1, 3])("when the roll that spent it is struck, after the hit became %i", (base) => {
    const star = operator();
    const hit = star.faces(2);
    star.spend(SMOOTH_POINTS);
    hit.applyAll();
    const roll = star.roll("emote", 8);
    hit.aim({ base });
    roll.cancel();
    const atOnce = star.bonusOn("emote");
    hit.withdrawFrom(star).applyTo(star);
    expect([atOnce, star.bonusOn("emote")]).toEqual([base, base]);
  });

  test("which is none if its card was struck as it was being written", () => {
    const movie = new Movie();
    const star = operator(movie);
    const hit = star.faces(2);
    const { key } = star.spend(SMOOTH_POINTS).card;
    movie.commit([{ uuid: star.uuid, id: attemptId(cancelledKey(key), 0), entry: { changes: [] } }]);
    expect([hit.harm, star.bonusOn("emote")]).toEqual([2, 0]);
  });

  test("which is none once the hit is struck", () => {
    const star = operator();
    const hit = star.faces(4);
    star.spend(SMOOTH_POINTS);
    hit.cancel();
    expect(star.bonusOn("emote")).toBe(0);
  });

  test.each([
    ["aimed at someone else", 0],
    ["deleted with its attacker", 1],
  ])("when a corrected hit is %s", (what, forward) => {
    const movie = new Movie();
    const [star, friend] = [operator(movie), movie.star("gunfighter", { gear: ["assault-rifle"] })];
    const hit = friend.attacksWith("assault-rifle", star);
    star.spend(SMOOTH_POINTS);
    hit.aim({ base: 1 });
    if (what.includes("aimed")) hit.retarget(movie.villain);
    else movie.remove(friend);
    expect(star.bonusOn("emote")).toBe(forward);
  });
});

test.each(["beside its hit", "before its hit"])(
  "a Smooth Point that is spent %s helps one roll, however the hit grows afterwards",
  (when) => {
    const star = operator();
    if (when.includes("before")) star.spend(SMOOTH_POINTS);
    const hit = star.faces(2);
    if (!when.includes("before")) star.spend(SMOOTH_POINTS);
    hit.applyAll();
    star.roll("emote", 8);
    hit.aim({ base: 3 });
    expect(star.bonusOn("emote")).toBe(0);
  },
);
