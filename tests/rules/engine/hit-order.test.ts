import fc from "fast-check";
import { expect, test } from "vitest";
import { SEED } from "../../seed.ts";
import { Movie } from "../harness/game.ts";

/** What each reaction leaves of a hit, by the book. */
const REACTIONS = {
  none: (harm: number) => harm,
  missed: (harm: number) => harm,
  graze: (harm: number) => harm - 1,
  dodge: () => 0,
  smooth: () => 0,
};
const TOTALS = { missed: 6, graze: 9, dodge: 10 };

const aHit = fc.record({
  harm: fc.integer({ min: 1, max: 4 }),
  reaction: fc.constantFrom(...Object.keys(REACTIONS)),
});

function ordersOf<T>(items: T[]): T[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, index) => ordersOf(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

test("in every order of reactions, Applies and a Cut!, each hit has the same amount", () => {
  let orders = 0;
  const property = fc.property(fc.array(aHit, { minLength: 2, maxLength: 2 }), (planned) => {
    const movie = new Movie();
    const star = movie.star("nobody", {
      moves: ["duck-and-weave", "you-only-live-twice"],
      stats: { agility: -1 },
    });
    const hits = planned.map(({ harm }) => star.faces(harm));
    const clicks = planned.flatMap((_, index) => [`react ${index}`, `apply ${index}`]);
    // Nobody can react to a hit that has already been applied.
    const isPossible = (order: string[]) =>
      planned.every((_, index) => order.indexOf(`react ${index}`) < order.indexOf(`apply ${index}`));
    const wanted = planned.map(({ harm, reaction }) => REACTIONS[reaction](harm));

    for (const order of ordersOf([...clicks, "cut"]).filter(isPossible)) {
      orders += 1;
      movie.suppose(() => {
        for (const [what, index] of order.map((click) => click.split(" "))) {
          const [hit, reaction] = [hits[index], planned[index]?.reaction];
          if (what === "cut") movie.end("scene");
          else if (what === "apply") hit.applyTo(star);
          else if (reaction === "smooth") star.spend("you-only-live-twice", /./, false, hit);
          else if (reaction !== "none") star.react("duck-and-weave", TOTALS[reaction], hit);
        }
        expect(hits.map((hit) => hit.line().applied?.total)).toEqual(wanted);
        expect(star.now.harm).toBe(Math.min(5, wanted[0] + wanted[1]));
      });
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 25 });
  expect(orders).toBe(25 * 30);
}, 60_000);
