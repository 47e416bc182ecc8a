import { describe, expect, test } from "vitest";
import { Movie } from "../harness/game.ts";
import { modifiersOn } from "../harness/observe.ts";

describe("The Camaraderie move", () => {
  test("adds Camaraderie, then costs 1, and each star may try it once a movie", () => {
    const movie = new Movie({ camaraderie: 2 });
    const [pugilist, yeller] = [movie.star("pugilist"), movie.star("yeller")];

    const card = pugilist.roll("camaraderie-move", [3, 3]).pick(/on the Villain/);
    expect([card.total, card.tier, card.picks]).toEqual([8, "weak", ["1 of 5"]]);
    expect([movie.camaraderie, pugilist.now.ticks]).toEqual([1, 0]);

    movie.end("session");
    expect(() => pugilist.roll("camaraderie-move", [6, 6])).toThrow("alreadyUsed");
    expect(movie.camaraderie).toBe(1);
    expect(yeller.roll("camaraderie-move", [3, 3]).total).toBe(7);
  });
});

describe("Insight stacks with the cost of trying", () => {
  test.each([
    { camaraderie: 1, dice: [5, 4] as const },
    { camaraderie: -1, dice: [6, 5] as const },
  ])("from $camaraderie, Camaraderie ends at -3 and everyone is paid", ({ camaraderie, dice }) => {
    const movie = new Movie({ camaraderie });
    const yeller = movie.star("yeller", { harm: 2 });
    const cast = [yeller, movie.star("pugilist"), movie.star("thespian")];

    const card = yeller.roll("camaraderie-move", dice);
    expect([card.total, card.tier, movie.camaraderie]).toEqual([10, "strong", camaraderie - 1]);
    card.pick(/heal/).pick(/revelation/);
    expect(yeller.now).toMatchObject({ harm: 1, ticks: 0 });
    expect(cast.map(({ now }) => now.xp)).toEqual([1, 1, 1]);
    expect(movie.camaraderie).toBe(-3);
  });
});

describe("A forced miss waits for the primary stat", () => {
  test("a highlighted stat does not spring it, and the primary one misses whatever the dice", () => {
    const movie = new Movie();
    const musclehead = movie.star("musclehead");

    const rift = musclehead.roll("camaraderie-move", [2, 3]).pick(/primary stat/);
    expect([rift.total, rift.tier, movie.camaraderie]).toEqual([5, "miss", -1]);

    const emote = musclehead.roll("emote", [6, 5]);
    expect([emote.total, emote.tier, musclehead.now.ticks]).toEqual([10, "strong", 1]);

    const violence = musclehead.roll("violence", [6, 6], { stat: "muscles" });
    expect([violence.tier, musclehead.now.ticks]).toEqual(["miss", 1]);
    expect(musclehead.roll("violence", [6, 6], { stat: "muscles" }).tier).toBe("strong");
  });

  test("picking the further loss instead leaves Camaraderie at -2", () => {
    const movie = new Movie();
    movie
      .star("musclehead")
      .roll("camaraderie-move", [2, 3])
      .pick(/festers/);
    expect(movie.camaraderie).toBe(-2);
  });
});

describe("Killer One Liner", () => {
  test("a 7-9 has a benefit and a catch, a 10+ only the benefit, and Camaraderie stops at +3", () => {
    const movie = new Movie({ camaraderie: 2 });
    const smartass = movie.star("smartass");

    const weak = smartass.roll("killer-one-liner", [3, 3]).pick(/Camaraderie/);
    expect([weak.total, weak.tier, weak.picks]).toEqual([8, "weak", ["1 of 2", "1 of 3"]]);
    expect(() => weak.pick(/forward/)).toThrow("picksFull");
    expect([movie.camaraderie, modifiersOn(movie, smartass), smartass.now.ticks]).toEqual([3, {}, 0]);

    const strong = smartass.roll("killer-one-liner", [5, 4]).pick(/Camaraderie/);
    expect([strong.total, strong.tier, strong.picks]).toEqual([11, "strong", ["1 of 2"]]);
    expect([movie.camaraderie, smartass.now.ticks]).toEqual([3, 1]);

    const miss = smartass.roll("killer-one-liner", [1, 2]);
    expect([miss.total, miss.tier]).toEqual([5, "miss"]);
    expect([movie.camaraderie, modifiersOn(movie, smartass)]).toEqual([3, { forward: -1 }]);
  });
});
