import type { Locator, Page } from "@playwright/test";
import { endMenu } from "../folds.ts";
import { button } from "../gestures.ts";
import type { Table } from "../table.ts";
import { act, click, inLog, move, MOVIE, open, type } from "./field.ts";

/** Wraps the current Movie as its preview stands, which pays each star the evening's 1 XP. */
export async function wrapUp(table: Table, director: Page): Promise<Locator> {
  const movie = await open(director, MOVIE);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  await click(table, button(movie, "That’s a wrap"));
  return movie;
}

export async function shootSequel(table: Table, director: Page): Promise<void> {
  await click(table, button(await wrapUp(table, director), "Sequel"));
  await act(table, director, "await game.system.api.cast()");
}

/** Puts someone with no sheet on set, from the desk. */
export async function addExtra(table: Table, desk: Locator, name: string, role: string): Promise<void> {
  await desk.getByRole("textbox", { name: "A name" }).fill(name);
  await desk.locator("[data-one-off=role]").selectOption(role);
  await click(table, desk.locator("[data-action=addPerson]"));
}

/** This player's Love Scene, which leaves the Director a doom to pay off. */
export async function doomLover(table: Table, player: Page, lover: string): Promise<void> {
  const card = inLog(player, await move(table, player, "game.user.character", "love-scene", [6, 6]));
  await click(table, button(card, /doomed/));
  await type(table, card.getByLabel("With whom?"), lover);
}
