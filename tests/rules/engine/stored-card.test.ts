import * as v from "valibot";
import { expect, test } from "vitest";
import { cardSchema, storedForm, type Card } from "../../../src/engine/cards/card.ts";
import { moveCard } from "../../../src/engine/cards/compose.ts";
import { recipientsOf } from "../../../src/engine/cards/read.ts";
import { planRoll } from "../../../src/engine/rolls/plan.ts";
import { castOf } from "../../../src/engine/snapshots.ts";
import { Story } from "../harness/game.ts";
import { ALL_MOVES } from "../harness/stock.ts";

const THROWS = [
  [6, 6],
  [4, 4],
  [1, 1],
];

const reached = (card: Card) =>
  [...card.steps, ...card.lists.flatMap(({ options }) => options)]
    .flatMap(({ effects }) => effects)
    .map((effect) => [
      recipientsOf(effect, card, ""),
      "who" in effect && /friend|anyone/.test(effect.who) && card.cast,
    ]);

test("every stock card is read back from its smaller stored form as it was, and reaches the same people", () => {
  const story = new Story();
  for (const name of ["Ada", "Ben"]) story.person(name);
  const world = story.table;
  const [actor, ...others] = castOf(story.production, world);
  expect(others).toHaveLength(1);
  const context = { key: "abcdefgh12345678", actor, world, foes: ["foe"] };
  for (const move of ALL_MOVES) {
    const [option] = move.rolls;
    const plan = option && planRoll(actor, world, { ...option, move, foes: [], modifier: 0 });
    for (const dice of THROWS) {
      const card = moveCard(context, move, plan && { ...option, plan, dice });
      const stored = JSON.stringify(storedForm(card));
      const read = v.parse(cardSchema, JSON.parse(stored));
      expect({ ...read, cast: card.cast }, move.name).toEqual(card);
      expect(reached(read), move.name).toEqual(reached(card));
      expect(stored.length).toBeLessThan(JSON.stringify(card).length);
    }
  }
});
