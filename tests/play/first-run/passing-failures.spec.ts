import { button, cards, openMovie, openStar, roll, SAMPLE_WORLD, sidebar } from "../gestures.ts";
import { lastToast } from "../studio.ts";
import { expect, test } from "../table.ts";

test.use({ setup: SAMPLE_WORLD });

test("a template that could not be read is read on the next try", async ({ table }) => {
  table.expectFault(/503|Missing file/);
  const player = await table.join("Player 1");
  await player.route("**/track.hbs", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await openStar(player);
  await table.settled();
  await expect(await openStar(player)).toBeVisible();
  await expect(await roll(table, player, "emote", [4, 4])).toBeVisible();
});

test("a pack that could not be read is read on the next try", async ({ table }) => {
  table.expectFault(/The pack is out of reach/);
  const director = await table.join("Director");
  await director.evaluate(`for (const pack of game.packs)
    pack.getDocuments = async () => { throw new Error("The pack is out of reach"); }`);
  await sidebar(director, "actors");
  await button(director, "The Movie").click();
  await table.settled();
  await director.evaluate(`for (const pack of game.packs) delete pack.getDocuments`);
  await (await openMovie(director)).locator("[data-slug=inflict-harm]").first().click();
  await expect(cards(director)).toHaveCount(1);
});

test("a script that an update has removed asks for a reload", async ({ table }) => {
  table.expectFault(/404|dynamically imported module/);
  const director = await table.join("Director");
  await director.route("**/chunks/*.js", (route) => route.fulfill({ status: 404 }));
  await sidebar(director, "items");
  await button(director, "Workshop").click();
  await expect(lastToast(director)).toContainText(/reload the page/i);
});
