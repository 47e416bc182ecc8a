import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { escapeRegExp } from "es-toolkit";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/packs/project.ts";
import { ALL_MOVES } from "./harness/stock.ts";

const MOVE_NAMES = new Set(ALL_MOVES.flatMap(({ name, slug }) => [name.toLowerCase(), slug]));
const isMoveName = (text: string): boolean => MOVE_NAMES.has(text.toLowerCase());
const ANY_MOVE = new RegExp(`\\b(${[...MOVE_NAMES].map(escapeRegExp).join("|")})\\b`, "i");

function nameIn(node: ts.Node): string | undefined {
  if (ts.isRegularExpressionLiteral(node)) return ANY_MOVE.exec(node.text)?.[0];
  const isKey = ts.isIdentifier(node) && ts.isPropertyAssignment(node.parent) && node.parent.name === node;
  return (ts.isStringLiteralLike(node) || isKey) && isMoveName(node.text) ? node.text : undefined;
}

/** Code cannot branch on a move that it never names, so this looks for the names and not for the branches. */
function namesIn(code: string): string[] {
  const found: string[] = [];
  const visit = (node: ts.Node): void => {
    const name = nameIn(node);
    if (name) found.push(name);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("code.ts", code, ts.ScriptTarget.Latest, true));
  return found;
}

function filesIn(folder: string, ending: string): { file: string; text: string }[] {
  return readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .map((file) => ({ file, text: readFileSync(path.join(ROOT, file), "utf8") }));
}

test("no source file names a move", () => {
  const files = filesIn("src", ".ts");
  expect(files.map(({ file }) => file)).toContain("src/engine/cards/declare.ts");
  expect(files.flatMap(({ file, text }) => namesIn(text).map((name) => `${file}: ${name}`))).toEqual([]);
}, 30_000);

test("no template names a move", () => {
  const quoted = filesIn("templates", ".hbs").flatMap(({ file, text }) =>
    [...text.matchAll(/["']([^"'{}]+)(?=["'])/g)].map(([, words = ""]) => ({ file, words })),
  );
  expect(quoted.map(({ words }) => words)).toContain("clearEffect");
  expect(quoted.filter(({ words }) => isMoveName(words))).toEqual([]);
});

test.each([
  `if (move.slug === "violence") hurt();`,
  `if (move.name !== 'Duck and Weave') hurt();`,
  "switch (slug) { case `vengeance`: hurt(); }",
  `const isPhysical = ["stunts"].includes(slug);`,
  `const bonus = { emote: 1 }[slug];`,
  `const isShown = /^love-scene/.test(slug);`,
])("the search notices %s", (code) => {
  expect(namesIn(code)).toHaveLength(1);
});

test("no rule asks for a guard by name, which would pass over a new kind of defense", () => {
  const byName = /kind [!=]== "guard"|"guard"\)|<"guard">/;
  const files = filesIn("src/engine", ".ts").filter(({ file }) => !file.includes("/format/"));
  expect(files.filter(({ text }) => byName.test(text)).map(({ file }) => file)).toEqual([]);
});
