import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isPlainObject, mapValues } from "es-toolkit";
import { TABLE_IDS } from "../../src/engine/schema/content.ts";
import { camaraderie, openStar, roll, SAMPLE_WORLD, valueOf } from "./gestures.ts";
import { clippedControls, wordsIn } from "./inspect.ts";
import { test as base, expect, type Table } from "./table.ts";
import { Guide, LEGS, press } from "./tour.ts";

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
const accented = (text: string) => eachWord(text, (word) => `${word.slice(0, -1)}é`);

function mapStrings(value: unknown, change: (text: string, key: string) => string, key = ""): unknown {
  if (typeof value === "string") return change(value, key);
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change, key));
  return isPlainObject(value)
    ? mapValues(value, (each, name) => mapStrings(each, change, String(name)))
    : value;
}

function translatePacks({ host }: Table): void {
  // A villain's `moves` are sentences; anywhere else they are slugs.
  const translate = (text: string, key: string) =>
    PROSE.test(key) || TABLE_IDS.includes(key) || (key === "moves" && /^[A-Z]/.test(text))
      ? accented(text)
      : text;
  for (const { documents } of host.world.packs.values())
    for (const source of documents.values()) Object.assign(source, mapStrings(source, translate));
}

const test = base.extend({
  systemDir: async ({ systemDir }, use, { outputDir }) => {
    cpSync(systemDir, outputDir, { recursive: true });
    const file = path.join(outputDir, "lang/en.json");
    writeFileSync(file, JSON.stringify(mapStrings(JSON.parse(readFileSync(file, "utf8")), lengthened)));
    await use(outputDir);
  },
});

const unaccented = (text: string): string[] =>
  (text.match(/\p{L}{2,}/gu) ?? []).filter((word) => !word.includes("é"));

for (const { name, setup, walk } of LEGS) {
  test.describe(name, () => {
    test.use({ setup });

    test("a language 40% longer leaves no English and clips no control", async ({ table }) => {
      translatePacks(table);
      const typed = new Set(unaccented(TYPED));
      await walk(
        new Guide(table, async ({ name: stop, root }) => {
          const english = unaccented(await root.evaluate(wordsIn)).filter((word) => !typed.has(word));
          expect.soft([...new Set(english)], stop).toEqual([]);
          expect.soft(await root.evaluate(clippedControls, true), stop).toEqual([]);
        }),
      );
    });
  });
}

base.describe(() => {
  // With a world of its own the setup runs at the first join, after the packs are translated.
  base.use({ setup: SAMPLE_WORLD, world: { documents: {}, packs: [] } });

  base("with every pack entry renamed, moves still find each other and their effects", async ({ table }) => {
    translatePacks(table);
    const player = await table.join("Player 1");
    const sheet = await openStar(player);
    await expect(sheet.locator("[data-move=killer-one-liner]")).toContainText(accented("Killer One Liner"));

    // Supercop names Stunts, and adds 1 to the Musclehead's +2.
    const stunt = await roll(table, player, "stunts", [3, 3], "muscles");
    await expect(stunt.locator(".amw-total")).toHaveText("9");
    await expect(stunt).toContainText(accented("Supercop"));

    const line = await roll(table, player, "killer-one-liner", [6, 6]);
    await press(line, "takeStep", " >> nth=1");
    await expect.poll(() => camaraderie(player)).toBe(1);

    await roll(table, player, "a-machine-made-of-meat", [6, 6]);
    await expect(sheet.getByRole("group", { name: accented("Rage") }).locator(".amw-count")).toHaveText("2");
    expect(await valueOf(player, "Dolph Granite", "ticks")).toBe(1);
  });
});
