// Foundry's own interface: drawn after `ready`, with a chat box that floats, and a canvas over the page.
import type { Locator } from "@playwright/test";
import { button, SAMPLE_WORLD, sidebar, stripOn, toggleTray } from "../gestures.ts";
import { expect, test } from "../table.ts";

const boxOf = async (locator: Locator) => {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { left: x, right: x + width, top: y, bottom: y + height };
};

test("an empty world opens on the welcome scene, until another scene is made active", async ({ table }) => {
  const director = await table.join("Director");
  expect(await director.evaluate("game.scenes.active.id")).toBe("NUEDEFAULTSCENE0");
  await expect(director.locator("#board")).toBeVisible();
  await director.evaluate(`Scene.create({ name: "Docks", active: true }).then(() => null)`);
  expect(await director.evaluate("game.scenes.filter((s) => s.active).map((s) => s.name)")).toEqual([
    "Docks",
  ]);
});

test.describe("in a world that is being played", () => {
  test.use({ setup: SAMPLE_WORLD });

  test("the chat opens, and the strip keeps off controls that are drawn late or float", async ({ table }) => {
    const player = await table.join("Player 1");
    await expect(player.locator("#chat .chat-scroll")).toBeVisible();
    await toggleTray(table, player);
    const strip = () => boxOf(stripOn(player));

    await player.addStyleTag({ content: "#hotbar { height: 120px }" });
    const hotbar = await boxOf(player.locator("#hotbar"));
    await expect.poll(async () => (await strip()).bottom).toBeLessThanOrEqual(hotbar.top);

    const atFirst = await strip();
    const chatBox = player.locator("#chat-notifications #chat-message");
    for (const leaveTheChat of [
      () => sidebar(player, "actors"),
      () => button(player, "Open or close the sidebar").click(),
    ]) {
      await leaveTheChat();
      await expect.poll(async () => (await boxOf(chatBox)).left - (await strip()).right).toBeGreaterThan(0);
    }
    await sidebar(player, "chat");
    await expect.poll(strip).toEqual(atFirst);
  });
});
