import path from "node:path";
import { flattenObject } from "es-toolkit";
import type { Words } from "../../src/engine/schema/words.ts";
import { readEnglishFiles } from "../packs/languages.ts";
import type { Library } from "../packs/library.ts";
import { babeleFiles } from "./babele-files.ts";

export interface Original extends Words {
  /** Where its translation is written, from the language's folder. */
  readonly file: string;
}

/** Every text that can be translated, by key: the interface's, and then the packs'. */
export function listEnglish(library: Library): Map<string, Original> {
  const all = new Map<string, Original>();
  for (const [file, strings] of readEnglishFiles())
    for (const [key, english] of Object.entries<string>(flattenObject(strings)))
      all.set(key, { key, english, file: path.basename(file) });
  babeleFiles(library, (words) => {
    const [kind] = words.key.split(".");
    const known = all.get(words.key) ?? { ...words, file: `packs/${kind}s.json` };
    if (known.english !== words.english) throw new Error(`Two texts have the key ${words.key}`);
    all.set(words.key, known);
    return words.english;
  });
  return all;
}
