import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPlainObject, mapValues, upperFirst } from "es-toolkit";
import type { Translate } from "../../src/engine/schema/words.ts";
import { englishStrings } from "../packs/languages.ts";
import type { Library } from "../packs/library.ts";
import { blame, listFolder, SourceError } from "../packs/project.ts";
import { babeleFiles } from "./babele-files.ts";
import { errorsIn, isInUse } from "./check.ts";
import { listEnglish } from "./english.ts";
import { matchRows, readRows } from "./rows.ts";
import { stockWords } from "./stock-words.ts";

export const languageFolders = (source: string): string[] =>
  listFolder(source).filter((entry) => statSync(entry).isDirectory() && path.basename(entry) !== "en");

function withStrings(value: unknown, translate: Translate, keys: readonly string[]): unknown {
  return isPlainObject(value)
    ? mapValues(value, (inner, key) => withStrings(inner, translate, [...keys, String(key)]))
    : translate({ key: keys.join("."), english: String(value) });
}

function writeJson(file: string, value: unknown): void {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(value));
}

/** Adds one language to a build. What is missing or stale is filled in with the English. */
function installLanguage(folder: string, library: Library, dist: string): void {
  const lang = path.basename(folder);
  const name = blame(folder, () => new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang);
  const originals = listEnglish(library);
  const rows = matchRows(originals, readRows(folder));
  const errors = errorsIn(folder, rows, originals);
  if (errors.length > 0) throw new SourceError(folder, `has mistakes\n${errors.join("\n")}`);

  const translations = new Map(rows.filter(isInUse).map(({ key, translation }) => [key, translation]));
  const translate: Translate = ({ key, english }) => translations.get(key) ?? english;
  const strings = mapValues(englishStrings(), (inner, root) => withStrings(inner, translate, [root]));
  writeJson(path.join(dist, "lang", `${lang}.json`), {
    ...strings,
    AMW_STOCK: stockWords(library, translate),
  });
  for (const [file, contents] of Object.entries(babeleFiles(library, translate)))
    writeJson(path.join(dist, "babele", lang, file), contents);

  const manifestFile = path.join(dist, "system.json");
  const manifest = JSON.parse(readFileSync(manifestFile, "utf8"));
  manifest.languages.push({ lang, name: upperFirst(name), path: `lang/${lang}.json` });
  writeFileSync(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Every folder of `source` but `en` is a translation. */
export function installTranslations(source: string, library: Library, dist: string): void {
  rmSync(path.join(dist, "babele"), { recursive: true, force: true });
  for (const folder of languageFolders(source)) installLanguage(folder, library, dist);
}
