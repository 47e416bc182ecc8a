import type { Locator, Page } from "@playwright/test";
import { A, act, click, expect, grant, join, open, test, toastsOn } from "../faults/field.ts";
import { cards } from "../gestures.ts";

const basicRows = (sheet: Locator) =>
  sheet.getByRole("region", { name: "Basic moves" }).locator("li.amw-move");
const order = (sheet: Locator) => basicRows(sheet).locator(".amw-move-name").allTextContents();
const menu = (page: Page) => page.locator("#context-menu .context-item");

test("a dragged row takes the place of the row that it is dropped on, within its own list", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  const [theirs, sheet] = [await open(director, A), await open(player, A)];
  const [first, second, third, ...rest] = await order(sheet);
  const drag = async (from: Locator, to: Locator) => {
    await from.dragTo(to, { sourcePosition: { x: 1, y: 1 } });
    await table.settled();
  };
  await drag(basicRows(sheet).nth(0), basicRows(sheet).nth(2));
  expect(await order(theirs)).toEqual([second, third, first, ...rest]);
  await drag(basicRows(sheet).nth(1), basicRows(sheet).nth(0));
  expect(await order(theirs)).toEqual([third, second, first, ...rest]);
  expect(await toastsOn(player)).toEqual([]);

  await drag(basicRows(sheet).nth(0), sheet.locator('[data-key="own moves"] li.amw-move').first());
  expect(await order(theirs)).toEqual([third, second, first, ...rest]);
  expect(await toastsOn(player)).toEqual([expect.stringContaining("another row of its list")]);
});

test("a row's menu shows, edits and removes it, and a viewer may only open it @both-generations", async ({
  table,
}) => {
  const [director, player, viewer] = await join(table, 0, 1, 2);
  await act(table, director, grant(A, 2, 2));
  const row = 'li[data-slug="stunts"]';
  await (await open(viewer, A)).locator(row).dispatchEvent("contextmenu", { button: 2 });
  await expect(menu(viewer)).toHaveText(["Open"]);

  const choose = async (label: string) => {
    await (await open(player, A)).locator(row).click({ button: "right" });
    await expect(menu(player)).toHaveText(["Show in chat", "Open", "Edit", "Remove"]);
    await click(table, menu(player).getByText(label));
  };
  const before = await cards(director).count();
  await choose("Show in chat");
  await expect(cards(director)).toHaveCount(before + 1);
  await expect(cards(director).last()).toContainText("Stunts");
  await choose("Edit");
  await expect(player.locator('.application input[value="Stunts"]')).toBeVisible();
  await choose("Remove");
  await click(table, player.locator("dialog [data-action=yes]"));
  await expect(viewer.locator(row)).toHaveCount(0);
});
