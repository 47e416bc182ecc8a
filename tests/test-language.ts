// A made-up language, put through the same steps as a translator's. Every word gains accents, so one without any
// was never translated.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { once } from "es-toolkit";
import { readLibrary } from "../tools/packs/library.ts";
import { installTranslations } from "../tools/translation/install.ts";
import { updateLanguage } from "../tools/translation/update.ts";

/** XA is the region that is set aside for such languages. The browser supplies French for lists and dates. */
export const TEST_LANGUAGE = "fr-XA";

const GROWTH = 0.4;

export const stockLibrary = once(() => readLibrary("packs"));

/** Each word is at least 40% longer. Placeholders, tags and entities stay. */
export const lengthened = (text: string): string =>
  text.replaceAll(/{\w+}|<\/?\w[^>]*>|&\w+;|[a-z]+/gi, (word) =>
    /^[a-z]/i.test(word) ? word + "é".repeat(Math.ceil(word.length * GROWTH)) : word,
  );

/** Writes the skeleton under `source`, fills it in, and adds the language to the build in `dist`. */
export function addTestLanguage(source: string, dist: string): void {
  updateLanguage(source, TEST_LANGUAGE, stockLibrary());
  const folder = path.join(source, TEST_LANGUAGE);
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".json")) continue;
    const rows: Record<string, any> = JSON.parse(readFileSync(path.join(folder, name), "utf8"));
    for (const row of Object.values(rows)) row.translation = lengthened(row.english);
    writeFileSync(path.join(folder, name), JSON.stringify(rows));
  }
  installTranslations(source, stockLibrary(), dist);
}
