// What a Director sees of a world, as plain data. A fixture stores this as the release that saved it showed it.
import type { Locator, Page } from "@playwright/test";
import { closeAll, open } from "./faults/field.ts";
import { button, sidebar } from "./gestures.ts";
import { expect, type Table } from "./table.ts";

const NUMBERS = [
  "harm.value",
  "xp",
  "improvements",
  "ticks",
  "starPower",
  "camaraderie.value",
  "wounds.value",
  "stress.value",
  "discoveries",
];

/** For each element, the words of these parts of it. */
const wordsOf = (elements: Locator, ...parts: string[]) =>
  elements.evaluateAll(
    (all, selectors) =>
      all.map((each) => selectors.map((part) => each.querySelector(part)?.textContent?.trim()).join(" | ")),
    parts,
  );

/** Each actor's public numbers, and the bonuses and holds on a player's sheet. */
export async function actorsShown(director: Page) {
  const actors = await director.evaluate<{ id: string; name: string; type: string; numbers: object }[]>(
    `game.actors.map(({ id, name, type, system }) => {
      const pairs = ${JSON.stringify(NUMBERS)}.map((path) => [path, foundry.utils.getProperty(system, path)]);
      return { id, name, type, numbers: Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) };
    })`,
  );
  const shown: Record<string, object> = {};
  for (const { id, name, type, numbers } of actors) {
    shown[name] = numbers;
    if (type !== "star" && type !== "character") continue;
    const sheet = await open(director, `game.actors.get("${id}")`);
    const bonuses = await wordsOf(sheet.locator(".amw-ongoing li:has([data-action=clearEffect])"), "b");
    const holds = await wordsOf(sheet.locator(".amw-pool"), "b", ".amw-count");
    shown[name] = { ...numbers, bonuses, holds };
  }
  return shown;
}

/** Opens the desk of the current Movie, or the Narrator's, and gives its waiting rows. */
export async function waitingRows(director: Page): Promise<Locator> {
  await closeAll(director);
  await sidebar(director, "actors");
  await button(director.locator("#actors"), /^(The Movie|Narrator.s desk)/).click();
  const desk = director.locator(".application:not(#sidebar)");
  await desk.waitFor();
  return desk.locator(".amw-waiting > li");
}

export const waitingShown = (rows: Locator) => wordsOf(rows, "b", ".amw-due", "small");

export async function applyFromTheTop(table: Table, rows: Locator): Promise<void> {
  for (let left = await rows.count(); left > 0; left -= 1) {
    await button(rows.first(), "Apply").click();
    await table.settled();
    await expect(rows).toHaveCount(left - 1);
  }
}
