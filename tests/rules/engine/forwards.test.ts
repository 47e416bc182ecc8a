import { describe, expect, test } from "vitest";
import { Movie } from "../harness/game.ts";

const SMOOTH_POINTS = "you-only-live-twice";

const operator = (movie = new Movie()) => movie.star("nobody", { moves: [SMOOTH_POINTS] });

describe("a Smooth Point's forward is written once", () => {
  test.each(["while the hit waits", "once it is applied", "if the point was spent before it"])(
    "and the point stops the hit through every correction, %s",
    (when) => {
      const star = operator();
      if (when.includes("before")) star.spend(SMOOTH_POINTS);
      const hit = star.faces(2);
      if (!when.includes("before")) star.spend(SMOOTH_POINTS);
      if (!when.includes("waits")) hit.applyAll();
      const results = [4, 1, 0, 3].map((base) => [hit.aim({ base }).harm, star.bonusOn("emote")]);
      hit.applyAll();
      expect(results).toEqual(results.map(() => [0, 2]));
      expect([star.now.harm, star.bonusOn("emote"), star.holds[SMOOTH_POINTS]]).toEqual([0, 2, 2]);
    },
  );

  test("and stays when the hit is struck, until the point's own card is", () => {
    const star = operator();
    const hit = star.faces(4);
    const point = star.spend(SMOOTH_POINTS);
    hit.cancel();
    const before = star.bonusOn("emote");
    point.cancel();
    expect([before, star.bonusOn("emote"), star.holds[SMOOTH_POINTS]]).toEqual([4, 0, 3]);
  });

  test.each(["beside", "before"])(
    "and stays when the hit is dismissed, if the point was spent %s it",
    (when) => {
      const star = operator();
      if (when === "before") star.spend(SMOOTH_POINTS);
      const hit = star.faces(2);
      if (when === "beside") star.spend(SMOOTH_POINTS);
      hit.withdrawFrom(star);
      const dismissed = star.bonusOn("emote");
      hit.applyTo(star);
      expect([dismissed, star.bonusOn("emote"), star.holds[SMOOTH_POINTS]]).toEqual([2, 2, 2]);
    },
  );

  test("even if the hit is applied again as one that stuns", () => {
    const star = operator();
    star.spend(SMOOTH_POINTS);
    star
      .takes(2)
      .flip(/s-harm/)
      .applyAll();
    expect([star.statuses, star.bonusOn("emote"), star.faces(1).harm]).toEqual([["disabled"], 2, 1]);
  });
});

test.each(["beside", "before"])(
  "a Smooth Point that was spent %s its hit cannot be struck once its forward has been used",
  (when) => {
    const star = operator();
    const early = when === "before" && star.spend(SMOOTH_POINTS);
    const hit = star.faces(2);
    const point = early || star.spend(SMOOTH_POINTS);
    hit.applyAll();
    star.roll("emote", 8);
    expect(() => point.cancel()).toThrow("spent");
  },
);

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
