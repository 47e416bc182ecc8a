import {
  button,
  camaraderie,
  cards,
  openMovie,
  openStar,
  roll,
  SAMPLE_WORLD,
  thePoint,
} from "../gestures.ts";
import { openSheet } from "../studio.ts";
import { expect, test } from "../table.ts";

test.use({ setup: SAMPLE_WORLD });

test("Space after a mouse click neither repeats nor undoes it", async ({ table }) => {
  const player = await table.join("Player 1");
  const pressSpace = async () => {
    await table.settled();
    table.host.scheduler.clearLog();
    await player.keyboard.press("Space");
    await table.settled();
    expect.soft(table.host.scheduler.writes).toEqual([]);
  };
  const star = await openStar(player);
  const card = await roll(table, player, "killer-one-liner", [5, 6]);
  await pressSpace();
  await thePoint(card).click();
  await pressSpace();
  expect(await camaraderie(player)).toBe(1);
  await expect(cards(player)).toHaveCount(1);

  await star.locator("[data-slug=violence] summary").click();
  await pressSpace();
  await expect(star.locator("[data-slug=violence] details")).toHaveAttribute("open");

  await button(star, "Remove SWAT Vest").click();
  await button(player.locator("dialog"), "No").click();
  await pressSpace();
  await expect(player.locator("dialog")).toHaveCount(0);
});

test("Space does not untick a box that was ticked by its label", async ({ table }) => {
  const director = await table.join("Director");
  await director.evaluate(`Actor.implementation.create({ type: "npc", name: "Neighbor" }).then(() => null)`);
  const label = (await openSheet(director, "Neighbor")).locator("label:has([data-field='system.present'])");
  const before = await label.isChecked();
  await label.click({ position: { x: 40, y: 10 } });
  await table.settled();
  await director.keyboard.press("Space");
  await table.settled();
  expect(await label.isChecked()).toBe(!before);
});

test("the Director's pause key works after a click in the Movie", async ({ table }) => {
  const director = await table.join("Director");
  await button(await openMovie(director), "Cut!").click();
  await table.settled();
  await director.keyboard.press("Space");
  await expect(director.getByText("Game paused")).toBeVisible();
});
