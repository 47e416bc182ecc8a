import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { escapeRegExp, flattenObject } from "es-toolkit";
import { expect, test } from "vitest";
import * as words from "../../src/engine/schema/constants.ts";

const textsIn = (folder: string, ending: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => ending.test(file))
    .map((file) => readFileSync(path.join(folder, file), "utf8"));

const KEYS = textsIn("lang/en", /\.json$/).flatMap((text) => Object.keys(flattenObject(JSON.parse(text))));
const CODE = [...textsIn("src", /\.ts$/), ...textsIn("templates", /\.hbs$/)]
  .join("\n")
  .replaceAll(/\/\*\*.*?\*\//gs, "");

/** Whole keys, and the literal beginnings of keys that are put together at run time. */
function namedIn(code: string): { whole: string[]; families: string[] } {
  const found = [...code.matchAll(/["`]((?:AMW|REAL_THING|TYPES)\.[\w.-]+)(\$\{)?/g)];
  const isFamily = ([, key, slot]: RegExpExecArray) => Boolean(slot) || key.endsWith(".");
  return {
    whole: found.filter((each) => !isFamily(each)).map(([, key]) => key),
    families: found.filter(isFamily).map(([, key]) => key),
  };
}

function missing(keys: string[], code: string): string[] {
  const { whole, families } = namedIn(code);
  return [
    ...whole.filter((key) => !keys.includes(key)),
    ...families.filter((prefix) => !keys.some((key) => key.startsWith(prefix))),
  ];
}

/** A member of a family counts as used only if the code also spells out each of its remaining parts. */
function unused(keys: string[], code: string): string[] {
  const { whole, families } = namedIn(code);
  const isSpelt = (part: string) =>
    new RegExp(`["'.]${escapeRegExp(part)}["'\`]|\\b${escapeRegExp(part)}[:,(]`).test(code);
  const isUsed = (key: string): boolean =>
    whole.includes(key) ||
    families.some((prefix) => key.startsWith(prefix) && key.slice(prefix.length).split(".").every(isSpelt));
  const overrides = (key: string, twin = key.replace(/^REAL_THING/, "AMW")) =>
    keys.includes(twin) && isUsed(twin);
  // Foundry itself reads the names of types.
  return keys.filter((key) => !key.startsWith("TYPES.") && !isUsed(key) && !overrides(key));
}

test("every key that the code names is in English", () => {
  expect(missing(KEYS, CODE)).toEqual([]);
});

test("every English string is used", () => {
  expect(unused(KEYS, CODE)).toEqual([]);
});

test("every word of the vocabulary, and every document type, has a name", () => {
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const wanted = [
    ...words.ROLL_STATS.map((stat) => `AMW.Stat.${stat}`),
    ...words.COUNTERS.map((counter) => `AMW.Counter.${counter}`),
    ...words.STATUSES.map((status) => `AMW.Status.${status}`),
    ...words.QUALITIES.flatMap((quality) => [`AMW.Quality.${quality}.name`, `AMW.Quality.${quality}.tip`]),
    ...words.TIERS.flatMap((tier) => [`AMW.Tier.${tier}`, `AMW.Verdict.${tier}`]),
    ...words.DURATIONS.flatMap((span) => [`AMW.Lasts.${span}`, `AMW.OncePer.${span}`, `AMW.Why.${span}`]),
    ...Object.entries<object>(documentTypes).flatMap(([kind, types]) =>
      Object.keys(types).map((type) => `TYPES.${kind}.${type}`),
    ),
  ];
  expect(wanted.filter((key) => !KEYS.includes(key))).toEqual([]);
});

test("the checks notice a lost key, a stray key and a stray member of a family", () => {
  const strays = ["AMW.Card.stray", "AMW.Stat.charisma", "REAL_THING.Card.stray"];
  expect(unused([...KEYS, ...strays], CODE)).toEqual(expect.arrayContaining(strays));
  const fewer = KEYS.filter((key) => key !== "AMW.Card.undo" && !key.startsWith("AMW.Act."));
  expect(missing(fewer, CODE)).toEqual(expect.arrayContaining(["AMW.Card.undo", "AMW.Act."]));
});
