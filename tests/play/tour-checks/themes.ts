import type { Page } from "@playwright/test";
import { faintText, paletteOf } from "../inspect.ts";
import { expect } from "../table.ts";
import type { Stop } from "../tour.ts";

export const PAIRINGS = [
  ["light", "light"],
  ["light", "dark"],
  ["dark", "light"],
  ["dark", "dark"],
] as const;

export const setTheme = (page: Page, windows: string, chrome: string) =>
  page.evaluate(`standIn.setTheme("${windows}", "${chrome}")`);

export async function expectToFollowItsTheme({ name, page, root }: Stop): Promise<void> {
  // A button that has scrolled under the pointer would light up between two readings.
  await page.mouse.move(0, 0);
  const palettes = new Map<string, string>();
  for (const [windows, chrome] of PAIRINGS) {
    await setTheme(page, windows, chrome);
    const palette = await root.evaluate(paletteOf);
    if (palettes.has(windows))
      expect.soft(palette === palettes.get(windows), `${name} ignores the interface`).toBe(true);
    else expect.soft(await root.evaluate(faintText), `${name}, ${windows}`).toEqual([]);
    palettes.set(windows, palette);
  }
  const isWindow = await root.evaluate((element) => element.matches(".application"));
  expect.soft(palettes.get("light") !== palettes.get("dark"), `only windows change: ${name}`).toBe(isWindow);
  if (!isWindow) return;

  for (const [own, others] of [PAIRINGS[1], PAIRINGS[2]]) {
    await setTheme(page, others, others);
    const toggle = () =>
      root.evaluate(
        (it, names) => names.map((each) => it.classList.toggle(each)),
        ["themed", `theme-${own}`],
      );
    await toggle();
    expect.soft((await root.evaluate(paletteOf)) === palettes.get(own), `${name} alone in ${own}`).toBe(true);
    await toggle();
  }
}
