import { describe, expect, test } from "vitest";
import { undoStep } from "../../../src/engine/cards/strike.ts";
import { rerollFor } from "../../../src/engine/cards/reroll.ts";
import { lastEnding } from "../../../src/engine/final.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { Movie, Story } from "../harness/game.ts";

describe("a pick that is made after its scene has ended", () => {
  test("cannot give what was for that scene, until the ending is undone", () => {
    const story = new Story();
    const [ada, ben] = [story.person("Ada"), story.person("Ben")];
    const [assist, fight] = [ben.roll("assist-pc", 10), ada.roll("fight", 10)];
    story.end("scene");
    expect(() => assist.choose(ada)).toThrow("lapsed");
    expect(() => fight.pick(/Advantage/)).toThrow("lapsed");
    const { id } = lastEnding(story.table, "story")!.row;
    story.commit([{ uuid: "story", id, entry: { undone: true } }]);
    const before = ada.bonusOn("overcome")!;
    assist.choose(ada);
    expect(ada.bonusOn("overcome")).toBe(before + 1);
  });

  test("still gives whatever outlasts it", () => {
    const movie = new Movie();
    const star = movie.star("nobody");
    const effects = [
      { kind: "bonus", amount: 2, lasts: "scene" },
      { kind: "bonus", amount: 1, lasts: "movie" },
    ] as const;
    const card = star.use(
      aMove({
        name: "Pep Talk",
        slug: "pep-talk",
        always: { picks: [{ list: "gifts" }] },
        lists: [{ id: "gifts", options: [{ text: "Both", effects: [...effects] }] }],
      }),
    );
    movie.end("scene");
    card.pick(/Both/);
    expect(star.bonusOn("emote")).toBe(1);
  });

  test("can still stop a hit, which does not lapse", () => {
    const movie = new Movie();
    const star = movie.star("nobody", { moves: ["duck-and-weave"] });
    const shot = star.faces(2);
    const dodge = star.react("duck-and-weave", 10, shot);
    movie.commit(undoStep(dodge.reading, dodge.reading.steps[0]));
    movie.end("scene");
    dodge.retake();
    expect(shot.harm).toBe(0);
  });
});

test("an Advantage rerolls no roll that was made before the one that earned it", () => {
  const ada = new Story().person("Ada");
  const earlier = ada.roll("overcome", [1, 4]);
  const fight = ada.roll("fight", 10);
  const later = ada.roll("overcome", [1, 4]);
  fight.pick(/Advantage/);
  expect(() => earlier.reroll(0, 6)).toThrow("notOnOffer");
  expect(later.reroll(0, 6).tier).toBe("strong");
});

test("that is still so once the message of the Fight has been deleted", () => {
  const story = new Story();
  const ada = story.person("Ada");
  const earlier = ada.roll("overcome", [1, 4]);
  const fight = ada.roll("fight", 10).pick(/Advantage/);
  const later = ada.roll("overcome", [1, 4]);
  const { table } = story;
  const world = { ...table, postedAt: (id: string) => (id === fight.card.message ? 0 : table.postedAt(id)) };
  const offered = [earlier, later].map(({ card }) => rerollFor(ada.character, world, card) !== undefined);
  expect(offered).toEqual([false, true]);
});

test("the end of a story cannot be undone after a roll in the next one, even if that is struck", () => {
  const story = new Story();
  const ada = story.person("Ada", { wounds: 3 });
  story.end("movie");
  expect(lastEnding(story.table, "story")?.duration).toBe("movie");
  ada.roll("fight", 7).cancel();
  expect(lastEnding(story.table, "story")).toBeUndefined();
});
