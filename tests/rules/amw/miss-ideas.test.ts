import { range, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import { MISS_KINDS, type MissKind } from "../../../src/engine/schema/constants.ts";
import { ideasFor, missOn } from "../../../src/games/amw/shoot/rules.ts";
import { Movie } from "../harness/game.ts";
import { library, stockMove } from "../harness/stock.ts";

const FACTS = { hero: "Rex", gear: "Shotgun", lover: "Rosa", bond: "Doyle" };
const ALONE = { hero: "Rex", gear: "", lover: "", bond: "" };

const offers = (kind: MissKind, facts = FACTS) =>
  range(40).map((seed) => ideasFor(library.directorMoves, facts, { kind, stat: "drama" }, String(seed)));

test.each([
  ["violence", "combat"],
  ["stunts", "stunt"],
  ["killer-one-liner", "line"],
  ["getting-what-you-want", "talk"],
  ["love-scene", "love"],
  ["emote", "feeling"],
  ["read-a-situation", "reading"],
  ["read-a-person", "reading"],
])("a miss on %s is one of %s, whatever the move is called", (slug, kind) => {
  const { card } = new Movie().star("nobody").roll(slug, 3);
  const renamed = { ...stockMove(slug), name: "Another", slug: "another" };
  expect(missOn(card, card.roll!.stat, renamed).kind).toBe(kind);
});

test.for(MISS_KINDS)(
  "a miss of %s gets ideas from three moves, which vary and name nothing that is lacking",
  (kind) => {
    for (const facts of [FACTS, ALONE]) {
      const all = offers(kind, facts);
      expect(uniq(all.map((ideas) => uniq(ideas.map(({ move }) => move.slug)).length))).toEqual([3]);
      const texts = uniq(all.flat().map(({ text }) => text));
      expect(texts.filter((text) => text.includes("{"))).toEqual([]);
      expect(texts.length).toBeGreaterThan(3);
    }
  },
);

test("no idea after a one liner is about the hero's weapon, and in a fight at most one is", () => {
  const most = (kind: MissKind) =>
    Math.max(...offers(kind).map((ideas) => ideas.filter(({ text }) => text.includes("Shotgun")).length));
  expect([most("line"), most("talk"), most("combat")]).toEqual([0, 0, 1]);
});
