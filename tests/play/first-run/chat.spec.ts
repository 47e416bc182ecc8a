import type { Page } from "@playwright/test";
import { button, cards, doneMarks, openStar, roll, SAMPLE_WORLD, sidebar, thePoint } from "../gestures.ts";
import { expect, test } from "../table.ts";
import { canBeHit } from "./sight.ts";

test.use({ setup: SAMPLE_WORLD });

const log = (page: Page) => page.locator("#chat .chat-scroll");
const belowTheFold = (page: Page) =>
  log(page).evaluate(({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight);
const toggleSidebar = (page: Page) => button(page, "Open or close the sidebar").click();

test("the chat is open on arrival, and a player's own card brings it back", async ({ table }) => {
  const [player, other] = [await table.join("Player 1"), await table.join("Player 2")];
  await expect(log(player)).toBeVisible();
  for (const page of [player, other]) await sidebar(page, "actors");
  await button(player, "My star").click();
  expect(await canBeHit(thePoint(await roll(table, player, "killer-one-liner", [5, 6])))).toBe(true);

  await toggleSidebar(player);
  expect(await canBeHit(thePoint(await roll(table, player, "killer-one-liner", [5, 6])))).toBe(true);
  await expect(other.locator("#actors"), "someone else's roll moves nothing").toBeVisible();
});

test("a user who turns that off keeps their sidebar as it is", async ({ table }) => {
  const player = await table.join("Player 1");
  await sidebar(player, "settings");
  await player.getByLabel("Bring up the chat").uncheck();
  await table.reload(player);
  await expect(log(player)).toBeHidden();
  await player.evaluate(`game.system.api.roll(game.user.character.uuid, "emote").then(() => null)`);
  await expect(player.locator("#chat-notifications .amw-card")).toBeVisible();
  await expect(log(player)).toBeHidden();
});

test("the log follows a card that grows, unless its reader has scrolled back", async ({ table }) => {
  const [director, player] = [await table.join("Director"), await table.join("Player 1")];
  await sidebar(director, "chat");
  await openStar(player);
  for (const slug of ["killer-one-liner", "stunts", "emote"]) await roll(table, player, slug, [4, 4]);
  // The write that follows a roll is held, so that the card is drawn first and grows when it lands.
  table.host.scheduler.hold({ type: "Actor" });
  await roll(table, player, "violence", [6, 5], "muscles");
  table.host.scheduler.release();
  await table.settled();
  for (const page of [director, player]) expect(await belowTheFold(page)).toBeLessThan(2);

  await log(director).evaluate((element) => element.scrollTo(0, 0));
  await log(player).evaluate((element) => element.scrollTo(0, 0));
  const card = await roll(table, player, "killer-one-liner", [5, 6]);
  expect(await canBeHit(thePoint(card)), "the roller is brought to their card").toBe(true);
  await thePoint(card).click();
  await table.settled();
  expect(await log(director).evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("a module sees the card, and what it adds to it survives", async ({ table }) => {
  const player = await table.join("Player 1");
  await player.evaluate(`void Hooks.on("renderChatMessageHTML", (_, element) => {
    const add = (selector, where, tag) =>
      element.querySelector(selector)?.insertAdjacentHTML(where, "<" + tag + " class=added>" + where + "</" + tag + ">");
    add(".message-content", "afterbegin", "p");
    add(".amw-card", "afterbegin", "header");
    add(".amw-card", "beforeend", "div");
    add(".message-content", "beforeend", "button");
  })`);
  await openStar(player);
  const card = await roll(table, player, "killer-one-liner", [5, 6]);
  await thePoint(card).click();
  await expect(doneMarks(card).last()).toBeVisible();
  await expect(player.locator("#chat .added")).toHaveText([
    "afterbegin",
    "afterbegin",
    "beforeend",
    "beforeend",
  ]);
  await expect(cards(player).getByRole("heading", { name: "Killer One Liner" })).toHaveCount(1);
  await expect(player.locator("#chat .message-content > :not(.added)")).toHaveCount(1);
});
