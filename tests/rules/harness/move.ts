import { describe, expect, test } from "vitest";
import { TIERS } from "../../../src/engine/schema/constants.ts";
import type { Move } from "../../../src/engine/schema/move.ts";
import type { Actor } from "./actor.ts";
import { Movie, Story, type Given } from "./game.ts";
import { changesFrom } from "./observe.ts";
import { played, type Played } from "./played.ts";
import { stockMove } from "./stock.ts";

/** The edges of each tier. */
const TOTALS = { "10+": [10], "7-9": [7, 9], "6-": [6] };

type Result = keyof typeof TOTALS;

/** By actor: `me`, `pal`, `other`, `villain` or `foe`, and `movie`. Whatever is left out must not change. */
type Changes = Record<string, object>;

interface Stage {
  readonly game: Movie | Story;
  /** Has the move. */
  readonly me: Actor;
  readonly pal: Actor;
  readonly other: Actor;
  readonly foe: Actor;
}

export interface MoveTests {
  readonly slug: string;
  readonly stage: (given?: Given) => Stage;
  /** Its roll buttons. */
  readonly rolls: (...ways: string[]) => void;
  /** What a result does by itself, and the picks that it then offers. */
  readonly on: (result: Result, changes: Changes, ...picks: string[]) => void;
  /** What one pick adds to a result. */
  readonly picking: (result: Result, option: RegExp, changes: Changes) => void;
  /** What spending a hold from this result does, beyond costing the hold. */
  readonly spending: (result: Result, option: RegExp, changes?: object) => void;
}

function stageFor({ slug, game: id, category }: Move, given: Given): Stage {
  if (id === "real-thing") {
    const game = new Story();
    const [me, pal, other] = [game.person("me", given), game.person("pal"), game.person("other")];
    return { game, me, pal, other, foe: game.foe };
  }
  const game = new Movie();
  const moves = [...(category === "playbook" || category === "script" ? [slug] : []), ...(given.moves ?? [])];
  const me = game.star("nobody", { ...given, name: "me", moves });
  const [pal, other] = [game.star("nobody", { name: "pal" }), game.star("nobody", { name: "other" })];
  return { game, me, pal, other, foe: game.villain };
}

function mustBePlayed({ rolls, always, lists, hold }: Move): string[] {
  const options = [...lists.flatMap((list) => list.options), ...hold.options];
  return [
    ...(rolls.length > 0 ? TIERS : always.effects.length + always.picks.length > 0 ? ["used"] : []),
    ...options.filter(({ effects }) => effects.length > 0).map(({ text }) => text),
  ];
}

/** The tests of one move. They must between them play each tier, and each option that has an effect. */
export function move(slug: string, define: (tests: MoveTests) => void, usual: Given = {}): void {
  const subject = stockMove(slug);
  const stage = (given: Given = {}): Stage => stageFor(subject, { ...usual, ...given });
  const rollOut = ({ me, pal, other }: Stage, total: number): Played => {
    const card = me.roll(slug, total);
    for (const friend of [pal, other]) if (card.unaddressed) card.choose(friend);
    return card.applyAll();
  };
  const atEachEdge = (result: Result, check: (stage: Stage, total: number) => void) => () => {
    for (const total of TOTALS[result]) check(stage(), total);
  };
  const words = (changes: object): string =>
    JSON.stringify(changes).replaceAll('"', "").replace("{}", "no numbers");

  describe(subject.name, () => {
    define({
      slug,
      stage,
      rolls: (...ways) =>
        test(`rolls ${ways.join(" or ")}`, () => expect(stage().me.ways(slug)).toEqual(ways)),
      on: (result, changes, ...picks) =>
        test(
          `a ${result} changes ${words(changes)}${picks.map((pick) => `, ${pick}`).join("")}`,
          atEachEdge(result, (set, total) => {
            expect(changesFrom(set.game, () => expect(rollOut(set, total).picks).toEqual(picks))).toEqual(
              changes,
            );
          }),
        ),
      picking: (result, option, changes) =>
        test(
          `picking "${option.source}" on a ${result} changes ${words(changes)}`,
          atEachEdge(result, (set, total) => {
            const card = rollOut(set, total);
            expect(changesFrom(set.game, () => card.pick(option, set.pal).applyAll())).toEqual(changes);
          }),
        ),
      spending: (result, option, changes = {}) =>
        test(
          `a hold spent on "${option.source}" changes ${words(changes)}`,
          atEachEdge(result, (set, total) => {
            rollOut(set, total);
            const { me: mine, ...rest } = changes as Changes;
            expect(changesFrom(set.game, () => set.me.spend(slug, option).applyAll())).toEqual({
              ...rest,
              me: { ...mine, holds: { [slug]: -1 } },
            });
          }),
        ),
    });

    const required = mustBePlayed(subject);
    if (required.length === 0) return;
    test("each tier and each option with an effect is played above", () => {
      expect(required.filter((what) => !played.has(`${slug} ${what}`))).toEqual([]);
    });
  });
}
