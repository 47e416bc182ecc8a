import type { Locator, Page } from "@playwright/test";
import { button } from "./gestures.ts";
import type { Table } from "./table.ts";

export const stageOn = (page: Page) => page.locator("#amw-stage");

export const personOn = (page: Page, name: string) =>
  stageOn(page).locator(".amw-stage-frame > button").and(button(page, name));

/** The Director presses someone, and gets their menu. */
export async function menuOf(table: Table, director: Page, name: string): Promise<Locator> {
  await personOn(director, name).click();
  await table.settled();
  return stageOn(director).getByRole("dialog", { name });
}

/** Adds someone from the Director's open tray. A horde is six of the Script's first mook. */
export async function bringOn(table: Table, tray: Locator, name: string, role = "thug"): Promise<void> {
  await tray.locator("[data-one-off=name]").fill(name);
  if (role !== "horde") await tray.locator("[data-one-off=role]").selectOption(role);
  await tray
    .locator(`[data-action=${role === "horde" ? "addHorde" : "addPerson"}]`)
    .first()
    .click();
  await table.settled();
}
