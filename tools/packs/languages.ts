import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPlainObject } from "es-toolkit";
import { blame, freshFolder, listFolder, ROOT, SourceError } from "./project.ts";

type Strings = Record<string, unknown>;

function addStrings(merged: Strings, added: Strings, file: string, prefix = ""): void {
  for (const [key, value] of Object.entries(added)) {
    const present = merged[key];
    if (!Object.hasOwn(merged, key)) merged[key] = value;
    else if (isPlainObject(present) && isPlainObject(value))
      addStrings(present, value, file, `${prefix}${key}.`);
    else throw new SourceError(file, `${prefix}${key}: another file of this language has the same key`);
  }
}

/** Each file of `lang/en`, with its strings. */
export function readEnglishFiles(): [file: string, strings: Strings][] {
  const files = listFolder(path.join(ROOT, "lang", "en")).filter((entry) => entry.endsWith(".json"));
  return files.map((file) => {
    const strings = blame<unknown>(file, () => JSON.parse(readFileSync(file, "utf8")));
    if (!isPlainObject(strings)) throw new SourceError(file, "must hold one object of strings");
    return [file, strings];
  });
}

export function englishStrings(): Strings {
  const merged: Strings = {};
  for (const [file, strings] of readEnglishFiles()) addStrings(merged, strings, file);
  return merged;
}

/** Merges `lang/en/*.json` into the one file that the manifest names. */
export function writeEnglish(dist: string): void {
  writeFileSync(path.join(freshFolder(dist, "lang"), "en.json"), JSON.stringify(englishStrings()));
}
