import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPlainObject, mapValues } from "es-toolkit";
import { TABLE_IDS } from "../../../src/engine/schema/content.ts";
import { SAMPLE_WORLD } from "../gestures.ts";
import { wordsIn } from "../inspect.ts";
import { test as base, expect, type Table } from "../table.ts";
import type { Stop } from "../tour.ts";

const GROWTH = 0.4;
const PROSE = /^(name|text|label|ask|impulse|relationships|bondQuestions|ideas|titleStarts|titleEnds)$/;

/** Users' and typed names, the slots of a table's entries, and the conjunctions that the browser supplies for the host's language. */
const TYPED = `Director Player Chong Frank yml lead hero villain and or ${readFileSync(SAMPLE_WORLD, "utf8")
  .match(/"[A-Z][^"]*"/g)!
  .join(" ")}`;

/** Every word gains an accent, so any word without one was never translated. Placeholders stay. */
const eachWord = (text: string, change: (word: string) => string) =>
  text.replaceAll(/{\w+}|[a-z]+/gi, (word) => (word.startsWith("{") ? word : change(word)));
const lengthened = (text: string) =>
  eachWord(text, (word) => word + "é".repeat(Math.ceil(word.length * GROWTH)));
export const accented = (text: string) => eachWord(text, (word) => `${word.slice(0, -1)}é`);

function mapStrings(value: unknown, change: (text: string, key: string) => string, key = ""): unknown {
  if (typeof value === "string") return change(value, key);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change, key));
  return isPlainObject(value)
    ? mapValues(value, (each, name) => mapStrings(each, change, String(name)))
    : value;
}

export function translatePacks({ host }: Table): void {
  // A villain's `moves` are sentences; anywhere else they are slugs.
  const translate = (text: string, key: string) =>
    PROSE.test(key) || TABLE_IDS.includes(key) || (key === "moves" && /^[A-Z]/.test(text))
      ? accented(text)
      : text;
  for (const { documents } of host.world.packs.values())
    for (const source of documents.values()) Object.assign(source, mapStrings(source, translate));
}

/** Its tables load a copy of the system whose every word is longer. */
export const inLongerLanguage = base.extend({
  systemDir: async ({ systemDir }, use, { outputDir }) => {
    cpSync(systemDir, outputDir, { recursive: true });
    const file = path.join(outputDir, "lang/en.json");
    writeFileSync(file, JSON.stringify(mapStrings(JSON.parse(readFileSync(file, "utf8")), lengthened)));
    await use(outputDir);
  },
});

const unaccented = (text: string): string[] =>
  (text.match(/\p{L}{2,}/gu) ?? []).filter((word) => !word.includes("é"));

const typed = new Set(unaccented(TYPED));

export async function expectNoEnglish({ name, root }: Stop): Promise<void> {
  const english = unaccented(await root.evaluate(wordsIn)).filter((word) => !typed.has(word));
  expect.soft([...new Set(english)], name).toEqual([]);
}
