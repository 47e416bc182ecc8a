import { expect, test } from "vitest";
import { bondsIn, enter, finish, newDraft, type Draft } from "../../../src/workshop/rules/draft.ts";
import { SYSTEM_CONTENT } from "./system-content.ts";

const typed = (draft: Draft, ...texts: string[]) =>
  texts.reduce((all, text) => enter(all, ["relationships"], text), draft);

const blank = typed(enter(newDraft("script", "amw", ""), ["name"], "Heist"), "Twins\nRivals\nExes");
const asked = enter(enter(blank, ["bondQuestions", 2], "Who left?"), ["bondQuestions", 0], "Who is older?");

test("a relationship with no question shifts no other's", () => {
  const saved = finish(asked, SYSTEM_CONTENT);
  expect(saved.problems).toEqual([]);
  expect(bondsIn(saved).bondQuestions).toEqual(["Who is older?", "", "Who left?"]);
});

test.each([
  ["a line is deleted", ["Rivals\nExes"], ["", "Who left?"]],
  ["a line is added", ["Pals\nTwins\n\nRivals\nExes"], ["", "Who is older?", "", "Who left?"]],
  [
    "a line is reworded",
    ["Twins\nRivals\nEx", "Twins\nRivals\nEx-wives"],
    ["Who is older?", "", "Who left?"],
  ],
  ["a line is cut and pasted", ["Rivals\nExes", "Rivals\nExes\nTwins"], ["", "Who left?", "Who is older?"]],
])("each question stays with its relationship when %s", (_, texts, questions) => {
  expect(bondsIn(typed(asked, ...texts)).bondQuestions).toEqual(questions);
});
