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
  draftOfCopy,
  draftToEdit,
  enter,
  finish,
  newDraft,
  nodeAt,
  remove,
  shift,
  type Draft,
} from "../../../src/workshop/rules/draft.ts";
import { choicesIn } from "../../../src/workshop/rules/games.ts";
import { isAutomatic, layOut } from "../../../src/workshop/rules/layout.ts";
import type { FieldPath, Fields, FieldValue } from "../../../src/workshop/rules/shape.ts";
import {
  keyOf,
  nodesOf,
  rootOf,
  setAt,
  textAt,
  type ContentData,
  type FieldNode,
} from "../../../src/workshop/rules/tree.ts";
import { fromSystem, SYSTEM_CONTENT } from "./system-content.ts";

const named = (draft: Draft, path: FieldPath, name: string) => enter(draft, [...path, "name"], name);

const aScript = () => named(newDraft("script", "amw", ""), [], "The Heist Movie");

function saved<T>(draft: Draft): T {
  const { data, problems } = finish(draft, SYSTEM_CONTENT);
  expect(problems).toEqual([]);
  return data as T;
}

function shownAt(draft: Draft, path: FieldPath): FieldNode[] {
  const { main, sections } = layOut(nodeAt(draft, path), draft);
  return [...main, ...sections.flatMap(({ fields }) => fields)];
}

/** Fills in a blank as a user would: only the fields that are shown, and only with what they offer. */
function typeIn(draft: Draft, path: FieldPath, wanted: FieldValue): Draft {
  const node = nodeAt(draft, path);
  const { shape } = node;
  const offers = (key: string, choices: readonly string[], choice: FieldValue) =>
    choicesIn(draft.game, key, choices).includes(choice as string);
  if (shape.type === "group") {
    // Lists come before the choices that name them, and a limit before the results that waive it.
    const keys = ["lists", "oncePer", ...Object.keys(shape.fields)];
    return [...new Set(keys)].reduce((next, key) => {
      const field = shownAt(next, path).find((each) => keyOf(each) === key);
      return field ? typeIn(next, field.path, (wanted as Fields)[key]!) : next;
    }, draft);
  }
  if (shape.type === "choice" && !offers(keyOf(node), shape.choices, wanted)) return draft;
  if (shape.type !== "list") return enter(draft, path, wanted);
  const { item } = shape;
  if (item.type === "text" && item.role === "line")
    return enter(draft, path, (wanted as string[]).join("\n"));
  return (wanted as FieldValue[]).reduce((next: Draft, value, index) => {
    if (item.type === "text") return append(next, path, value);
    if (item.type === "choice")
      return offers(keyOf(node), item.choices, value) ? append(next, path, value) : next;
    const kind = textAt(value, "kind");
    if (item.type === "variant")
      expect(choicesIn(next.game, "kind", Object.keys(item.kinds))).toContain(kind);
    return typeIn(add(next, path, kind), [...path, index], value);
  }, draft);
}

/** Without the slugs, ids and filing that the workshop makes up. */
const typedPart = (content: ContentData): Fields =>
  nodesOf(rootOf(content))
    .filter(isAutomatic)
    .reduce((data, { path }) => setAt(data, path, ""), content.data);

describe("the system's content", () => {
  test.each(SYSTEM_CONTENT)("$uuid opens in the form and saves unchanged", (content) => {
    expect(saved(draftToEdit(content))).toEqual(content.data);
  });

  test.each(SYSTEM_CONTENT)("$uuid can be written from a blank form", ({ type, data }) => {
    const game = (textAt(data, "game") || "amw") as GameId;
    const blank = newDraft(type, game, "");
    // A home-made move cannot join the Director's lists, but it can have every effect that theirs have.
    const isDirectors = ["director", "assistant"].includes(textAt(data, "category"));
    const offeredOn = data["offeredOn"] === "miss" ? "none" : textAt(data, "offeredOn");
    const wanted = isDirectors
      ? { ...data, category: "special", offeredOn, ideas: [], takesGear: false }
      : data;
    expect(typedPart(typeIn(blank, [], wanted))).toEqual(typedPart({ type, data: wanted }));
  });
});

describe("a new move", () => {
  test.each(GAMES.flatMap((game) => MOVE_KINDS.map((kind) => [kind, game] as const)))(
    "of the %s kind needs only a name, and uses only the words of %s",
    (kind, game) => {
      const blank = newDraft("move", game, "");
      const draft = enter(blank, [], { ...blank.data, ...starterOf(kind, game), name: "Été Brûlant" });
      expect(saved(draft)).toMatchObject({ slug: "été-brûlant", game });
      const foreign = nodesOf(rootOf(draft)).filter(
        (node) =>
          node.shape.type === "choice" && choicesIn(game, keyOf(node), [node.value as string]).length === 0,
      );
      expect(foreign).toEqual([]);
    },
  );

  test("never takes the slug of one that the table has", () => {
    expect(saved<Move>(named(newDraft("move", "amw", ""), [], "Violence")).slug).toBe("violence-2");
  });

  test("can be named by another before either is saved", () => {
    let draft = add(add(aScript(), ["moves"]), ["moves"]);
    draft = named(named(draft, ["moves", 0], "Case the Joint"), ["moves", 1], "Case the Joint");
    draft = add(draft, ["moves", 0, "traits"], "bonus");
    draft = append(draft, ["moves", 0, "traits", 0, "moves"], nodeAt(draft, ["moves", 1, "slug"]).value);
    expect(saved<Script>(draft).moves).toMatchObject([
      { slug: "case-the-joint", traits: [{ moves: ["case-the-joint-2"] }] },
      { slug: "case-the-joint-2" },
    ]);
    expect(finish(remove(draft, ["moves", 1]), SYSTEM_CONTENT).problems).toMatchObject([
      { code: "unknownMove", path: ["moves", 0, "traits", 0, "moves", 0] },
    ]);
  });

  test("gets a list with its first choice, and cannot be saved once that list is gone", () => {
    let draft = add(named(newDraft("move", "amw", ""), [], "Haggle"), ["always", "picks"]);
    draft = enter(add(draft, ["lists", 0, "options"]), ["lists", 0, "options", 0, "text"], "Pay up");
    const { always, lists } = saved<Move>(draft);
    expect(lists.map(({ id }) => id)).toEqual(always.picks.map(({ list }) => list));
    draft = remove(draft, ["lists", 0]);
    expect(finish(draft, SYSTEM_CONTENT).problems).toMatchObject([
      { code: "unknownList", path: ["always", "picks", 0, "list"] },
    ]);
  });
});

describe("slugs", () => {
  test("an edit keeps its slug under a new name", () => {
    const own = { type: "script", data: saved<Fields>(aScript()) } as const;
    expect(saved<Script>(named(draftToEdit(own), [], "The Caper")).slug).toBe("the-heist-movie");
  });

  test("a copy gets its own, and what named the original names the copy", () => {
    const original = add(draftToEdit(fromSystem("move", "stunts")), ["traits"], "bonus");
    const selfish = append(original, ["traits", 0, "moves"], "stunts");
    expect(saved(draftOfCopy(selfish, "Stunts"))).toMatchObject({
      slug: "stunts-2",
      traits: [{ moves: ["stunts-2"] }],
    });
  });

  test("a borrowed move is the same move until it is renamed", () => {
    const draft = borrow(aScript(), ["moves"], fromSystem("move", "supercop"));
    const own = { type: "script", data: saved<Fields>(draft) } as const;
    expect(own.data["moves"]).toEqual([fromSystem("move", "supercop").data]);
    for (const opened of [draft, draftToEdit(own)]) {
      expect(saved<Script>(enter(opened, ["moves", 0, "text"], "Mine")).moves[0]?.slug).toBe("supercop");
      expect(saved<Script>(named(opened, ["moves", 0], "Megacop")).moves[0]?.slug).toBe("megacop");
    }
  });

  test("a copied Script keeps all that was not changed", () => {
    const { data } = fromSystem("script", "the-cop-movie");
    const copy = saved<Fields>(draftOfCopy({ type: "script", data }, "Night Shift"));
    expect(Object.keys(copy).filter((key) => !isEqual(copy[key], data[key]))).toEqual(["name", "slug"]);
  });
});

test("blank lines are dropped and rows can be reordered", () => {
  let draft = enter(named(newDraft("villain", "amw", ""), [], "Boss"), ["attack"], 20);
  draft = shift(enter(draft, ["moves"], "Gloat \n\n  Flee\nReturn"), ["moves", 2], -1);
  expect(saved(draft)).toMatchObject({ attack: 20, moves: ["Gloat", "Return", "Flee"] });
});
