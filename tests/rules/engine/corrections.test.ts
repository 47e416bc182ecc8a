import { expect, test } from "vitest";
import { directorsCard } from "../../../src/engine/cards/declare.ts";
import { aMove } from "../../../src/engine/schema/move.ts";
import { Movie } from "../harness/game.ts";
import { Played } from "../harness/played.ts";

test("a player can answer and apply the Director's harm, and only the Director can change or strike it", () => {
  const movie = new Movie();
  const star = movie.star("nobody", { moves: ["duck-and-weave"] });
  const card = new Played(movie, directorsCard(star.post("inflict-harm").card, "")).settle();
  const slips = [
    () => card.aim({ base: 0 }),
    () => card.flip(/ranged/, false),
    () => card.withdrawFrom(star),
    () => card.cancel(),
  ];
  for (const slip of slips) expect(() => movie.as(star, slip)).toThrow("directorOnly");
  card.aim({ base: 3 });
  movie.as(star, () => {
    expect(card.offers(star)).toEqual(["duck-and-weave"]);
    card.applyTo(star);
  });
  expect(star.now.harm).toBe(3);
  card.cancel();
  expect(star.now.harm).toBe(0);
});

test("a status counts from its own place in a result: harm and then safe hurts, and safe and then harm does not", () => {
  const effects = [
    { kind: "harm", amount: 2 },
    { kind: "status", status: "safe" },
  ] as const;
  const harmFrom = (order: (typeof effects)[number][]) => {
    const star = new Movie().star("nobody");
    star.use(aMove({ name: "Dive", slug: "dive", always: { effects: order } })).applyAll();
    return [star.now.harm, star.statuses];
  };
  expect([harmFrom([...effects]), harmFrom(effects.toReversed())]).toEqual([
    [2, ["safe"]],
    [0, ["safe"]],
  ]);
});
