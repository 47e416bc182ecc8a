import { button, openMovie, openStar, SAMPLE_WORLD, sidebar } from "../gestures.ts";
import { expect, test } from "../table.ts";
import { canBeHit, windowOf } from "./sight.ts";

test.use({ setup: SAMPLE_WORLD });

test("the sidebar's buttons are one row, above the list of actors", async ({ table }) => {
  const player = await table.join("Player 1");
  await sidebar(player, "actors");
  const row = (await player.locator("#actors .amw-sidebar").boundingBox())!;
  const list = (await player.locator("#actors .directory-list").boundingBox())!;
  expect(row.height).toBeLessThan(40);
  expect(row.y + row.height).toBeLessThanOrEqual(list.y);
  for (const name of ["The Movie", "My star"]) expect(await canBeHit(button(player, name))).toBe(true);
});

test("the pack list has this game's folder, and not the other's", async ({ table }) => {
  const director = await table.join("Director");
  await sidebar(director, "compendium");
  await expect(director.locator("#compendium .folder-header")).toHaveText(["Action Movie World"]);
});

for (const [width, height] of [
  [1280, 640],
  [1366, 768],
  [2560, 1300],
] as const) {
  test(`windows open clear of the chat at ${width} by ${height}, and side by side if they fit`, async ({
    table,
  }) => {
    const player = await table.join("Player 1");
    await player.setViewportSize({ width, height });
    const movie = (await windowOf(await openMovie(player)).boundingBox())!;
    const star = (await windowOf(await openStar(player)).boundingBox())!;
    const chat = (await player.locator("#sidebar").boundingBox())!;
    for (const box of [movie, star]) expect(box.x + box.width).toBeLessThanOrEqual(chat.x);
    const overlap = Math.min(movie.x + movie.width, star.x + star.width) - Math.max(movie.x, star.x);
    expect(overlap <= 0).toBe(movie.width + star.width < chat.x);
  });
}

test("a window that the user has moved opens where they left it", async ({ table }) => {
  const player = await table.join("Player 1");
  const frame = windowOf(await openStar(player));
  await table.settled();
  await player.evaluate("void game.user.character.sheet.setPosition({ left: 500 })");
  await button(frame, "Close window").click();
  await openStar(player);
  expect((await frame.boundingBox())!.x).toBe(500);
});

test("a question's Yes and No are left as Foundry draws them", async ({ table }) => {
  const player = await table.join("Player 1");
  const looks = () =>
    button(player.locator("dialog"), "Yes").evaluate((element) => {
      const { display, flex, gap, height } = getComputedStyle(element);
      return { display, flex, gap, height };
    });
  await player.evaluate(`void foundry.applications.api.DialogV2.confirm({ content: "Sure?" })`);
  const foundrys = await looks();
  await button(player.locator("dialog"), "No").click();
  await button(await openStar(player), "Remove SWAT Vest").click();
  expect(await looks()).toEqual(foundrys);
});
