// A translator's files hold one row for each text, with the English that it was translated from:
//
//   "AMW.Card.undo": { "english": "Undo", "translation": "Annuler" }
//
// When the English changes, the row gains `was`, the English as it used to be. It is then stale, and is not used
// until the translator has deleted that line.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { groupBy } from "es-toolkit";
import * as v from "valibot";
import { blame, SourceError } from "../packs/project.ts";
import { validate } from "../packs/source.ts";
import type { Original } from "./english.ts";

const UNUSED_FILE = "unused.json";

const fileSchema = v.record(
  v.string(),
  v.strictObject(
    { english: v.string(), was: v.optional(v.string()), translation: v.string() },
    'a row must be { "english": "…", "translation": "…" }',
  ),
);

export interface Row {
  readonly key: string;
  readonly file: string;
  readonly english: string;
  readonly was?: string | undefined;
  readonly translation: string;
}

export const isFilled = ({ translation }: Row): boolean => translation.trim() !== "";
export const isStale = (row: Row): boolean => isFilled(row) && row.was !== undefined;
export const isUnused = ({ file }: Row): boolean => file === UNUSED_FILE;

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.json$/i.test(file) && !path.basename(file).startsWith("."))
    .map((file) => file.replaceAll(path.sep, "/"))
    .sort();
}

/** The decoder drops a byte-order mark. Were it lenient, a file in another encoding would lose its accents for good. */
function readUtf8(file: string): string {
  const bytes = readFileSync(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SourceError(file, "is not UTF-8. Save it again with that encoding");
  }
}

/** Only the rows that have a translation. */
export function readRows(folder: string): Row[] {
  const rows = new Map<string, Row>();
  for (const file of filesIn(folder)) {
    const where = path.join(folder, file);
    const text = readUtf8(where);
    const parsed = blame<unknown>(where, () => JSON.parse(text));
    for (const [key, fields] of Object.entries(validate(fileSchema, parsed, where))) {
      const [row, twin] = [{ ...fields, key, file }, rows.get(key)];
      if (!isFilled(row)) continue;
      if (twin && twin.translation !== row.translation)
        throw new SourceError(where, `${key}: ${twin.file} translates this too`);
      rows.set(key, row);
    }
  }
  return [...rows.values()];
}

/** A row for each of today's texts, and after them the translations that no text needs any more. */
export function matchRows(originals: ReadonlyMap<string, Original>, written: readonly Row[]): Row[] {
  const loose = new Set(written);
  const take = (row: Row | undefined): Row | undefined => (row && loose.delete(row) ? row : undefined);
  const byKey = new Map(written.map((row) => [row.key, row]));
  const matched = new Map<string, Row | undefined>();
  // In this order, so that a translation follows its English when a list is reordered or a key is renamed.
  const passes = [
    ({ key, english }: Original) => (byKey.get(key)?.english === english ? byKey.get(key) : undefined),
    ({ english }: Original) => [...loose].find((row) => row.english === english),
    ({ key }: Original) => byKey.get(key),
  ];
  for (const find of passes)
    for (const original of originals.values())
      matched.set(original.key, matched.get(original.key) ?? take(find(original)));

  const current = [...originals.values()].map(({ key, file, english }): Row => {
    const row = matched.get(key);
    const source = row?.was ?? row?.english;
    const was = source === english ? undefined : source;
    return { key, file, english, was, translation: row?.translation ?? "" };
  });
  const taken = new Set(originals.keys());
  const unused = [...loose].map((row) => {
    let { key } = row;
    // Another text may have its key by now.
    while (taken.has(key)) key += "~";
    taken.add(key);
    return { ...row, key, file: UNUSED_FILE };
  });
  return [...current, ...unused];
}

export function writeRows(folder: string, rows: readonly Row[]): void {
  const byFile = groupBy(rows, ({ file }) => file);
  const before = filesIn(folder);
  for (const [file, held] of Object.entries(byFile)) {
    const fields = held.map(({ key, english, was, translation }) => [key, { english, was, translation }]);
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), `${JSON.stringify(Object.fromEntries(fields), null, 2)}\n`);
  }
  // Their translations are in the files above. Where letter case is ignored, one may be such a file itself.
  for (const file of before) if (!Object.hasOwn(byFile, file.toLowerCase())) rmSync(path.join(folder, file));
}
