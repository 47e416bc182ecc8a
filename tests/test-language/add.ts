import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Library } from "../../tools/packs/library.ts";
import { installTranslations } from "../../tools/translation/install.ts";
import { updateLanguage } from "../../tools/translation/update.ts";
import { lengthened, TEST_LANGUAGE } from "./words.ts";

/** Writes the skeleton under `source`, fills it in as a translator would, and adds the language to the build in `dist`. */
export function addTestLanguage(source: string, library: Library, dist: string): void {
  updateLanguage(source, TEST_LANGUAGE, library);
  const folder = path.join(source, TEST_LANGUAGE);
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".json")) continue;
    const rows: Record<string, any> = JSON.parse(readFileSync(path.join(folder, name), "utf8"));
    for (const row of Object.values(rows)) row.translation = lengthened(row.english);
    writeFileSync(path.join(folder, name), JSON.stringify(rows));
  }
  installTranslations(source, library, dist);
}
