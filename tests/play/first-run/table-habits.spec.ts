import { readFile } from "node:fs/promises";
import { button, openStar, roll, SAMPLE_WORLD } from "../gestures.ts";
import { expect, test } from "../table.ts";

test.use({ setup: SAMPLE_WORLD });

test("the tracker's initiative formula can be rolled", async ({ table }) => {
  const director = await table.join("Director");
  await table.dice(director, 3, 4);
  const total = "new Roll(game.system.initiative).evaluate().then(({ total }) => total)";
  expect(await director.evaluate(total)).toBe(7);
});

test("a module's helper named max leaves the harm track alone", async ({ table }) => {
  const star = await openStar(await table.join("Player 1"));
  await expect(star.locator(".amw-vitals")).toContainText("0/5");
});

test("an exported chat names who rolled what", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await openStar(player);
  await roll(table, player, "killer-one-liner", [5, 6]);
  const [file] = await Promise.all([
    director.waitForEvent("download"),
    button(director, "Export chat").click(),
  ]);
  expect(await readFile(await file.path(), "utf8")).toMatch(/Killer One Liner[^]*2d6.* = 11/);
});
