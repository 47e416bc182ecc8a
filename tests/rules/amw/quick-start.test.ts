import { countBy, range } from "es-toolkit";
import { expect, test } from "vitest";
import type { Script } from "../../../src/engine/schema/content.ts";
import { kitChoices, type ScriptOptions } from "../../../src/games/amw/casting/rules.ts";
import { leastTaken } from "../../../src/games/amw/casting/shuffle-rules.ts";
import { namesFor, suitsFace } from "../../../src/games/amw/faces/name-rules.ts";
import { facePath } from "../../../src/games/amw/faces/rules.ts";
import {
  fillParts,
  readyContract,
  type CastMember,
  type Part,
} from "../../../src/games/amw/quick-start/rules.ts";
import { library, stockScript } from "../harness/stock.ts";

const SEEDS = range(40).map((number) => `movie ${number}`);
const BLANK: Part = { character: "", move: "", kit: "", highlight: "", relationship: "" };

const optionsOf = (script: Script): ScriptOptions => ({
  uuid: script.slug,
  script,
  kits: kitChoices(script, library.scripts),
  hiddenKits: [],
});

/** The last of them is the Lead. */
const castOf = (size: number): CastMember[] =>
  range(size).map((place) => ({
    id: `star ${place}`,
    isLead: place === size - 1,
    permanent: [],
    stats: { muscles: 2, agility: 0, magnetism: -1, drama: 1, swagger: 0 },
    primaryStat: "muscles",
    img: facePath(`star-${place + 1}`),
    part: BLANK,
  }));

test("seven ready stars have seven playbooks, each signed by the book, and an eighth gets none", () => {
  const firsts = new Set<string>();
  for (const seed of SEEDS) {
    const taken: string[] = [];
    for (const place of range(7)) {
      const { playbook, array, moves } = readyContract(library.playbooks, taken, [], `${seed} ${place}`)!;
      const open = playbook.moves.filter(({ taking }) => !taking.automatic).map(({ slug }) => slug);
      expect(range(playbook.statArrays.length)).toContain(array);
      expect(new Set(moves).size).toBe(playbook.slug === "the-smooth-operator" ? 1 : 2);
      expect(open).toEqual(expect.arrayContaining([...moves]));
      taken.push(playbook.slug);
    }
    expect(new Set(taken).size).toBe(7);
    expect(readyContract(library.playbooks, taken, [], seed)).toBeUndefined();
    firsts.add(taken[0]);
  }
  expect(firsts.size).toBe(7);
});

test("a ready star picks no move that they already have", () => {
  const yeller = library.playbooks.filter(({ slug }) => slug === "the-yeller");
  const owned = ["just-yell", "jakoda", "sheer-terror"];
  for (const seed of SEEDS)
    expect(readyContract(yeller, [], owned, seed)?.moves.toSorted()).toEqual([
      "especially-yell-when-you-do-something-crazy",
      "move-move-move",
    ]);
});

test.each(library.scripts)("$name is cast by the book for 1 to 8 stars", (script) => {
  for (const [index, seed] of SEEDS.entries()) {
    const size = 1 + (index % 8);
    const parts = fillParts(castOf(size), optionsOf(script), seed).map(({ part }) => part);
    const distinct = (field: keyof Part) => new Set(parts.map((part) => part[field]).filter(Boolean)).size;
    const takers = countBy(parts, ({ move }) => move);
    expect(script.moves.map(({ slug }) => slug)).toEqual(expect.arrayContaining(Object.keys(takers)));
    expect(Math.max(...Object.values(takers))).toBe(size > distinct("move") ? 2 : 1);
    expect(Object.keys(takers).filter((slug) => /buddy|all-star/.test(slug))).toEqual([]);
    expect([distinct("character"), distinct("relationship")]).toEqual([size, size > 1 ? size : 0]);
    const ownKits = script.kits.filter(({ borrowedWith }) => borrowedWith.length === 0);
    expect(distinct("kit")).toBe(Math.min(size, ownKits.length));
    expect(parts.map(({ highlight }) => highlight)).toEqual(range(size).map(() => "drama"));
  }
});

test("what was chosen is kept and counts against the rest, and a second filling changes nothing", () => {
  const options = optionsOf(stockScript("the-cop-movie"));
  const own: Part = {
    character: "Rex",
    move: "supercop",
    kit: "swat",
    highlight: "agility",
    relationship: "Twins",
  };
  for (const seed of SEEDS) {
    const cast = castOf(8).map((star, place) => (place < 2 ? { ...star, part: own } : star));
    const filled = fillParts(cast, options, seed);
    expect(filled.slice(0, 2)).toEqual(cast.slice(0, 2));
    expect(filled.filter(({ part }) => part.move === "supercop")).toHaveLength(2);
    expect(fillParts(filled, options, "another seed")).toEqual(filled);
  }
});

test("the Lead chooses first and never gets Buddy movie, and nobody gets a move that is theirs for good", () => {
  const cop = stockScript("the-cop-movie");
  const moves = cop.moves.filter(({ slug }) => ["buddy-movie", "supercop"].includes(slug));
  const movesOf = (cast: CastMember[]) =>
    fillParts(cast, optionsOf({ ...cop, moves }), "seed").map(({ part }) => part.move);
  expect(movesOf(castOf(4))).toEqual(["supercop", "buddy-movie", "", "supercop"]);
  expect(movesOf(castOf(2).map((star) => ({ ...star, permanent: ["supercop"] })))).toEqual([
    "buddy-movie",
    "",
  ]);
});

test("a name that is in use comes up only when all are", () => {
  for (const seed of SEEDS) expect(leastTaken(["A", "B", "C"], ["A", "C", "A"], seed)).toBe("B");
  expect([leastTaken(["A"], ["A"], ""), leastTaken([], [], "")]).toEqual(["A", ""]);
});

test("a ready name suits its face, and a table with no such name still gives one", () => {
  const [goatee, bun] = [facePath("star-28"), facePath("star-17")];
  const names = ["Ursula Von Krush", "Duke Okoro", 'Corporal Rosa "Tripwire" Mendez', "Joe Dalton"];
  expect(namesFor(goatee, names, [])).toEqual(["Duke Okoro", "Joe Dalton"]);
  expect(namesFor(bun, names, ["Ursula Von Krush"])).toEqual(['Corporal Rosa "Tripwire" Mendez']);
  expect(namesFor("worlds/ours/me.png", names, [])).toEqual(names);
  expect(namesFor(bun, ["Zed", "Quux"], [])).toEqual(["Zed", "Quux"]);
  for (const script of library.scripts)
    for (const seed of SEEDS) {
      const cast = fillParts(castOf(8), optionsOf(script), seed);
      expect(cast.filter(({ part, img }) => !suitsFace(part.character, img))).toEqual([]);
    }
});
