import type { Locator, Page } from "@playwright/test";
import { openFolds } from "./folds.ts";
import { expect, type Table } from "./table.ts";

/**
 * A Director and four players in a Cop movie: Dolph Granite (Musclehead, the Lead), Eddie Quip (Smartass),
 * Jade Revolver (Gunfighter) and Sterling Fox (Smooth Operator).
 */
export const SAMPLE_WORLD = "tools/sample-world.js";

export const sidebar = (page: Page, tab: string) => page.locator(`#sidebar-tabs [data-tab=${tab}]`).click();

async function fromSidebar(page: Page, name: string, root: string): Promise<Locator> {
  await sidebar(page, "actors");
  await page.locator("#actors").getByRole("button", { name }).click();
  await sidebar(page, "chat");
  return page.locator(root);
}

export const openStar = (page: Page) => fromSidebar(page, "My star", ".amw-star");

export const openMovie = async (page: Page) => openFolds(await fromSidebar(page, "The Movie", ".amw-movie"));

export const stripOn = (page: Page) => page.locator("#amw-strip");

/** Opens or closes a player's tray, or the Director's, and gives it. */
export async function toggleTray(table: Table, page: Page): Promise<Locator> {
  const tray = stripOn(page).locator(".amw-tray");
  const wasOpen = await tray.count();
  await stripOn(page).locator("[data-tray]").last().click();
  await tray.waitFor({ state: wasOpen ? "detached" : "visible" });
  await table.settled();
  return tray;
}

export const cards = (page: Page) => page.locator("#chat .amw-card");

export const button = (within: Locator | Page, name: string | RegExp) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

/** Clicks a move on the page's open sheet with these dice, and gives its card. */
export async function roll(table: Table, page: Page, slug: string, dice: number[], stat?: string) {
  await table.dice(page, ...dice);
  await page
    .locator(`[data-move="${slug}"]${stat ? `[data-stat="${stat}"]` : ""}`)
    .first()
    .click();
  await table.settled();
  const id = await cards(page).last().getAttribute("data-message");
  return page.locator(`#chat .amw-card[data-message="${id}"]`);
}

/** The same card on another page. */
export const cardOn = async (page: Page, card: Locator) =>
  page.locator(`#chat .amw-card[data-message="${await card.getAttribute("data-message")}"]`);

async function turnOn(toggle: Locator): Promise<void> {
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
  await expect(toggle).toHaveAttribute("aria-expanded", "true");
}

/** Opens a card that has folded, and gives it. */
export async function unfold(card: Locator): Promise<Locator> {
  await turnOn(card.locator("[data-action=foldCard]"));
  return card;
}

/** Brings out a card's hit forms, its Undo buttons and "Strike this card", and gives it. */
export async function adjust(card: Locator): Promise<Locator> {
  await turnOn(card.locator("[data-action=adjustCard]"));
  return card;
}

/** Presses the first Undo of a card, or of a part of it. */
export async function undo(card: Locator, part = card): Promise<void> {
  await adjust(card);
  await button(part, "Undo").first().click();
}

export const strike = async (card: Locator) =>
  (await adjust(card)).locator("[data-action=strikeCard]").click();

/** The "Base amount" of a card's first hit. */
export const baseAmount = async (card: Locator) =>
  (await adjust(card)).getByRole("spinbutton", { name: "Base amount" }).first();

/** The check marks on what a card, or a part of it, has done. */
export const doneMarks = (within: Locator) => within.getByRole("img", { name: "Done" });

/** The whole message around a card. Its sender is the name that the card goes by. */
export const messageOf = (card: Locator) => card.locator("xpath=ancestor::*[@data-message-id]");

export const thePoint = (card: Locator) => button(card, /\+1 Camaraderie/);

export const camaraderie = (page: Page) =>
  page.evaluate<number>("game.system.api.movie().system.camaraderie.value");

/** A prepared value of an actor, such as `harm.value`, as this page has it. */
export const valueOf = (page: Page, actor: string, path: string) =>
  page.evaluate(`game.actors.getName(${JSON.stringify(actor)}).system.${path}`);
