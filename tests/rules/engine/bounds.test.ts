import { expect, test } from "vitest";
import { rowsOf } from "../../../src/engine/ledger/entries.ts";
import { patched, patchFor } from "../../../src/engine/ledger/patch.ts";
import { validEntry } from "../../../src/engine/ledger/validate.ts";
import { LIMITS, slugOf } from "../../../src/engine/schema/primitives.ts";

const summaryWith = (count: number, total = 10) => ({
  present: [],
  cast: [],
  deaths: [{ name: "Thug", count, uuid: "Actor.a", entry: "e" }],
  rolls: [{ name: "Ada", move: "Stunts", total, uuid: "Actor.b", card: "K" }],
});

const FIELDS = {
  "a place in the order": (seq: number) => ({ seq }),
  "the scene that ends": (scene: number) => ({ changes: [{ op: "cut", scene, duration: "scene" }] }),
  "the scene of an entry": (scene: number) => ({ when: { production: "Actor.m", scene } }),
  "an amount": (amount: number) => ({ changes: [{ op: "add", counter: "xp", amount }] }),
  "a count of deaths": (count: number) => ({ summary: summaryWith(count) }),
  "a roll's total": (total: number) => ({ summary: summaryWith(1, total) }),
};

test.each(Object.entries(FIELDS))("%s is read only if it is a whole number within bounds", (_, entryWith) => {
  expect(validEntry(entryWith(7))).toEqual(entryWith(7));
  for (const bad of [Number.MAX_SAFE_INTEGER, -Number.MAX_SAFE_INTEGER, 1e308, 2.5])
    expect(validEntry(entryWith(bad))).toEqual({});
});

test("new entries keep their order after one that was stored with the largest exact number", () => {
  const ledger = { wild: validEntry({ seq: Number.MAX_SAFE_INTEGER }) };
  const writes = ["z", "a"].map((id) => ({ uuid: "Actor.a", id, entry: {} }));
  const stored = Object.entries(patched(ledger, patchFor(ledger, writes)));
  const read = Object.fromEntries(stored.map(([id, entry]) => [id, validEntry(entry)]));
  expect(rowsOf(read).map(({ id }) => id)).toEqual(["wild", "z", "a"]);
});

test("a slug is made from no more of a name than a name may have", () => {
  expect(slugOf(`${"a".repeat(LIMITS.line)} and more`)).toBe("a".repeat(LIMITS.line));
});
