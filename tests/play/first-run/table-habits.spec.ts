import { readFile } from "node:fs/promises";
import { button, openMovie, openStar, roll, SAMPLE_WORLD, sidebar } from "../gestures.ts";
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

test.describe("behind a route prefix", () => {
  test.use({ routePrefix: "/vtt/table" });

  // A file that is asked for outside the prefix is a 404, which fails the test.
  test("sheets, cards, fonts and late scripts all load", async ({ table }) => {
    const director = await table.join("Director");
    await expect((await openMovie(director)).locator(".amw-box-front")).toBeVisible();
    await sidebar(director, "items");
    await button(director, "Workshop").click();
    await expect(director.locator(".amw-workshop")).toBeVisible();

    const player = await table.join("Player 1");
    await openStar(player);
    await expect(await roll(table, player, "emote", [4, 4])).toBeVisible();
    const fonts = "document.fonts.ready.then((all) => [...all].map(({ status }) => status))";
    // The box, on the Director's page, is all that uses the heaviest font.
    expect(await player.evaluate<string[]>(fonts)).not.toContain("error");
    expect(new Set(await director.evaluate<string[]>(fonts))).toEqual(new Set(["loaded"]));
  });
});
