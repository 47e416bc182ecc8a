import type { Page } from "@playwright/test";
import { A, act, click, expect, join, MOVIE, test, type } from "./faults/field.ts";
import { button, toggleTray } from "./gestures.ts";
import { bringOn } from "./stage.ts";
import type { Table } from "./table.ts";

const MOST_CONTROLS = 50;

/** Every control of ours that is drawn outside the chat, and those that a click in their middle or at an edge would miss. */
const controlsOn = (page: Page) =>
  page.evaluate(() => {
    const all = [
      ...document.querySelectorAll<HTMLElement>(
        ".amw :is(button, input, select, textarea, summary, [role=button])",
      ),
    ].filter(
      (control) => !control.closest("#sidebar") && control.checkVisibility({ visibilityProperty: true }),
    );
    const isMissed = (control: HTMLElement) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      const heights = control.closest("#amw-strip") ? [2, height / 2, height - 2] : [height / 2];
      return heights.some(
        (down) => !control.contains(document.elementFromPoint(left + width / 2, top + down)),
      );
    };
    return {
      count: all.length,
      missed: all.filter(isMissed).map(({ outerHTML }) => outerHTML.slice(0, 150)),
    };
  });

/** The Villain, a henchman and a horde, with an idea to cut to, a hit that waits and a promise. */
async function setScene(table: Table) {
  const [director] = await join(table, 0);
  await director.setViewportSize({ width: 1366, height: 768 });
  await act(table, director, `await ${MOVIE}.sheet.render(true)`);
  await director.locator("nav [data-tab=screenplay]").click();
  await director.locator("[data-one-off=idea]").first().fill("EXT. CITY HALL ROOF, DAWN");
  await director.keyboard.press("Enter");
  await act(
    table,
    director,
    `await ${MOVIE}.sheet.close(); await game.system.api.cut("EXT. THE DOCKS"); await game.system.api.villainOnSet()`,
  );
  const desk = await toggleTray(table, director);
  await bringOn(table, desk, "Knuckles", "henchman");
  await bringOn(table, desk, "", "horde");
  await type(table, desk.getByLabel("Add a promise"), "The mayor’s daughter turns up");
  const row = desk.locator(".amw-member").nth(1);
  await row.locator("summary").first().click();
  await click(table, button(row, "Inflict harm"));
  await row.locator("summary").first().click();
  await director.mouse.move(0, 0);
  return { director, desk };
}

test("the Director runs a scene on a laptop with at most 50 controls, none clipped or covered @every-run", async ({
  table,
}) => {
  const { director, desk } = await setScene(table);
  await expect(director.locator("#amw-stage .amw-stage-person")).toHaveCount(7);
  for (const name of ["Apply", "Pay off", /^Next: /]) await expect(button(desk, name)).toBeVisible();
  await expect.poll(async () => (await controlsOn(director)).missed).toEqual([]);
  const { count } = await controlsOn(director);
  test.info().annotations.push({ type: "controls", description: String(count) });
  expect(count).toBeLessThanOrEqual(MOST_CONTROLS);

  for (const fold of [".amw-member", ".amw-desk-prompts", ".amw-desk-end", ".amw-set-people"]) {
    await desk.locator(`${fold} summary`).first().click();
    await expect(desk.locator(".amw-desk-fold[open]"), fold).toHaveCount(1);
    for (const name of ["Apply", "Pay off"]) await button(desk, name).click({ trial: true });
    await desk.locator(`${fold} summary`).first().click();
  }
});

test("the scene's row stays one line in every act, and beside the longest Undo", async ({ table }) => {
  const { director, desk } = await setScene(table);
  const height = async () => (await desk.locator(".amw-desk-scene").boundingBox())?.height;
  const oneLine = await height();
  await act(table, director, `await ${MOVIE}.update({ "system.act": 2 })`);
  expect(await height()).toBe(oneLine);
  await desk.getByText("End…").click();
  await click(table, button(desk, /^End the evening/));
  for (const name of [/^Undo: /, /^Next: /]) await expect(button(desk, name)).toBeVisible();
  expect(await height()).toBe(oneLine);
});

test("with eight stars, twelve on set and many hits, the desk keeps its size, and every star and what is owed stay in sight", async ({
  table,
}) => {
  const { director, desk } = await setScene(table);
  const size = await desk.boundingBox();
  await act(
    table,
    director,
    `for (const [place, name] of ["Brick Steele", "Cynthia Roth", "Duke Malone", "Tina Voltage"].entries()) {
      const { id } = await Actor.implementation.create({ type: "star", name, ownership: ${A}.ownership });
      await ${MOVIE}.update({ ["system.cast." + id]: { order: 9 + place } });
    }
    await game.system.api.cast();`,
  );
  for (let more = 0; more < 9; more += 1) await bringOn(table, desk, "");
  const last = desk.locator(".amw-member").nth(7);
  await last.locator("summary").first().click();
  for (const _ of [1, 2, 3, 4]) await click(table, button(last, "Inflict harm"));
  await last.locator("summary").first().click();
  await expect(desk.locator(".amw-waiting > li")).toHaveCount(5);
  expect(await desk.boundingBox()).toEqual(size);
  for (const row of [desk.locator(".amw-member").first(), last])
    await expect(row).toBeInViewport({ ratio: 0.99 });
  for (const control of [button(desk, "Pay off"), button(desk, "Apply").first(), button(desk, "Add")])
    await expect(control).toBeInViewport({ ratio: 0.99 });
});
