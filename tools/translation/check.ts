import path from "node:path";
import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { fitsField, wrongPlaceholders, type Words } from "../../src/engine/schema/words.ts";
import { ROOT } from "../packs/project.ts";
import { isFilled, isStale, isUnused, type Row } from "./rows.ts";

const tagsIn = (html: string): string[] => (html.match(/<[^<>]*>?/g) ?? []).toSorted();

function problemsWith(words: Words, translation: string): string[] {
  const { key, english, schema } = words;
  const problems = wrongPlaceholders(english, translation).map((placeholder) =>
    english.includes(placeholder) ? `${placeholder} is missing` : `${placeholder} is not in the English`,
  );
  if (schema && !fitsField(words, translation)) {
    const limit = v.safeParse(schema, translation).issues?.[0].requirement;
    problems.push(`has ${translation.length} characters, and the most is ${String(limit)}`);
  }
  if (key.endsWith(".html") && !isEqual(tagsIn(english), tagsIn(translation)))
    problems.push("its HTML tags differ from the English");
  return problems;
}

export const isInUse = (row: Row): boolean => isFilled(row) && !isStale(row) && !isUnused(row);

/** One line for each mistake. A stale row has none, so a change to the English never breaks a build. */
export const errorsIn = (
  folder: string,
  rows: readonly Row[],
  originals: ReadonlyMap<string, Words>,
): string[] =>
  rows.filter(isInUse).flatMap((row) => {
    const where = path.relative(ROOT, path.join(folder, row.file));
    const problems = problemsWith(originals.get(row.key) ?? row, row.translation);
    return problems.map((problem) => `${where}: ${row.key}: ${problem}`);
  });
