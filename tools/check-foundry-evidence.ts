// A lint step: every Foundry name and hook that src uses must have a row in docs/foundry-evidence.md.
// For example, `game.user.isGM` needs a row whose first cell has `game`, `user` and `isGM`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { difference, uniq } from "es-toolkit";

const SOURCES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => path.join("src", file))
  .map((file) => ({ file, code: readFileSync(file, "utf8") }));

const PAGE = "docs/foundry-evidence.md";

/** The words in the first cell of each row of the tables of calls. */
const ROWS = readFileSync(PAGE, "utf8")
  .split(/^## /m)
  .filter((section) => section.includes("| Call "))
  .flatMap((section) => section.split("\n"))
  .map((line): string[] => line.split("|")[1]?.match(/\w+/g) ?? []);

/** Where a chain leaves Foundry for an array, a map, an element or a mere type. */
const BEYOND =
  /\.(contents|filter|find|values|querySelector|querySelectorAll|DataSchema|DataField|Document)\b.*/;

const matches = (code: string, pattern: RegExp): RegExpExecArray[] => [...code.matchAll(pattern)];

function hooksIn(code: string): string[] {
  return matches(code, /Hooks\.(?:on|once)\(\s*(?:"(\w+)"|(\w+))/g).flatMap(([, name, variable]) =>
    name
      ? [name]
      : matches(code, new RegExp(`const ${variable} (?:= ("\\w+")|of (\\[[^\\]]+))`, "g")).flatMap(
          ([, one, list]) => (one ?? list)?.match(/\w+/g) ?? [],
        ),
  );
}

function usedIn(source: string): string[] {
  const code = source
    .replaceAll(/\/\*.*?\*\/|(?<!:)\/\/[^\n]*/gs, "")
    .replaceAll("...", " ")
    .replaceAll(/\?\.|\s+\./g, ".");
  const chains = matches(code, /(?<![\w./-])(?:foundry|game|CONFIG|CONST|ui)(?:\.\w+)+/g).map(([all]) => all);
  const destructured = matches(code, /const \{([^}]+)\} = (foundry[\w.]+);/g).flatMap(
    ([, names = "", from]) => names.split(",").map((name) => `${from}.${name.trim()}`),
  );
  const aliased = matches(code, /\b(?:fields|api|sheets)\.[A-Z]\w+/g).map(([all]) => all);
  return [...chains, ...destructured, ...aliased, ...hooksIn(code)].map((name) => name.replace(BEYOND, ""));
}

const unlistedIn = (code: string): string[] =>
  uniq(usedIn(code)).filter(
    (name) => !ROWS.some((words) => name.split(".").every((word) => words.includes(word))),
  );

/** A search that finds nothing would pass any code, so it is first tried where the answer is known. */
function proveTheSearchWorks(): void {
  const found = SOURCES.flatMap(({ code }) => usedIn(code));
  const missed = difference(["game.user.isGM", "foundry.utils.hasProperty", "userConnected"], found);
  assert.deepEqual(missed, [], `The search no longer finds ${missed.join(", ")} in src`);

  const withoutEvidence = `const { mergeObject, randomID } = foundry.utils;
    [...game.combats.contents, game.user?.color, new fields.SetField()];
    Hooks.once("pauseGame", stop);
    for (const hook of ["createActor", "createCombat"]) Hooks.on(hook, stop);`;
  assert.deepEqual(unlistedIn(withoutEvidence), [
    "game.combats",
    "game.user.color",
    "foundry.utils.mergeObject",
    "fields.SetField",
    "pauseGame",
    "createCombat",
  ]);
}

proveTheSearchWorks();
for (const { file, code } of SOURCES) {
  for (const name of unlistedIn(code)) {
    console.error(`${file}: ${name} has no row in ${PAGE}`);
    process.exitCode = 1;
  }
}
