// What the table sees when it tries to change the past.
import type { Page } from "@playwright/test";
import {
  A,
  act,
  action,
  B,
  click,
  expect,
  harmOf,
  inLog,
  join,
  move,
  MOVIE,
  oneLiner,
  open,
  run,
  test,
} from "../play/faults/field.ts";
import { wrapUp } from "../play/faults/sequences.ts";
import { adjust, baseAmount, button, cardOn, strike, undo } from "../play/gestures.ts";
import { memberOf, posted, type } from "../play/studio.ts";
import type { Table } from "../play/table.ts";

/** The Director hits a star for this much, and applies it. */
async function hit(table: Table, director: Page, name: string, harm: number) {
  const card = await posted(table, button(memberOf(await open(director, MOVIE, "desk"), name), "Hit"));
  await type(await baseAmount(card), String(harm));
  await table.settled();
  await click(table, button(card, "Apply"));
  return card;
}

const ticksOf = (page: Page) => run(page, `return ${A}.system.ticks`);

test("correcting a hit asks before it wipes a Lead's ticks, and cannot be done once play has gone on", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${A}.update({ "system.ticks": 3 })`);
  // Dolph has 2 armor, so he takes 1 and then 3, and the first is corrected to 2.
  const first = await hit(table, director, "Dolph Granite", 3);
  await hit(table, director, "Dolph Granite", 5);
  await act(table, director, `await ${A}.update({ "system.harm.value": 0 })`);
  await type(await baseAmount(first), "4");
  const question = director.locator(".amw-dialog");
  for (const [answer, ticks] of [
    ["No", 3],
    ["Yes", 0],
  ] as const) {
    await button(first, "Apply").click();
    await expect(question).toContainText("would lose their ticks");
    await click(table, button(question, answer));
    await expect(question).toHaveCount(0);
    expect(await ticksOf(director)).toBe(ticks);
  }

  await act(table, director, "await game.system.api.cut()");
  await move(table, director, B, "read-a-situation", [1, 1]);
  await expect(first.locator("[data-change]")).toHaveCount(0);
  await expect(button(first, "Undo")).toHaveCount(0);
  await expect(button(first, "Strike this card")).toBeDisabled();
  await expect(first).toContainText("that scene is final");
  const history = (await open(director, A, "history")).locator(".amw-history");
  await expect(history).toContainText("Final");
  await expect(button(history, "Undo")).toHaveCount(0);
});

test("a late pick that would change a final hit is disabled, with the reason once", async ({ table }) => {
  const [director] = await join(table, 0);
  const blow = inLog(director, await move(table, director, A, "violence", [6, 6]));
  await click(table, button(blow, "Apply"));
  await act(table, director, "await game.system.api.cut()");
  await move(table, director, B, "read-a-situation", [1, 1]);
  await expect(button(blow, /terrible blow/)).toBeDisabled();
  await expect(button(blow, /hit the floor/)).toBeEnabled();
  await expect(blow.locator(".amw-lock")).toHaveText([/a hit that landed in a scene which is now final/]);
});

test("a roll whose hold has been spent cannot be struck, and says why", async ({ table }) => {
  const [player] = await join(table, 2);
  const card = inLog(player, await move(table, player, B, "read-a-person", [4, 4]));
  const pool = (await open(player, B)).locator('.amw-pool[data-slug="read-a-person"]');
  const question = await posted(table, action(pool, "spendHold").first());
  await expect(button(await adjust(card), "Strike this card")).toBeDisabled();
  await expect(card).toContainText("A hold that this gave has been spent");
  await strike(question);
  await expect(button(card, "Strike this card")).toBeEnabled();
  await expect(button(question, "Restore")).toHaveCount(0);
  await click(table, action(pool, "dropHold"));
  await expect(pool).toHaveCount(0);
});

test("only the hit that opened death says so, and an Apply that is undone waits again", async ({ table }) => {
  const [director, player] = await join(table, 0, 2);
  const cards = [await hit(table, director, "Eddie Quip", 2), await hit(table, director, "Eddie Quip", 3)];
  await expect(cards[1]).toContainText("Death is now an option");
  await expect(cards[0]).not.toContainText("Death is now an option");
  await undo(await cardOn(player, cards[1]));
  for (const sheet of [await open(player, B), await open(director, MOVIE, "desk")])
    await expect(sheet.locator(".amw-waiting li")).toHaveText([/3 harm/]);
  expect(await harmOf(player, B)).toBe(2);
});

test("a row of History says all that its Undo removes", async ({ table }) => {
  const [player] = await join(table, 1);
  const bond = inLog(player, await move(table, player, A, "camaraderie-move", [4, 4]));
  await click(table, button(bond, /\+1 harm on the Villain/));
  await move(table, player, A, "violence", [6, 6]);
  const rows = (await open(player, A, "history")).locator(".amw-history li");
  await expect(rows.filter({ hasText: "a hit on Kingpin" })).toHaveText(
    /Violence\s*a hit on Kingpin, spent \+1 harm/,
  );
  const pick = rows.filter({ hasText: "spent on Violence" });
  await expect(button(pick, "Undo")).toBeDisabled();
});

test("after the wrap a roll is only dice", async ({ table }) => {
  const [director] = await join(table, 0);
  await wrapUp(table, director);
  const card = inLog(director, await oneLiner(table, director, B));
  await expect(card).toContainText("The movie is wrapped, so this changes nothing.");
  await expect(card.locator(".amw-card").getByRole("button")).toHaveCount(0);
  expect(await run(director, `return ${B}.system.ticks`)).toBe(0);
});

const endingsOn = (page: Page) =>
  run(page, `return Object.values(${MOVIE}.system.log).filter(({ summary }) => summary).length`);

const cutButton = (director: Page) => button(director.locator("#amw-strip"), "Cut!").first();

for (const how of ["Cut!", "a macro", "Change scenes"]) {
  test(`a correction that nobody has applied lands when ${how} ends the scene`, async ({ table }) => {
    const [director] = await join(table, 0);
    // Dolph has 2 armor.
    await type(await baseAmount(await hit(table, director, "Dolph Granite", 3)), "5");
    const miss = inLog(director, await move(table, director, B, "read-a-situation", [1, 1]));
    const before = await harmOf(director, A);
    if (how === "Cut!") await cutButton(director).click();
    else if (how === "a macro") await run(director, "await game.system.api.cut()");
    else {
      await click(table, miss.getByText("Director moves"));
      await action(miss, "directorMove", '[data-slug="change-scenes"]').last().click();
    }
    await expect.poll(() => endingsOn(director)).toBe(1);
    await move(table, director, B, "read-a-situation", [1, 1]);
    expect([before, await harmOf(director, A)]).toEqual([1, 3]);
  });
}

test("Cut! asks before a correction wipes a Lead's ticks, and a macro's leaves it waiting", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${A}.update({ "system.ticks": 3 })`);
  await type(await baseAmount(await hit(table, director, "Dolph Granite", 3)), "7");
  await act(table, director, "await game.system.api.cut()");
  expect([await endingsOn(director), await ticksOf(director)]).toEqual([1, 3]);
  await cutButton(director).click();
  await expect(director.locator(".amw-dialog")).toContainText("would lose their ticks");
  await click(table, button(director.locator(".amw-dialog"), "Yes"));
  expect([await endingsOn(director), await ticksOf(director)]).toEqual([2, 0]);
});
