import type { Locator, Page } from "@playwright/test";
import { openFolds } from "./folds.ts";
import { button, cards, sidebar } from "./gestures.ts";
import { expect, type Table } from "./table.ts";

// The longer gestures of making a movie, each as a user would do it.

export async function tab(sheet: Locator, name: string): Promise<void> {
  const control = button(sheet.getByRole("navigation"), name);
  await control.click();
  await expect(control).toHaveAttribute("aria-pressed", "true");
  await openFolds(sheet);
}

export const field = (within: Locator, name: string | RegExp) =>
  within.getByRole("combobox", { name, exact: true }).or(within.getByRole("textbox", { name, exact: true }));

export async function type(control: Locator, text: string): Promise<void> {
  await control.fill(text);
  await control.press("Tab");
}

/** Picks the option whose label begins with these words. */
export async function pick(select: Locator, words: string): Promise<void> {
  const option = select.locator("option").filter({ hasText: words }).first();
  await select.selectOption(await option.getAttribute("value"));
}

export async function closeWindows(page: Page): Promise<void> {
  const closers = button(page, "Close window");
  for (let open = await closers.count(); open > 0; open -= 1) {
    await closers.last().dispatchEvent("click");
    await expect(closers).toHaveCount(open - 1);
  }
}

export async function openSheet(page: Page, actor: string): Promise<Locator> {
  await sidebar(page, "actors");
  await page.locator("#actors").getByText(actor, { exact: true }).click();
  await sidebar(page, "chat");
  const uuid = await page.evaluate<string>(`game.actors.getName(${JSON.stringify(actor)}).uuid`);
  return page.locator(`.amw-sheet[data-actor="${uuid}"]`);
}

export async function openFromPack(page: Page, pack: string, name: string): Promise<Locator> {
  await sidebar(page, "compendium");
  await page.locator(`li[data-pack="amw-first-blood.${pack}"]`).click();
  return page.locator(".compendium-directory").getByText(name, { exact: true });
}

export interface Contract {
  playbook: string;
  array: number;
  moves: string[];
  name: string;
}

export async function signStar(sheet: Locator, { playbook, array, moves, name }: Contract): Promise<void> {
  await button(sheet, new RegExp(`^${playbook}`)).click();
  await sheet.getByRole("radio").nth(array).check();
  for (const move of moves) await sheet.getByRole("checkbox", { name: new RegExp(`^${move}`) }).check();
  await type(field(sheet, "Stage name"), name);
  await button(sheet, "Sign the contract").click();
  await expect(sheet.locator("[data-move=violence]").first()).toBeVisible();
}

type Step = "stars" | "script" | "lead" | "move" | "gear" | "highlight" | "villain" | "bonds";

export const stepOf = (movie: Locator, step: Step) => movie.locator(`[data-casting-step=${step}]`);

/** A star's own fields in one step of the Casting tab. */
export const rowOf = (movie: Locator, step: Step, star: string) =>
  stepOf(movie, step).getByRole("group", { name: star, exact: true });

/** A star's summary at the top of the Casting tab, with its warnings and buttons. */
export const seatOf = (movie: Locator, star: string) => rowOf(movie, "stars", star);

/** The name of the move or the kit that a star has chosen, or why there is none. */
export const choiceOf = (movie: Locator, star: string, choice: "move" | "kit") =>
  seatOf(movie, star).locator(`[data-choice=${choice}]`);

/** The card of a move, a kit or a Villain whose name has these words. */
export const cardOf = (movie: Locator, step: Step, words: string) =>
  stepOf(movie, step)
    .locator(".amw-choice-cards > li")
    .filter({ has: movie.page().locator(".amw-card-name", { hasText: words }) })
    .first();

/** Leaves a card chosen. A Director first says for whom, and a borrowed kit's fold is opened. */
async function chooseCard(movie: Locator, step: Step, words: string, star = ""): Promise<void> {
  const card = cardOf(movie, step, words);
  await expect(card).toBeAttached();
  if ((await stepOf(movie, step).getAttribute("open")) === null)
    await stepOf(movie, step).locator("summary").first().click();
  const chooser = button(stepOf(movie, step).getByRole("group", { name: "Choose for" }), star);
  if (await chooser.isVisible()) {
    await chooser.click();
    await expect(chooser).toHaveAttribute("aria-pressed", "true");
  }
  if (!(await card.isVisible())) await stepOf(movie, step).locator(".amw-card-fold summary").click();
  const name = card.getByRole("button");
  if ((await name.getAttribute("aria-pressed")) !== "true") await name.click();
  await expect(name).toHaveAttribute("aria-pressed", "true");
}

export const chooseMove = (movie: Locator, star: string, move: string) =>
  chooseCard(movie, "move", move, star);

export const chooseKit = (movie: Locator, star: string, kit: string) => chooseCard(movie, "gear", kit, star);

export const chooseVillain = (movie: Locator, villain: string) => chooseCard(movie, "villain", villain);

export const leadButton = (movie: Locator, star: string) => button(movie, `Make ${star} the Lead`);

/** The card of the star whose turn it is to lead. */
export const nextToLead = (movie: Locator) =>
  stepOf(movie, "lead").getByRole("listitem").filter({ hasText: "their turn" }).getByRole("button");

/** A line of either desk, by the name on its button or the star's name in small print. */
export const memberOf = (desk: Locator, name: string) =>
  desk.getByRole("listitem").filter({
    has: button(desk.page(), name).or(
      desk.page().locator(".amw-star-name, .amw-desk-name b").getByText(name, { exact: true }),
    ),
  });

/** Brings the Movie's Villain into the scene, from the desk. */
export const callVillain = (desk: Locator) => desk.getByRole("checkbox", { name: /is on set/ }).check();

/** Presses a button that posts a card, and gives that card. */
export async function posted(table: Table, control: Locator): Promise<Locator> {
  const page = control.page();
  const before = await cards(page).count();
  await control.click();
  await expect(cards(page)).toHaveCount(before + 1);
  await table.settled();
  return cards(page).nth(before);
}

export const lastToast = (page: Page) => page.locator("#notifications .notification").last();

export interface Career {
  xp: number;
  improvements: number;
  starPower: number;
  ticks: number;
  harm: number;
}

/** The prepared numbers that macros and token bars read. */
export const careerOf = (page: Page, star: string) =>
  page.evaluate<Career>(`{
    const { xp, improvements, starPower, ticks, harm } = game.actors.getName(${JSON.stringify(star)}).system;
    ({ xp, improvements, starPower, ticks, harm: harm.value });
  }`);

export const ballotOn = (sheet: Locator) => sheet.getByRole("group", { name: "Vote for the MVP" });

/** Presses Die or Kill off, agrees if it asks, and gives the death's card. */
export async function died(table: Table, control: Locator): Promise<Locator> {
  const page = control.page();
  const before = await cards(page).count();
  await control.click();
  await table.settled();
  const yes = button(page.locator("dialog.amw-dialog"), "Yes");
  if (await yes.isVisible()) await yes.click();
  await expect(cards(page)).toHaveCount(before + 1);
  await table.settled();
  return cards(page).nth(before);
}
