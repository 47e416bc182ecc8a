import { A, act, B, click, expect, join, MOVIE, open, run, test, VILLAIN } from "../../play/faults/field.ts";
import { endMenu } from "../../play/folds.ts";
import { button, cards } from "../../play/gestures.ts";
import { type } from "../../play/studio.ts";

async function rolls(table, page, actor: string, slug: string) {
  await table.dice(page, 6, 6);
  await act(table, page, `await game.system.api.roll(${actor}, "${slug}")`);
  return cards(page).last();
}

const says = (table, page, words: string, more = "") =>
  act(table, page, `await ChatMessage.implementation.create({ content: ${JSON.stringify(words)}, ${more} })`);

const keepButtons = (page) => button(page.locator("#chat"), "Keep for the story");

test("the table adds to the story, the Director corrects it, and the wrap fixes its words", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  const emote = await rolls(table, player, A, "emote");
  await type(emote.getByLabel("Which emotion?"), "<i>rage</i>");
  await table.settled();
  await says(table, player, "Nice &lt;b&gt; tie");
  await says(table, player, "A secret", "whisper: [game.user.id]");
  await act(table, director, `await game.system.api.cut("EXT. DOCKS, NIGHT")`);
  await rolls(table, player, A, "stunts");

  await expect(keepButtons(player)).toHaveCount(1);
  for (const page of [player, director]) await click(table, keepButtons(page));
  const seen = (await open(player, MOVIE, "screenplay")).locator(".amw-scene");
  await expect(seen.first().locator(".amw-scene-action")).toContainText(/Kingpin.*Hammer .*<i>rage<\/i>/);
  await expect(seen.first().locator(".amw-quote span")).toHaveText(["Nice <b> tie Sgt. Rex Hammer"]);
  await seen.first().getByText("Add a line").click();
  await seen.first().getByLabel("A line to add to Scene 1").fill("the piano falls");
  await click(table, button(seen.first(), "Add"));
  await expect(seen.first()).toContainText("the piano falls");
  await expect(seen.getByLabel("What happened")).toHaveCount(0);

  const movie = await open(director, MOVIE, "screenplay");
  const last = movie.locator(".amw-scene").last();
  const action = seen.last().locator(".amw-scene-action");
  const own = await action.textContent();
  await last.getByText("Correct this scene").click();
  await click(table, button(last, /^Remove “Hammer/));
  await expect(action).toHaveCount(0);
  await click(table, button(last, "Restore"));
  await expect(action).toHaveText(own!);
  await type(last.getByLabel("What happened"), "Hammer jumps the canal.");
  await expect(action).toHaveText("Hammer jumps the canal.");

  await open(director, MOVIE, "desk");
  await (await endMenu(movie)).locator("[data-action=openWrap]").click();
  await click(table, movie.locator("[data-action=confirmWrap]"));
  const { recap, blurb } = await run<{ recap: string[]; blurb: string }>(
    player,
    `return ${MOVIE}.system.log.closing`,
  );
  expect(recap.join(" ")).toMatch(/Kingpin.*The piano falls\. Hammer jumps the canal\..*Kingpin lives/);
  expect(blurb).toMatch(/Kingpin.*Hammer/);
  expect(blurb).not.toContain("DOCKS");
  const words = async () => {
    const sheet = await open(player, MOVIE, "screenplay");
    return sheet.locator(".amw-story p, .amw-scene-action").allTextContents();
  };
  const wrapped = await words();
  expect(wrapped).toEqual([...recap, expect.stringContaining("rage"), "Hammer jumps the canal."]);
  await act(table, director, `await ${VILLAIN}.delete(); await ${A}.delete()`);
  expect(await words()).toEqual(wrapped);
});

test("the Director plays the recap on every screen with one write, and a reload does not play it again", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 2);
  await rolls(table, player, B, "stunts");
  await expect(button(await open(player, MOVIE, "screenplay"), "Play it to everyone")).toHaveCount(0);
  const movie = await open(director, MOVIE, "screenplay");
  await movie.getByText("The recap").click();
  const paragraphs = await movie.locator(".amw-story p").allTextContents();
  const writes = table.host.scheduler.writes.length;
  await click(table, button(movie, "Play it to everyone"));
  expect(table.host.scheduler.writes).toHaveLength(writes + 1);
  expect(paragraphs).toHaveLength(3);
  for (const page of [director, player]) {
    await expect(page.locator(".amw-title-card")).toContainText("Previously…");
    await expect(page.locator(".amw-title-prose")).toHaveText(paragraphs[0]!);
  }
  await table.reload(player);
  await expect(player.locator(".amw-title-card")).toHaveCount(0);
});

test.describe("in The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("a player keeps a line from the chat, and it outlives their character once the story ends", async ({
    table,
  }) => {
    const [narrator, player] = await join(table, 0, 1);
    await rolls(table, player, A, "persuade-npc");
    await says(table, player, "Let me in");
    await click(table, keepButtons(player));
    await narrator.locator("#sidebar-tabs [data-tab=actors]").click();
    await button(narrator.locator("#actors"), /desk/i).click();
    const desk = narrator.locator("#amw-narrator-desk");
    await button(desk, "Scenes and notes").click();
    const told = /Ada .*Mara.*Present: Ada, Ben.*Mara.*Let me in/s;
    await expect(desk.locator(".amw-scene")).toContainText(told);
    await click(table, button(desk, "End the story"));
    await act(table, narrator, `await ${A}.delete()`);
    await desk.getByText("Story 1").click();
    await expect(desk.locator(".amw-fold .amw-scene")).toContainText(told);
  });
});
