import type { Locator, Page } from "@playwright/test";
import { click, expect, join, MOVIE, open, test } from "../../play/faults/field.ts";
import { endMenu } from "../../play/folds.ts";
import { button, stripOn } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";

async function foldOn(page: Page): Promise<Locator> {
  const fold = (await open(page, MOVIE, "casting")).locator(".amw-rating");
  await fold.evaluate((element) => element.setAttribute("open", ""));
  return fold;
}

const listIn = (fold: Locator, kind: string) => fold.locator(`[data-kind=${kind}] li > span`);

async function send(table: Table, fold: Locator, kind: string, text: string): Promise<void> {
  await fold.locator(`[data-one-off=${kind}]`).fill(text);
  await fold.locator(`[data-one-off=${kind}]`).press("Enter");
  await table.settled();
}

test("lines and veils are stored unsigned and sorted, and outlast the movie with its rating", async ({
  table,
}) => {
  const [director, first, second] = await join(table, 0, 1, 2);
  const [directors, firsts, seconds] = [await foldOn(director), await foldOn(first), await foldOn(second)];
  const writesBefore = table.host.scheduler.writes.length;
  await send(table, firsts, "lines", "  Torture ");
  await send(table, seconds, "lines", "<b>Harm</b> to animals");
  await send(table, seconds, "lines", "torture");
  await send(table, directors, "veils", "Sex");
  for (const fold of [directors, firsts, seconds]) {
    await expect(listIn(fold, "lines")).toHaveText(["<b>Harm</b> to animals", "Torture"]);
    await expect(listIn(fold, "veils")).toHaveText(["Sex"]);
    await expect(fold.locator("[data-one-off=lines]")).toHaveValue("");
  }
  const writes = table.host.scheduler.writes.slice(writesBefore);
  expect(writes.map(({ user }) => user)).toEqual(["Director", "Director", "Director"]);
  expect(JSON.stringify(writes)).not.toContain(await first.evaluate<string>("game.user.id"));

  await expect(button(firsts, /^Remove/)).toHaveCount(0);
  await click(table, button(directors, /^Remove.*Harm/));
  await expect(firsts.locator("[data-rating=mild]")).toBeDisabled();
  await click(table, directors.locator("[data-rating=mild]"));
  await expect(firsts.locator("summary")).toContainText("Rated PG · Lines: 1 · Veils: 1");

  const movie = await open(director, MOVIE, "desk");
  for (const name of ["Wrap the movie", "That’s a wrap"])
    await click(table, button(await endMenu(movie), name));
  await click(table, button(movie, /^New movie/));
  expect(await first.evaluate(`${MOVIE}.system.phase`)).toBe("casting");
  await expect((await foldOn(first)).locator("summary")).toContainText("Rated PG · Lines: 1 · Veils: 1");
  await click(table, first.locator("[data-action=openBox]").first());
  await expect(first.locator(".amw-box-small-print > b").first()).toHaveText("PG");
});

test("with no Director a line is not taken, the player is told, and their words stay", async ({ table }) => {
  const [player] = await join(table, 1);
  await click(table, button(stripOn(player), "Time out"));
  const screen = player.locator("#amw-stand-by");
  await screen.locator("summary").click();
  await expect(screen).toContainText("No Director is here");
  await expect(screen.locator("[data-action=sendBoundary]").first()).toBeDisabled();
  await screen.locator("[data-one-off=lines]").fill("Needles");

  await join(table, 0);
  await table.settled();
  await expect(screen).not.toContainText("No Director is here");
  await click(table, screen.locator("[data-action=sendBoundary]").first());
  await expect(listIn(screen, "lines")).toHaveText(["Needles"]);
});
