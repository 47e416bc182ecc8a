import type { Locator, Page } from "@playwright/test";
import { act, click, MOVIE, run } from "../faults/field.ts";
import { button } from "../gestures.ts";
import type { Table } from "../table.ts";

// Players 3 and 4 play these, beside A and B.
export const C = 'game.users.getName("Player 3").character';
export const D = 'game.users.getName("Player 4").character';

export const named = (name: string) => `game.actors.getName(${JSON.stringify(name)})`;

export const FIRST = named("Lethal Precinct");
export const SECOND = named("Second Unit");

export const read = <T = unknown>(page: Page, expression: string) => run<T>(page, `return ${expression}`);

export const question = (page: Page) => page.locator("dialog.amw-dialog");

export const answer = (table: Table, page: Page, reply: "Yes" | "No") =>
  click(table, button(question(page), reply));

/** Starts something that asks a question, and so does not finish by itself. */
export const begin = (table: Table, page: Page, call: string) => act(table, page, `void ${call}`);

/** The names of what a star has on loan from the movie that they are shooting. */
export const loansOf = (page: Page, star: string) =>
  read<string[]>(
    page,
    `${star}.items.filter(({ type, system }) => type !== "role" && system.movieIndex === ${star}.system.state.movieIndex)
      .map(({ name }) => name).sort()`,
  );

/** A Cop movie that is still casting, with seats for these stars. */
export const makeSecondMovie = (table: Table, director: Page, ...stars: string[]) =>
  act(
    table,
    director,
    `const cast = Object.fromEntries([${stars.join()}].map(({ id }, order) => [id, { order }]));
    const script = { ...${MOVIE}.system.script };
    await Actor.implementation.create({ type: "movie", name: "Second Unit", system: { script, cast } });`,
  );

export const filmography = (sheet: Locator) => sheet.getByRole("region", { name: "Filmography" });
