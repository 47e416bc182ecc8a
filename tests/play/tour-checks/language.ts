import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { memoize } from "es-toolkit";
import { SAMPLE_WORLD } from "../gestures.ts";
import { wordsIn } from "../inspect.ts";
import { test as base, expect } from "../table.ts";
import type { Stop } from "../tour.ts";

/** Users' and typed names, the slots of a table's entries, and the conjunctions that the browser supplies for the test language. */
const TYPED = `Director Player Chong Frank yml lead hero villain et ou ${readFileSync(SAMPLE_WORLD, "utf8")
  .match(/"[A-Z][^"]*"/g)!
  .join(" ")}`;

/** Made once in each worker. */
export const translatedCopyOf = memoize((systemDir: string): string => {
  const { project, workerIndex } = base.info();
  const folder = path.join(project.outputDir, `translated-${workerIndex}`);
  const [source, copy] = [path.join(folder, "lang"), path.join(folder, "system")];
  cpSync(systemDir, copy, { recursive: true });
  execFileSync(process.execPath, ["--import", "tsx", "tests/test-language/main.ts", source, copy]);
  return copy;
});

/** Its tables play in the test language, with the packs translated as they are read. */
export const inLongerLanguage = base.extend({
  systemDir: ({ systemDir }, use) => use(translatedCopyOf(systemDir)),
  profile: "translated",
});

export const unaccented = (text: string): string[] => [
  ...new Set((text.match(/\p{L}{2,}/gu) ?? []).filter((word) => !/é/i.test(word))),
];

const typed = new Set(unaccented(TYPED));

export async function expectNoEnglish({ name, root }: Stop): Promise<void> {
  const english = unaccented(await root.evaluate(wordsIn)).filter((word) => !typed.has(word));
  expect.soft(english, name).toEqual([]);
}
