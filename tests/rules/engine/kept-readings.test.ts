// The engine keeps what it has worked out from a ledger, and passes over cards whose effects have all landed in final scenes.
// After every click of a random game, this holds it to a plain reading of a fresh copy of the same world.

import { mapValues, memoize } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { undoStep } from "../../../src/engine/cards/strike.ts";
import { allSteps } from "../../../src/engine/cards/read.ts";
import { takeStep } from "../../../src/engine/cards/take.ts";
import { ongoingEffectsOf } from "../../../src/engine/effects/ongoing.ts";
import { lastEnding } from "../../../src/engine/final.ts";
import { deliveriesHeldBy, isDue, isHit, refOf, type Delivery } from "../../../src/engine/offers/delivery.ts";
import { openCardsOf } from "../../../src/engine/offers/waiting.ts";
import { undoEnding } from "../../../src/engine/screenplay/endings.ts";
import { currentState, type WorldSnapshot } from "../../../src/engine/snapshots.ts";
import { SEED } from "../../seed.ts";
import { Movie } from "../harness/game.ts";
import type { Played } from "../harness/played.ts";

/** The same world in objects that the engine has never seen, so that it can have kept nothing of them. */
function unseen(world: WorldSnapshot): WorldSnapshot {
  const find = memoize((uuid: string) => {
    const actor = world.find(uuid);
    if (!actor) return undefined;
    const copy = { ...actor, ledger: JSON.parse(JSON.stringify(actor.ledger)) };
    return actor.side === "production" ? copy : { ...copy, state: currentState(copy, find) };
  });
  return { ...world, find };
}

const gist = (delivery: Delivery) => ({
  ref: refOf(delivery),
  status: delivery.status,
  ...(isHit(delivery)
    ? { damage: delivery.damage, isChanged: delivery.isChanged }
    : { offer: delivery.offer }),
});

const allDeliveries = (world: WorldSnapshot) =>
  world.cardHolders().flatMap((uuid) => deliveriesHeldBy(uuid, world));

const actorsOf = (world: WorldSnapshot) =>
  world.cardHolders().map((uuid) => [world.find(uuid)!.state, ongoingEffectsOf(world.find(uuid)!, world)]);

function aTable() {
  const movie = new Movie();
  const stars = ["ada", "ben"].map((name) => movie.star("nobody", { name, moves: ["duck-and-weave"] }));
  const foes = [movie.mook("guard", 1), movie.enters({ name: "Goons", role: "horde", count: 9 })];
  const cards: Played[] = [stars[0].faces(2)];
  const of = <T>(list: readonly T[], number: number) => list[number % list.length];
  const card = (number: number) => of(cards.slice(-4), number);
  const total = (number: number) => of([10, 8, 6], number);
  const someone = (a: number, b: number) => ({ uuid: of(card(a).reading.deliveries, b)?.uuid ?? "" });
  const step = (a: number, b: number) => of(allSteps(card(a).reading), b);
  const clicks: Record<string, (a: number, b: number) => unknown> = {
    attack: (a, b) => cards.push(of(stars, a).roll("violence", total(b), { at: [of(foes, b)] })),
    quip: (a, b) => cards.push(of(stars, a).roll("killer-one-liner", total(b))),
    face: (a, b) => cards.push(of(stars, a).faces(1 + (b % 2))),
    react: (a, b) => {
      const victim = stars.find(({ uuid }) => uuid === card(a).line().uuid) ?? stars[0];
      cards.push(victim.react("duck-and-weave", total(b), card(a)));
    },
    pick: (a, b) =>
      step(a, b) && movie.commit(takeStep(card(a).reading, step(a, b), step(a, b).candidates?.[0]?.uuid)),
    unpick: (a, b) => step(a, b) && movie.commit(undoStep(card(a).reading, step(a, b))),
    apply: (a) => card(a).applyAll(),
    withdraw: (a, b) => card(a).withdrawFrom(someone(a, b)),
    edit: (a, b) => card(a).aim({ base: b % 4, switches: { area: b % 2 === 0 } }),
    // Single clicks too seldom leave an applied hit out of date, so these three come together.
    correctApplied: (a, b) => {
      clicks.attack(a, b);
      cards.at(-1)!.applyAll();
      cards.at(-1)!.aim({ base: 2 + (b % 2) });
    },
    retarget: (a, b) => card(a).retarget(of(foes, b)),
    cancel: (a) => card(a).cancel(),
    cut: () => movie.end("scene"),
    uncut: () =>
      movie.commit(undoEnding(movie.table, "movie", lastEnding(movie.table, "movie")?.row.id ?? "")),
  };
  return { movie, clicks };
}

test("what waits, what each hit deals and each actor's state are the same as on a fresh reading", () => {
  const seen = { landed: 0, waiting: 0, stale: 0, guarded: 0, lapsed: 0 };
  const kinds = [...Object.keys(aTable().clicks), "apply", "apply", "react", "pick"];
  const click = fc.tuple(fc.constantFrom(...kinds), fc.nat(11), fc.nat(11));
  const property = fc.property(fc.array(click, { minLength: 40, maxLength: 40 }), (script) => {
    const { movie, clicks } = aTable();
    for (const [kind, a, b] of script) {
      try {
        clicks[kind](a, b);
      } catch (error) {
        // The harness throws a plain Error for a click that is refused, or for a button that is not there.
        if (error.constructor !== Error) throw error;
      }
      const [world, fresh] = [movie.table, unseen(movie.table)];
      const plain = allDeliveries(fresh);
      const waiting = openCardsOf("movie", world).flatMap(({ deliveries }) => deliveries.filter(isDue));
      expect(waiting.map(gist)).toEqual(plain.filter(isDue).map(gist));
      expect(allDeliveries(world).map(gist)).toEqual(plain.map(gist));
      expect(actorsOf(world)).toEqual(actorsOf(fresh));
      for (const delivery of plain) {
        seen.landed += Number(delivery.status === "applied");
        seen.waiting += Number(delivery.status === "waiting");
        seen.lapsed += Number(delivery.status === "undone" || delivery.status === "lapsed");
        seen.stale += Number(isHit(delivery) && delivery.isChanged);
        seen.guarded += Number(isHit(delivery) && delivery.damage.usedGuards.length > 0);
      }
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 30 });
  expect(mapValues(seen, (count) => count > 20)).toEqual(mapValues(seen, () => true));
}, 60_000);
