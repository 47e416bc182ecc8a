import { expect, test } from "vitest";
import { followsDice } from "../../../src/engine/cards/card.ts";
import { allSteps } from "../../../src/engine/cards/read.ts";
import { takeStep } from "../../../src/engine/cards/take.ts";
import { isRefusal } from "../../../src/engine/refusal.ts";
import { isUsable } from "../../../src/engine/rolls/availability.ts";
import type { Move } from "../../../src/engine/schema/move.ts";
import { Movie, Story } from "../harness/game.ts";
import { ALL_MOVES } from "../harness/stock.ts";

/** Makes the move mid-story, takes every option on its card and applies it all. */
function playOut(move: Move, total: number) {
  const game = move.game === "amw" ? new Movie({ camaraderie: 1 }) : new Story();
  const moves = move.category === "playbook" || move.category === "script" ? [move] : [];
  const [me] = ["me", "pal", "other"].map((name) =>
    game instanceof Movie
      ? game.star("yeller", { name, moves, harm: 2, xp: 4, ticks: 1 })
      : game.person(name, { wounds: 3, stress: 3 }),
  );
  if (!me) throw new Error("Nobody is cast");
  const states = () =>
    [...game.sheets.keys()]
      .map((uuid) => game.character(uuid))
      .map(({ state, gear }) => ({ ...state, gear }));
  const answers = move.offeredOn === "miss" ? me.missLink() : null;
  const before = states();
  const card = me.roll(move, total, { answers });
  for (const index of allSteps(card.reading).keys()) {
    const { reading } = card;
    const step = allSteps(reading)[index];
    const writes = step && takeStep(reading, step, step.candidates?.at(-1)?.uuid, true);
    if (writes && !isRefusal(writes)) game.commit(writes);
  }
  return { card: card.applyAll(), states, before };
}

const totalsFor = ({ rolls }: Move): number[] => (rolls.length > 0 ? [10, 8, 6] : [0]);

test.each(ALL_MOVES.filter(isUsable))(
  "$name lands once however often it is applied, and cancelling it undoes it all",
  (move) => {
    for (const total of totalsFor(move)) {
      const { card, states, before } = playOut(move, total);
      const after = states();
      card.settle().applyAll();
      expect(states()).toEqual(after);
      card.cancel().settle().applyAll();
      expect(states()).toEqual(before);
    }
  },
);

test("a card whose result was rewritten is noticed", () => {
  const { card } = new Movie().star("yeller").post("emote", [2, 3]);

  const withRoll = (change: object) => ({ ...card, roll: card.roll && { ...card.roll, ...change } });
  const rolls = [{}, { tier: "strong" }, { dice: [0, 5] }, { dice: [1, 2, 2] }];
  expect(rolls.map(withRoll).map(followsDice)).toEqual([true, false, false, false]);
});
