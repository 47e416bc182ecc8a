import { sidebar } from "./gestures.ts";
import { faintText, restyledHost } from "./inspect.ts";
import { expect, test } from "./table.ts";
import { PAIRINGS, setTheme } from "./tour-checks/themes.ts";

test("D20: pack journals are legible, and Foundry's own windows are unchanged", async ({ table }) => {
  const director = await table.join("Director");
  await sidebar(director, "compendium");
  await director.locator('li[data-pack="amw-first-blood.villains"]').click();
  await sidebar(director, "actors");
  for (const pack of ["rules", "real-thing-rules"]) {
    const id = await director.evaluate<string>(`game.packs.get("amw-first-blood.${pack}").getDocuments()
      .then(async ([{ sheet }]) => (await sheet.render(true), sheet.id))`);
    const journal = director.locator(`[id="${id}"]`);
    await expect(journal).toContainText("10+");
    for (const [windows, chrome] of PAIRINGS) {
      await setTheme(director, windows, chrome);
      expect(await journal.evaluate(faintText)).toEqual([]);
    }
  }
  await expect(director.locator("#amw-start")).toBeVisible();
  for (const theme of ["light", "dark"]) {
    await setTheme(director, theme, theme);
    expect(await director.locator("body").evaluate(restyledHost)).toEqual([]);
  }
});
