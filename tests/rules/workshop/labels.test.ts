import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { toMerged } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { expect, test } from "vitest";
import { MOVE_KINDS } from "../../../src/workshop/rules/blanks.ts";
import { PROBLEMS } from "../../../src/workshop/rules/problems.ts";
import { SHAPES, type Shape } from "../../../src/workshop/rules/shape.ts";
import { choiceKeys, hintKeys, labelKeys } from "../../../src/workshop/views/labels.ts";
import { ROOT } from "../../../tools/packs/project.ts";

const folder = path.join(ROOT, "lang/en");
const strings: object = readdirSync(folder)
  .map((file) => JSON.parse(readFileSync(path.join(folder, file), "utf8")))
  .reduce((all, more) => toMerged(all, more));

const has = (key: string) => typeof get(strings, key) === "string";

/** For each word that a form shows, the keys that could hold it. */
function needs(shape: Shape, key: string, labelsOf = labelKeys): string[][] {
  switch (shape.type) {
    case "choice":
      return key === "game" ? [] : shape.choices.map((choice) => choiceKeys(key, choice));
    case "variant":
      return Object.entries(shape.kinds).flatMap(([kind, group]) => [
        choiceKeys("kind", kind),
        ...needs(group, key, labelsOf),
      ]);
    case "list": {
      const isBlock = shape.item.type === "group" && !shape.item.content;
      const own = isBlock ? [[`AMW.Workshop.Add.${key}`], [`AMW.Workshop.Item.${key}`]] : [];
      return [...own, ...needs(shape.item, key, labelsOf)];
    }
    case "group":
      return Object.entries(shape.fields)
        .filter(([own]) => own !== "redirects")
        .flatMap(([own, field]) => [labelsOf(shape.name, own), ...needs(field, own, labelsOf)]);
    default:
      return [];
  }
}

const allNeeds = (labelsOf = labelKeys) =>
  Object.values(SHAPES).flatMap((shape) => needs(shape, "", labelsOf));

const keysUnder = (key: string): string[] =>
  has(key) ? [key] : Object.keys(get(strings, key)).flatMap((inner) => keysUnder(`${key}.${inner}`));

test("every field, choice, kind of move and problem has words", () => {
  const needed = [
    ...allNeeds(),
    ...PROBLEMS.map((code) => [`AMW.Workshop.Problem.${code}`]),
    ...MOVE_KINDS.flatMap((kind) => ["name", "hint"].map((part) => [`AMW.Workshop.Kind.${kind}.${part}`])),
  ];
  expect(needed.filter((keys) => !keys.some(has))).toEqual([]);
});

test("no label, hint or choice is left over from a field that is gone", () => {
  const used = new Set([...allNeeds(), ...allNeeds(hintKeys)].map((keys) => keys.find(has)));
  const written = ["Field", "Hint", "Choice"].flatMap((part) => keysUnder(`AMW.Workshop.${part}`));
  expect(written.filter((key) => !used.has(key))).toEqual([]);
});
