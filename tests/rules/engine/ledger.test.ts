import { isEqual, omit, omitBy } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changesFor } from "../../../src/engine/effects/changes.ts";
import { rowsOf, undoing, type Ledger, type Write } from "../../../src/engine/ledger/entries.ts";
import { patched, patchFor } from "../../../src/engine/ledger/patch.ts";
import { baselineState, replay } from "../../../src/engine/ledger/replay.ts";
import { validEntry } from "../../../src/engine/ledger/validate.ts";
import { applyDelivery } from "../../../src/engine/offers/apply.ts";
import { compacted } from "../../../src/engine/offers/compact.ts";
import { anEffect, type EffectInput } from "../../../src/engine/schema/effect.ts";
import { undoEntry } from "../../../src/engine/undo/undo.ts";
import { SEED } from "../../seed.ts";
import { Movie } from "../harness/game.ts";

const check = <T>(property: fc.IProperty<T>) => fc.assert(property, { seed: SEED, numRuns: 200 });

const amount = fc.integer({ min: -7, max: 7 });
const lasts = fc.constantFrom("scene", "session", "movie");
const effects: fc.Arbitrary<EffectInput> = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      kind: fc.constant("count"),
      counter: fc.constantFrom("xp", "ticks", "starPower", "camaraderie"),
      amount,
    }),
  },
  fc.record({
    kind: fc.constant("bonus"),
    amount,
    lasts,
    once: fc.boolean(),
    ask: fc.constantFrom("", "Why?"),
  }),
  fc.record({ kind: fc.constant("hold"), amount: fc.nat(3), lasts }),
  fc.record({ kind: fc.constantFrom("die", "spare", "exhaust", "cut", "heal") }),
);

/** The changes that the rules make for a Lead or a supporting star, from every kind of effect and from harm. */
function changesOn(lead: boolean): fc.Arbitrary<Write["entry"]> {
  const movie = new Movie();
  const star = movie.star("yeller", { lead });
  const { character } = star;
  const { table } = movie;
  const hit = (harm: number) =>
    movie.suppose(() => applyDelivery(star.faces(harm).line(), movie.table)[0].entry.changes);
  const changes = fc.oneof(
    {
      weight: 6,
      arbitrary: effects.map((effect) =>
        changesFor(anEffect(effect), character, table, { name: "Move", slug: "move" }),
      ),
    },
    { weight: 3, arbitrary: fc.constantFrom(...[0, 1, 2, 3, 6].map(hit)) },
    lasts.map((duration) => [{ op: "end", duration } as const]),
    fc.constant([{ op: "raise", stat: "drama" } as const]),
  );
  return changes.map((made) => ({ changes: made }));
}

type Patch = ReturnType<typeof patchFor>;

const land = (patches: readonly Patch[]): Ledger => patches.reduce<Ledger>(patched, {});
const stateOf = (ledger: Ledger) => replay(baselineState(), rowsOf(ledger));

/** What several clients send. Each is up to three writes behind, so entries race for the same place. */
const sent = (lead: boolean): fc.Arbitrary<Patch[]> =>
  fc
    .array(fc.tuple(changesOn(lead), fc.nat(3), fc.nat(99)), { minLength: 1, maxLength: 30, size: "max" })
    .map((writes) => {
      const patches: Patch[] = [];
      for (const [entry, behind, name] of writes) {
        const seen = land(patches.slice(0, Math.max(0, patches.length - behind)));
        patches.push(patchFor(seen, [{ uuid: "star", id: `${name}n${patches.length}`, entry }]));
      }
      return patches;
    });

const anyStar = fc.oneof(sent(true), sent(false));
const shuffled = <T>(items: T[]) => fc.shuffledSubarray(items, { minLength: items.length });
const undoOf = (patches: Patch[], id: string): Patch => patchFor(land(patches), [undoing("star", id)]);
const idsOf = (patches: Patch[]): string[] => patches.flatMap((patch) => Object.keys(patch));

describe("a ledger", () => {
  test("gives the same state in whatever order its writes and undos arrive", () => {
    const arrivals = anyStar.chain((patches) =>
      fc.subarray(idsOf(patches)).chain((undone) => {
        const all = [...patches, ...undone.map((id) => undoOf(patches, id))];
        return fc.tuple(fc.constant(all), shuffled(all));
      }),
    );
    check(
      fc.property(arrivals, ([inOrder, mixed]) => {
        expect(stateOf(land(mixed))).toEqual(stateOf(land(inOrder)));
      }),
    );
  });

  test("is unchanged when a write arrives twice, or is made again by a client that has seen it", () => {
    const repeats = anyStar.chain((patches) =>
      fc.tuple(fc.constant(patches), fc.subarray(patches, { minLength: 1 })),
    );
    check(
      fc.property(repeats, ([patches, again]) => {
        const ledger = land(patches);
        const remade = again
          .flatMap((patch) => Object.entries(patch))
          .map(([id, entry]) => ({ uuid: "star", id, entry: omit(entry, ["seq"]) }));
        expect(land([...patches, ...again, patchFor(ledger, remade)])).toEqual(ledger);
      }),
    );
  });

  test.each([
    ["a Lead", true, 4],
    ["a supporting star", false, 5],
  ])("keeps the numbers of %s in range after every entry", (_, lead, mostHarm) => {
    const seen = { harm: new Set<number>(), xp: new Set<number>(), camaraderie: new Set<number>() };
    check(
      fc.property(sent(lead), (patches) => {
        const rows = rowsOf(land(patches));
        for (const index of rows.keys()) {
          const { counters, dead, deathOpen } = replay(baselineState(), rows.slice(0, index + 1));
          for (const counter of ["harm", "xp", "camaraderie"] as const) seen[counter].add(counters[counter]);
          expect(Math.min(counters.ticks, counters.starPower, counters.improvements)).toBeGreaterThanOrEqual(
            0,
          );
          expect(lead && (dead || deathOpen)).toBe(false);
        }
      }),
    );
    const ends = Object.values(seen).map((values) => [Math.min(...values), Math.max(...values)]);
    expect(ends).toEqual([
      [0, mostHarm],
      [0, 4],
      [-3, 3],
    ]);
  });

  test("with an entry undone is as if it had never been written, and a late repeat does not revive it", () => {
    check(
      fc.property(anyStar, fc.nat(), (patches, pick) => {
        const chosen = patches[pick % patches.length] ?? {};
        const [id = ""] = Object.keys(chosen);
        const without = stateOf(land(patches.filter((patch) => patch !== chosen)));
        expect(stateOf(land([...patches, undoOf(patches, id)]))).toEqual(without);
        expect(stateOf(land([...patches, undoOf(patches, id), chosen]))).toEqual(without);
      }),
    );
  });

  test("keeps its state when finished movies are folded into the baseline", () => {
    const movie = new Movie();
    const { character } = movie.star("yeller");
    let folds = 0;
    check(
      fc.property(anyStar, fc.nat(), (patches, pick) => {
        const ledger = land([...patches, undoOf(patches, idsOf(patches)[pick % patches.length] ?? "")]);
        const closed = compacted({ ...character, ledger }, movie.table);
        expect(closed === null).toBe(stateOf(ledger).movieIndex === 0);
        if (!closed) return;
        folds += 1;
        // Only these are stored, so the rest must be blank.
        const { counters, movieIndex, raises } = closed.baseline;
        const baseline = { ...baselineState(counters, movieIndex), raises };
        const rest = omitBy(ledger, (_, id) => closed.ids.includes(id)) as Ledger;
        expect(replay(baseline, rowsOf(rest))).toEqual(stateOf(ledger));
        expect(compacted({ ...character, baseline, ledger: rest }, movie.table)).toBeNull();
      }),
    );
    expect(folds).toBeGreaterThan(30);
  });

  test("reads back every entry that the rules write", () => {
    check(
      fc.property(anyStar, (patches) =>
        Object.values(land(patches)).every((entry) => isEqual(validEntry(entry), entry)),
      ),
    );
  });

  test("still gives whole numbers when an owner has stored nonsense in it", () => {
    const change = fc.record({
      op: fc.constantFrom("add", "gain", "hold", "end", "use", "nothing"),
      counter: fc.constantFrom("harm", "xp", "ticks", "luck"),
      amount: fc.oneof(amount, fc.double(), fc.jsonValue()),
    });
    const entry = fc.oneof(
      fc.jsonValue(),
      fc.record({ seq: fc.jsonValue(), changes: fc.array(change, { maxLength: 2 }) }),
    );
    check(
      fc.property(fc.array(entry), (stored) => {
        const { counters } = stateOf(Object.fromEntries(stored.map(validEntry).entries()));
        return Object.values(counters).every((value) => Number.isInteger(value));
      }),
    );
  });
});

describe("a typed number", () => {
  test("counts beside a hit that lands in the same instant", () => {
    const movie = new Movie();
    const star = movie.star("yeller", { harm: 2 });
    const hit = star.faces(1);
    const typed = movie.send(star.typing("harm", 0));
    hit.applyAll();
    typed();
    expect(star.now.harm).toBe(1);
  });

  test("counts once when two people type the same correction", () => {
    const movie = new Movie();
    const star = movie.star("yeller", { ticks: 1 });
    for (const arrive of [1, 2].map(() => movie.send(star.typing("ticks", 3)))) arrive();
    expect(star.now.ticks).toBe(3);
  });
});

describe("undoing an entry from the history", () => {
  test("also undoes what the same step did to the Movie", () => {
    const movie = new Movie();
    const star = movie.star("yeller");
    const [death] = star.dies().reading.steps;
    movie.as(star, () => movie.commit(undoEntry(star.character, movie.table, death?.attempt.id ?? "")));
    expect([star.now.dead, star.now.xp, movie.camaraderie]).toEqual([false, 0, 0]);
  });

  test("is refused while part of it has landed on someone else's star", () => {
    const movie = new Movie();
    const [star, pal] = [movie.star("yeller"), movie.star("pugilist")];
    const [gift] = star.roll("stunts", 10).choose(pal).reading.steps;
    const undo = () => movie.commit(undoEntry(star.character, movie.table, gift?.attempt.id ?? ""));
    expect(() => movie.as(star, undo)).toThrow("appliedElsewhere");
    expect(pal.bonusOn("emote")).toBe(1);
    undo();
    expect(pal.bonusOn("emote")).toBe(0);
  });
});
