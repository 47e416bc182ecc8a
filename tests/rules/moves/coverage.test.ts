// Runs every other file in this folder, watches what each test does, and then checks that no move was left out.
// `npm run test:rules` reaches those files only through this one, so that they run once.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { played } from "../harness/played.ts";
import { ALL_MOVES } from "../harness/stock.ts";

type Move = (typeof ALL_MOVES)[number];

/** Its player has something to press. Any other move works by changing other moves. */
const hasButton = ({ rolls, always, hold }: Move): boolean =>
  rolls.length + always.effects.length + always.picks.length + hold.options.length > 0;

const cardsAndPicks = vi.spyOn(played, "add");
const traitsRead = new Set<Move>();
const playedByOwnTests = new Set<Move>();

for (const move of ALL_MOVES) {
  const { traits } = move;
  Object.defineProperty(move, "traits", {
    get() {
      traitsRead.add(move);
      return traits;
    },
  });
}

const wasPlayed = (move: Move): boolean =>
  cardsAndPicks.mock.calls.some(([what]) => what.startsWith(`${move.slug} `)) ||
  (!hasButton(move) && traitsRead.has(move));

beforeEach(() => {
  cardsAndPicks.mockClear();
  traitsRead.clear();
});

afterEach(({ task }) => {
  // `move(slug, ...)` names its suite for the move.
  const subjects = ALL_MOVES.filter(({ name }) => name === task.suite?.name);
  for (const move of subjects.filter(wasPlayed)) playedByOwnTests.add(move);
});

for (const load of Object.values(import.meta.glob("./*.test.ts"))) await load();

test("every move in the packs is played by its own tests in this folder", () => {
  expect(ALL_MOVES.filter((move) => !playedByOwnTests.has(move)).map(({ slug }) => slug)).toEqual([]);
});
