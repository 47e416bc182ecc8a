import path from "node:path";
import { groupBy } from "es-toolkit";
import type { Library } from "../packs/library.ts";
import { ROOT, SourceError } from "../packs/project.ts";
import { errorsIn, isInUse } from "./check.ts";
import { listEnglish } from "./english.ts";
import { languageFolders } from "./install.ts";
import { isFilled, isStale, isUnused, matchRows, readRows, writeRows } from "./rows.ts";

/** A folder that exists keeps its spelling, since Foundry's codes are not all in the standard form. */
function folderFor(source: string, typed: string): string {
  const code = typed.trim().replaceAll("_", "-").toLowerCase();
  if (code === "en") throw new SourceError(path.join(source, code), "is the English itself");
  if (!/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/.test(code))
    throw new SourceError(source, `"${typed}" is not a language code, such as fr or pt-BR`);
  const existing = languageFolders(source).find((folder) => path.basename(folder).toLowerCase() === code);
  return existing ?? path.join(source, Intl.getCanonicalLocales(code).join());
}

export interface Report {
  readonly lines: readonly string[];
  readonly errors: readonly string[];
}

/** Writes a language's skeleton, or brings its files up to date with the English. No translation is ever dropped. */
export function updateLanguage(source: string, code: string, library: Library): Report {
  const folder = folderFor(source, code);
  const originals = listEnglish(library);
  const rows = matchRows(originals, readRows(folder));
  writeRows(folder, rows);

  const current = rows.filter((row) => !isUnused(row));
  const missing = groupBy(
    current.filter((row) => !isFilled(row)),
    ({ file }) => file,
  );
  const lines = [
    ...Object.entries(missing).map(([file, { length }]) => `Missing  ${file}: ${length}`),
    ...current.filter(isStale).map(({ file, key }) => `Stale    ${file}: ${key}`),
    ...rows.filter(isUnused).map(({ file, key }) => `Unused   ${file}: ${key}`),
    `${path.relative(ROOT, folder)}: ${current.filter(isInUse).length} of ${current.length} texts are translated.`,
  ];
  return { lines, errors: errorsIn(folder, rows, originals) };
}
