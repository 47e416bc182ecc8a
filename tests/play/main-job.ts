import { openMovie, openStar, roll, sidebar, thePoint, undo } from "./gestures.ts";
import { expect, type Table } from "./table.ts";

/** In the sample world: the Director drags in a villain, and a player takes a point that everyone sees. */
export async function playMainJob(table: Table): Promise<void> {
  const pages = [await table.join("Director"), await table.join("Player 1"), await table.join("Player 2")];
  const [director, player] = pages;
  const gauges = async () =>
    Promise.all(pages.map(async (page) => (await openMovie(page)).locator("output")));

  const movie = await openMovie(director);
  await expect(movie).toBeVisible();
  await sidebar(director, "compendium");
  await director.locator('li[data-pack="amw-first-blood.villains"]').click();
  await director.getByText("Drug Kingpin").dragTo(movie.locator(".amw-panel"));
  await expect(movie.locator(".amw-versus")).toContainText("Drug Kingpin");

  await openStar(player);
  const card = await roll(table, player, "killer-one-liner", [5, 6]);
  await expect(card).toContainText("10+");
  await thePoint(card).click();
  for (const gauge of await gauges()) await expect(gauge).toHaveText("+1");

  for (const page of pages) await table.reload(page);
  const afterReload = await gauges();
  for (const gauge of afterReload) await expect(gauge).toHaveText("+1");
  await expect(player.locator(".amw-versus")).toContainText("Drug Kingpin");

  await undo(card);
  for (const gauge of afterReload) await expect(gauge).toHaveText("0");
}
