import type { Locator, Page } from "@playwright/test";
import { endMenu } from "../folds.ts";
import { button } from "../gestures.ts";
import type { Table } from "../table.ts";
import { act, click, MOVIE, open } from "./field.ts";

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
