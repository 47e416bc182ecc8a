import { describe, expect, test } from "vitest";
import type { Move } from "../../../src/engine/schema/move.ts";
import { add, draftOfCopy, enter, finish, newDraft } from "../../../src/workshop/rules/draft.ts";
import { readFile } from "../../../src/workshop/rules/file.ts";
import { fromSystem, SYSTEM_CONTENT, SYSTEM_MOVES } from "./system-content.ts";

const parse = (type: string, fields: string) =>
  readFile(`format: 1\n${type}:\n  name: Test\n${fields.replace(/^/gm, "  ")}`, SYSTEM_MOVES);

const always = (effect: string) => `always: { effects: [${effect}] }`;
const sober = (fields: string) => `${fields}\ngame: real-thing`;
const many = (count: number) => Array.from({ length: count }, () => "{ kind: count }").join(", ");

describe("content that the rules would not use is refused, with its line and its place", () => {
  test.each([
    ["otherGame", "script", "moves: [{ name: A, rolls: [{ stat: might }] }]", "moves.0.rolls.0.stat"],
    ["otherGame", "script", "moves: [{ name: A, game: real-thing }]", "moves.0.game"],
    ["otherGame", "move", always("{ kind: harm, track: stress }"), "always.effects.0.track"],
    ["otherGame", "move", sober(always("{ kind: harm, track: harm }")), "always.effects.0.track"],
    ["otherGame", "move", sober(always("{ kind: count, counter: xp }")), "always.effects.0.counter"],
    ["otherGame", "move", sober(always("{ kind: die }")), "always.effects.0.kind"],
    ["otherGame", "gear", "traits: [{ kind: bonus, stats: [might] }]", "traits.0.stats.0"],
    ["noHold", "move", always("{ kind: hold }"), "always.effects.0"],
    ["noHold", "move", always("{ kind: hold, move: violence }"), "always.effects.0"],
    ["missing", "move", always("{ kind: offer }"), "always.effects.0.move"],
    [
      "notRollable",
      "move",
      `riders: [{ moves: [stunts], tiers: [weak], effects: [{ kind: offer, move: test }] }]`,
      "riders.0.effects.0.move",
    ],
    ["missing", "move", always("{ kind: note }"), "always.effects.0.text"],
    ["missing", "move", "lists: [{ id: a, options: [{}] }]", "lists.0.options.0.text"],
    ["emptyList", "move", "lists: [{ id: a }]", "lists.0.options"],
    ["emptyList", "move", "riders: [{ tiers: [weak], text: More }]", "riders.0.moves"],
    ["emptyList", "move", always("{ kind: quality }"), "always.effects.0.qualities"],
    ["emptyList", "gear", "hold: { start: 2 }", "hold.options"],
    ["emptyList", "playbook", "statArrays: []\npicks: 0", "statArrays"],
    ["tooFew", "playbook", "picks: 2\nstatArrays: [{}]\nmoves: [{ name: A }]", "picks"],
    [
      "tooFew",
      "move",
      "always: { picks: [{ list: a, count: 2 }] }\nlists: [{ id: a, options: [{ text: A }] }]",
      "always.picks.0.count",
    ],
    ["noAmount", "move", always("{ kind: bonus, amount: 0 }"), "always.effects.0.amount"],
    ["noRoll", "move", "strong: { text: You win }", "strong"],
    ["notWeapon", "gear", "harm: 2\nweapon: none", "harm"],
    ["traitOnOther", "move", "traits: [{ kind: bonus, who: friend }]", "traits.0.who"],
    ["tooMany", "move", always(many(100)), "always.effects"],
    ["tooMany", "move", always(many(31)), "always.effects"],
  ])("%s, in the %s %s", (code, type, fields, path) => {
    const found = parse(type, fields).problems.map((each) => [each.code, each.line, each.path.join(".")]);
    expect(found).toEqual([[code, 4, path]]);
  });

  test("in a form as in a file", () => {
    const draft = add(enter(newDraft("move", "amw", ""), ["name"], "Test"), ["always", "effects"], "hold");
    expect(finish(draft, SYSTEM_CONTENT).problems).toMatchObject([
      { code: "noHold", path: ["always", "effects", 0] },
    ]);
  });
});

describe("a move of The Real Thing", () => {
  const effectsOf = (effects: string) => {
    const { content, problems } = parse("move", sober(always(effects)));
    expect(problems).toEqual([]);
    return (content!.data as Move).always.effects;
  };

  test("harms Wounds and counts Discoveries, unless it says otherwise", () => {
    expect(effectsOf("{ kind: harm }, { kind: count }")).toMatchObject([
      { track: "wounds" },
      { counter: "discoveries" },
    ]);
  });

  test("gives a forward that ends with the scene, from a file or a form", () => {
    expect(effectsOf("{ kind: bonus, once: true }")).toMatchObject([{ lasts: "scene" }]);
    const draft = add(newDraft("move", "real-thing", ""), ["always", "effects"], "bonus");
    expect(enter(draft, ["always", "effects", 0, "once"], true).data).toMatchObject({
      always: { effects: [{ lasts: "scene" }] },
    });
  });
});

test("a copy of a Director's move is one that a star can be given", () => {
  const { data } = SYSTEM_CONTENT.find((each) => each.data["category"] === "director")!;
  expect(draftOfCopy({ type: "move", data }, "Mine").data).toMatchObject({ category: "special" });
  expect(draftOfCopy(fromSystem("move", "supercop"), "Mine").data).toMatchObject({ category: "script" });
});
