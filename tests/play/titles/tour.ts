import type { Page } from "@playwright/test";
import { endMenu } from "../folds.ts";
import { expect } from "../table.ts";
import type { Guide } from "../tour.ts";
import { died } from "../studio.ts";

const MOVIE = "game.system.api.movie()";

export const titleCard = (page: Page) => page.locator(".amw-title-card");

/** Drops this page's timers of two to six seconds, so that a title card stays up until it is skipped. */
export async function holdTitleCards(page: Page): Promise<void> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.evaluate(`{
    const start = setTimeout;
    globalThis.setTimeout = (run, ms, ...rest) => (ms >= 2000 && ms <= 6000 ? 0 : start(run, ms, ...rest));
  }`);
}

/** The premise, a title card of each layout, and the credits, all on the Director's page. */
export async function titles(guide: Guide): Promise<void> {
  const director = await guide.table.join("Director");
  const show = async (name: string): Promise<void> => {
    await expect(titleCard(director)).toBeVisible();
    await guide.show(name, titleCard(director));
    await director.keyboard.press("Escape");
  };
  // A test may have reloaded the page, and the premise is told once.
  await director.waitForFunction(`game.settings.get("amw-first-blood", "premiseSeen")[game.user.id]`);
  await director.evaluate(`game.settings.set("amw-first-blood", "premiseSeen", {}).then(() => {})`);
  await guide.table.reload(director);
  await holdTitleCards(director);
  await guide.show("premise", director.locator(".amw-premise"));

  await director.evaluate(`(async () => {
    const villain = await Actor.implementation.create({ type: "villain", name: "1987" });
    await ${MOVIE}.update({ "system.villain.uuid": villain.uuid });
  })()`);
  await director.evaluate(`${MOVIE}.update({ "system.act": 2 }).then(() => {})`);
  await show("title card of an act");
  await director.evaluate("game.system.api.villainOnSet().then(() => {})");
  await show("title card of the Villain");
  const star = await guide.open(director, `game.users.getName("Player 2").character`);
  await died(guide.table, star.locator("[data-action=die]").first());
  await show("title card of a death");
  const words = (await guide.lastCard(director)).locator("[data-change=sayLine]");
  await words.fill("1987 ".repeat(60));
  await words.press("Tab");
  await show("title card of last words");

  const movie = await guide.open(director, MOVIE);
  for (const action of ["openWrap", "confirmWrap"])
    await (await endMenu(movie)).locator(`[data-action=${action}]`).click();
  const credits = director.locator(".amw-end-credits");
  await credits.locator("summary").click();
  await guide.show("rolling credits", credits);
}
