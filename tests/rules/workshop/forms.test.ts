import { isEqual } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { GAMES, type GameId } from "../../../src/engine/schema/constants.ts";
import type { Script } from "../../../src/engine/schema/content.ts";
import type { Move } from "../../../src/engine/schema/move.ts";
import { MOVE_KINDS, starterOf } from "../../../src/workshop/rules/blanks.ts";
import {
  add,
  append,
  borrow,
  copyBench,
  editBench,
  enter,
  finish,
  newBench,
  nodeAt,
  remove,
  shift,
  type Bench,
} from "../../../src/workshop/rules/draft.ts";
import { choicesIn } from "../../../src/workshop/rules/games.ts";
import { isAutomatic, keyOf, layOut } from "../../../src/workshop/rules/layout.ts";
import type { Draft, Path, Value } from "../../../src/workshop/rules/shape.ts";
import { nodesOf, rootOf, setAt, textAt, type Entry, type Node } from "../../../src/workshop/rules/tree.ts";
import { stock, STOCK } from "./stock.ts";

const named = (bench: Bench, path: Path, name: string) => enter(bench, [...path, "name"], name);

const aScript = () => named(newBench("script", "amw", ""), [], "The Heist Movie");

function saved<T>(bench: Bench): T {
  const { draft, problems } = finish(bench, STOCK);
  expect(problems).toEqual([]);
  return draft as T;
}

function shownAt(bench: Bench, path: Path): Node[] {
  const { main, folds } = layOut(nodeAt(bench, path), bench);
  return [...main, ...folds.flatMap(({ fields }) => fields)];
}

/** Fills in a blank as a user would: only the fields that are shown, and only with what they offer. */
function typeIn(bench: Bench, path: Path, wanted: Value): Bench {
  const node = nodeAt(bench, path);
  const { shape } = node;
  const offers = (key: string, choices: readonly string[], choice: Value) =>
    choicesIn(bench.game, key, choices).includes(choice as string);
  if (shape.type === "group") {
    // Lists come before the choices that name them, and a limit before the results that waive it.
    const keys = ["lists", "oncePer", ...Object.keys(shape.fields)];
    return [...new Set(keys)].reduce((next, key) => {
      const field = shownAt(next, path).find((each) => keyOf(each) === key);
      return field ? typeIn(next, field.path, (wanted as Draft)[key]!) : next;
    }, bench);
  }
  if (shape.type === "choice" && !offers(keyOf(node), shape.choices, wanted)) return bench;
  if (shape.type !== "list") return enter(bench, path, wanted);
  const { item } = shape;
  if (item.type === "text" && item.role === "line")
    return enter(bench, path, (wanted as string[]).join("\n"));
  return (wanted as Value[]).reduce((next: Bench, value, index) => {
    if (item.type === "text") return append(next, path, value);
    if (item.type === "choice")
      return offers(keyOf(node), item.choices, value) ? append(next, path, value) : next;
    const kind = textAt(value, "kind");
    if (item.type === "variant")
      expect(choicesIn(next.game, "kind", Object.keys(item.kinds))).toContain(kind);
    return typeIn(add(next, path, kind), [...path, index], value);
  }, bench);
}

/** Without the slugs, ids and filing that the workshop makes up. */
const typedPart = (entry: Entry): Draft =>
  nodesOf(rootOf(entry))
    .filter(isAutomatic)
    .reduce((draft, { path }) => setAt(draft, path, ""), entry.draft);

describe("stock entries", () => {
  test.each(STOCK)("$uuid opens in the form and saves unchanged", (entry) => {
    expect(saved(editBench(entry))).toEqual(entry.draft);
  });

  test.each(STOCK)("$uuid can be written from a blank form", ({ type, draft }) => {
    const game = (textAt(draft, "game") || "amw") as GameId;
    const blank = newBench(type, game, "");
    // A home-made move cannot join the Director's lists, but it can do all that theirs do.
    const isDirectors = ["director", "assistant"].includes(textAt(draft, "category"));
    const offeredOn = draft["offeredOn"] === "miss" ? "none" : textAt(draft, "offeredOn");
    const wanted = isDirectors ? { ...draft, category: "special", offeredOn } : draft;
    expect(typedPart(typeIn(blank, [], wanted))).toEqual(typedPart({ type, draft: wanted }));
  });
});

describe("a new move", () => {
  test.each(GAMES.flatMap((game) => MOVE_KINDS.map((kind) => [kind, game] as const)))(
    "of the %s kind needs only a name, and uses only the words of %s",
    (kind, game) => {
      const blank = newBench("move", game, "");
      const bench = enter(blank, [], { ...blank.draft, ...starterOf(kind, game), name: "Été Brûlant" });
      expect(saved(bench)).toMatchObject({ slug: "été-brûlant", game });
      const foreign = nodesOf(rootOf(bench)).filter(
        (node) =>
          node.shape.type === "choice" && choicesIn(game, keyOf(node), [node.value as string]).length === 0,
      );
      expect(foreign).toEqual([]);
    },
  );

  test("never takes the slug of one that the table has", () => {
    expect(saved<Move>(named(newBench("move", "amw", ""), [], "Violence")).slug).toBe("violence-2");
  });

  test("can be named by another before either is saved", () => {
    let bench = add(add(aScript(), ["moves"]), ["moves"]);
    bench = named(named(bench, ["moves", 0], "Case the Joint"), ["moves", 1], "Case the Joint");
    bench = add(bench, ["moves", 0, "traits"], "bonus");
    bench = append(bench, ["moves", 0, "traits", 0, "moves"], nodeAt(bench, ["moves", 1, "slug"]).value);
    expect(saved<Script>(bench).moves).toMatchObject([
      { slug: "case-the-joint", traits: [{ moves: ["case-the-joint-2"] }] },
      { slug: "case-the-joint-2" },
    ]);
    expect(finish(remove(bench, ["moves", 1]), STOCK).problems).toMatchObject([
      { code: "unknownMove", path: ["moves", 0, "traits", 0, "moves", 0] },
    ]);
  });

  test("gets a list with its first choice, and cannot be saved once that list is gone", () => {
    let bench = add(named(newBench("move", "amw", ""), [], "Haggle"), ["always", "picks"]);
    const { always, lists } = saved<Move>(bench);
    expect(lists.map(({ id }) => id)).toEqual(always.picks.map(({ list }) => list));
    bench = remove(bench, ["lists", 0]);
    expect(finish(bench, STOCK).problems).toMatchObject([
      { code: "unknownList", path: ["always", "picks", 0, "list"] },
    ]);
  });
});

describe("slugs", () => {
  test("an edit keeps its slug under a new name", () => {
    const own = { type: "script", draft: saved<Draft>(aScript()) } as const;
    expect(saved<Script>(named(editBench(own), [], "The Caper")).slug).toBe("the-heist-movie");
  });

  test("a copy gets its own, and what named the original names the copy", () => {
    const original = add(editBench(stock("move", "stunts")), ["traits"], "bonus");
    const selfish = append(original, ["traits", 0, "moves"], "stunts");
    expect(saved(copyBench(selfish, "Stunts"))).toMatchObject({
      slug: "stunts-2",
      traits: [{ moves: ["stunts-2"] }],
    });
  });

  test("a borrowed move is the same move until it is renamed", () => {
    const bench = borrow(aScript(), ["moves"], stock("move", "supercop"));
    const own = { type: "script", draft: saved<Draft>(bench) } as const;
    expect(own.draft["moves"]).toEqual([stock("move", "supercop").draft]);
    for (const opened of [bench, editBench(own)]) {
      expect(saved<Script>(enter(opened, ["moves", 0, "text"], "Mine")).moves[0]?.slug).toBe("supercop");
      expect(saved<Script>(named(opened, ["moves", 0], "Megacop")).moves[0]?.slug).toBe("megacop");
    }
  });

  test("a copied Script keeps all that was not changed", () => {
    const { draft } = stock("script", "the-cop-movie");
    const copy = saved<Draft>(copyBench({ type: "script", draft }, "Night Shift"));
    expect(Object.keys(copy).filter((key) => !isEqual(copy[key], draft[key]))).toEqual(["name", "slug"]);
  });
});

test("a number stays in range, blank lines are dropped, and rows can be reordered", () => {
  let bench = enter(named(newBench("villain", "amw", ""), [], "Boss"), ["attack"], 99);
  bench = shift(enter(bench, ["moves"], "Gloat \n\n  Flee\nReturn"), ["moves", 2], -1);
  expect(saved(bench)).toMatchObject({ attack: 20, moves: ["Gloat", "Return", "Flee"] });
});
