import { describe, expect, test } from "vitest";
import { whyFinal } from "../../../src/engine/final.ts";
import { Movie, Story } from "../harness/game.ts";

const tables = {
  movie() {
    const game = new Movie();
    return { game, hero: game.star("nobody"), foe: game.villain, move: "killer-one-liner" };
  },
  story() {
    const game = new Story();
    return { game, hero: game.person("Ada"), foe: game.foe, move: "fight" };
  },
};

describe.each(["movie", "story"] as const)("a scene of a %s", (kind) => {
  function afterCut() {
    const table = tables[kind]();
    const { game, hero } = table;
    const { key } = hero.takes(1).card;
    game.end("scene");
    return { ...table, why: () => whyFinal(hero.character, hero.character.ledger[key], game.table)?.refused };
  }

  test("stays open after its end, while only a foe has a card in the next", () => {
    const { foe, why } = afterCut();
    foe.faces(1);
    expect(why()).toBeUndefined();
  });

  test("is final once a player has a card in the next, struck or not", () => {
    const { hero, move, why } = afterCut();
    const roll = hero.roll(move, 10);
    const before = why();
    roll.cancel();
    expect([before, why()]).toEqual(["finalScene", "finalScene"]);
  });

  test("is final once the next has ended", () => {
    const { game, why } = afterCut();
    game.end("scene");
    expect(why()).toBe("finalScene");
  });
});
