import { button } from "../../play/gestures.ts";
import { expect, test } from "../../play/table.ts";

test("the Narrator's desk keeps scenes and notes, and the next session opens with the story so far", async ({
  table,
}) => {
  const narrator = await table.join("Director");
  await narrator.locator("#amw-start [data-game=real-thing]").click();
  await narrator.locator("#amw-start [data-action=start]").click();
  const desk = narrator.locator("#amw-narrator-desk");
  await expect(desk).toBeVisible();
  await narrator.evaluate(`Actor.implementation.createDocuments([
    { type: "npc", name: "The night nurse", system: { present: true } },
    { type: "npc", name: "The man outside" },
    { type: "npc", name: "The porter" },
  ])`);
  await narrator.evaluate(`game.system.api.cut("The ward, after midnight")`);
  await button(desk, "Add an NPC").click();
  await narrator
    .locator(".application:has([data-field='system.present'])")
    .getByLabel("Close window")
    .click();
  const porter = desk.getByRole("listitem").filter({ hasText: "The porter" }).getByRole("checkbox");
  await porter.check();
  await table.settled();
  // Someone who leaves before any move was never there.
  await narrator.evaluate(
    `game.system.api.roll(game.actors.find(({ type }) => type === "character"), "rest")`,
  );
  await porter.uncheck();
  await table.settled();
  await button(desk, "Scenes and notes").click();
  await desk.getByLabel("Private notes").fill("She never worked here");
  await desk.getByLabel("Where we left off").fill("The lift is coming up");
  await button(desk, "End the session").click();
  await table.settled();

  const player = await table.join("Player 1");
  const recap = player.getByRole("complementary", { name: "The story so far" });
  await expect(recap).toContainText(/ rest.*The lift is coming up/s);
  await expect(desk.locator(".amw-scene").filter({ hasText: " rest" })).toContainText(
    /Present: .+, The night nurse, and The porter\./,
  );
  expect(await player.content()).not.toMatch(/never worked here|The man outside/);
  await table.reload(player);
  await expect(recap).toHaveCount(0);

  await button(desk, "End the story").click();
  await expect(desk.locator(".amw-scene-now")).toHaveText("Scene 1");
  await desk.getByText("Story 1").click();
  await expect(desk.getByText("The ward, after midnight")).toBeVisible();
  await expect(desk.getByLabel("Private notes")).toHaveValue("She never worked here");
});

test("the end of a scene can be undone while earlier scenes of the story are final", async ({ table }) => {
  const narrator = await table.join("Director");
  await narrator.locator("#amw-start [data-game=real-thing]").click();
  await narrator.locator("#amw-start [data-action=start]").click();
  const desk = narrator.locator("#amw-narrator-desk");
  await expect(desk).toBeVisible();
  await narrator.evaluate(`game.system.api.roll(game.actors.contents[0], "rest")`);
  for (const line of ["The ward", "The roof"]) await narrator.evaluate(`game.system.api.cut("${line}")`);
  await button(desk, "Scenes and notes").click();
  await expect(desk.locator(".amw-scene-now")).toContainText("Scene 3");
  await desk.locator("[data-action=undoEnd]").click();
  await expect(desk.locator(".amw-scene-now")).toContainText("Scene 2");
});
