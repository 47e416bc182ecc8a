import type { Locator, Page } from "@playwright/test";

// The desk and the Casting tab keep most of their controls in folds. These open them for the specs that are about
// something else. The specs of the desk, and the bench, press each fold as a user would.

const setOpen = (folds: Locator) =>
  folds.evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));

/** Opens every step of casting, or the desk's rows and its list of extras, and gives the sheet. */
export async function openFolds(sheet: Locator): Promise<Locator> {
  await sheet.first().waitFor();
  await setOpen(sheet.locator("[data-casting-step], .amw-member > details, .amw-set-people"));
  return sheet;
}

/** Opens the Movie's "End…", if the desk is the tab in sight, and gives back what it was given. */
export async function endMenu<Within extends Locator | Page>(within: Within): Promise<Within> {
  await within.locator(".amw-panel").first().waitFor();
  await setOpen(within.locator(".amw-panel .amw-desk-end"));
  return within;
}

/** One of the reasons behind the Camaraderie's number. */
export async function reasonFor(within: Locator, name: string): Promise<Locator> {
  await within
    .locator("summary")
    .filter({ hasText: /Camaraderie|for a reason/ })
    .click();
  return within.getByRole("button", { name, exact: true });
}

/** Waits for Action! to close the Movie's window, and opens it again. */
export async function reopen(movie: Locator): Promise<void> {
  await movie.waitFor({ state: "detached" });
  await movie.page().evaluate("game.system.api.movie().sheet.render(true).then(() => null)");
  await openFolds(movie);
}
