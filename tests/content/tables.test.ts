import path from "node:path";
import { range, uniq } from "es-toolkit";
import { expect, test } from "vitest";
import stageNames from "../../packs/stage-names.json";
import { TABLE_IDS } from "../../src/engine/schema/content.ts";
import { readDatabase } from "../../tools/packs/database.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { DIST, ROOT } from "../../tools/packs/project.ts";

interface RollTable {
  name: string;
  formula: string;
  results?: { range: number[]; description: string }[];
}

const { scripts } = readLibrary(path.join(ROOT, "packs"));
const tablesIn = async (pack: string) =>
  ((await readDatabase(path.join(DIST, "packs", pack))) as RollTable[]).filter(({ results }) => results);
const [open, secret] = [await tablesIn("tables"), await tablesIn("director-tables")];
const linesOf = (name: string) =>
  [...open, ...secret].find((table) => table.name === name)?.results?.map(({ description }) => description);

test.for(scripts)("$name has full tables, a question for each bond, and mooks", (script) => {
  for (const id of TABLE_IDS.filter((each) => each !== "fighters" || script.hasBracket))
    expect(script[id].length, id).toBeGreaterThanOrEqual(/^(love|grief)/.test(id) ? 10 : 20);
  expect(script.bondQuestions).toHaveLength(script.relationships.length);
  expect(script.mooks.length).toBeGreaterThan(0);
  expect(script.schemes.filter((scheme) => !/^[a-z].*\.$/.test(scheme))).toEqual([]);
});

test("no entry is in two places, and every blank is one that is filled in", () => {
  const entries = [...stageNames, ...scripts.flatMap((script) => TABLE_IDS.flatMap((id) => script[id]))];
  expect(entries.filter((entry, index) => entries.indexOf(entry) !== index)).toEqual([]);
  expect(uniq(entries.flatMap((entry) => entry.match(/\{.*?\}/g) ?? [])).sort()).toEqual([
    "{hero}",
    "{lead}",
    "{villain}",
  ]);
});

test("every total of a roll table's dice has one result", () => {
  expect(open.length + secret.length).toBe(80);
  for (const { name, formula, results = [] } of [...open, ...secret]) {
    const [count, sides] = formula.split("d").map(Number);
    const ranges = results.map((result) => result.range).sort(([a], [b]) => a - b);
    expect(ranges, name).toEqual(range(count, count * sides + 1).map((total) => [total, total]));
  }
});

test("schemes and twists are only in the Director's pack", () => {
  const isSecret = ({ name }: RollTable) => /Schemes|Twists/.test(name);
  expect([open.filter(isSecret).length, secret.filter(isSecret).length]).toEqual([0, 2 * scripts.length]);
});

test("a roll table's lines read whole without a cast", () => {
  expect(linesOf("The Cop Movie: Schemes")).toContain(
    "<p>The Villain framed the Lead for killing the one honest judge in the county.</p>",
  );
  expect(linesOf("The Cop Movie: Relationships")).toContain(
    "<p>Partners on the job. Who drives, and what happened to the last car?</p>",
  );
});
