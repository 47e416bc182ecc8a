// Slips that a table makes with roles, and what it is told.
import type { Locator } from "@playwright/test";
import {
  A,
  act,
  B,
  click,
  expect,
  join,
  move,
  MOVIE,
  open,
  test,
  toastsOn,
} from "../../play/faults/field.ts";
import { wrapUp } from "../../play/faults/sequences.ts";
import { endMenu } from "../../play/folds.ts";
import { button, cards } from "../../play/gestures.ts";
import { chooseKit, died, memberOf, seatOf } from "../../play/studio.ts";
import { answer, loansOf, question, read } from "../../play/amw/steps.ts";

test("rolls after the wrap are only dice, so taking it back brings no tick of theirs", async ({ table }) => {
  const [director] = await join(table, 0);
  await move(table, director, A, "violence", [6, 6], "muscles");
  const movie = await wrapUp(table, director);
  for (const _ of [1, 2]) await move(table, director, B, "killer-one-liner", [6, 6]);
  await click(table, button(movie, "Take back the wrap"));
  expect(await read(director, `[${A}, ${B}].map(({ system }) => [system.ticks, system.xp])`)).toEqual([
    [1, 0],
    [0, 0],
  ]);
});

test("a wrap whose XP has been spent cannot be taken back, and says why", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(table, director, `await ${A}.update({ "system.xp": 4 })`);
  await wrapUp(table, director);
  await click(table, (await open(director, A, "career")).locator('[data-improvement="raise drama"]'));
  const movie = await open(director, MOVIE);
  await expect(button(movie, "Take back the wrap")).toBeDisabled();
  await expect(movie.locator(".amw-status")).toContainText("Dolph Granite");
});

for (const hasPractised of [false, true]) {
  test(`once its sequel is deleted, a wrap ${hasPractised ? "stays final if a star has rolled for that sequel" : "can be taken back"}`, async ({
    table,
  }) => {
    const [director] = await join(table, 0);
    await click(table, button(await wrapUp(table, director), "Sequel"));
    if (hasPractised) await move(table, director, B, "killer-one-liner", [6, 6]);
    await act(table, director, `await ${MOVIE}.delete()`);
    await expect(button(await open(director, MOVIE), "Take back the wrap")).toHaveCount(hasPractised ? 0 : 1);
  });
}

test("an evening that is ended after a wrap was taken back is paid once", async ({ table }) => {
  const [director] = await join(table, 0);
  const movie = await wrapUp(table, director);
  await click(table, button(movie, "Take back the wrap"));
  await click(table, button(await endMenu(movie), /^End the evening/));
  await wrapUp(table, director);
  expect(await read(director, `${B}.system.xp`)).toBe(1);
});

test("Update this role does not give back gear that was taken away, and another kit is lent whole", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const loans = await loansOf(director, B);
  const gone = await read<string>(director, `${B}.itemTypes.gear.at(-1).name`);
  await act(table, director, `await ${B}.itemTypes.gear.at(-1).delete()`);
  const movie = await open(director, MOVIE, "casting");
  const update = () => click(table, button(seatOf(movie, "Eddie Quip"), "Update this role"));
  await update();
  expect(await loansOf(director, B)).toEqual(loans.filter((name) => name !== gone));

  for (const kit of ["SWAT", "Beat Cop"]) {
    await chooseKit(movie, "Eddie Quip", kit);
    await update();
  }
  expect(await loansOf(director, B)).toEqual(loans);
});

test("Update this role gives no gear back to an older role either, which has no note of what was lent", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `await ${B}.system.role.update({ "system.lentGear": [] }); await ${B}.itemTypes.gear.at(-1).delete()`,
  );
  const loans = await loansOf(director, B);
  await click(
    table,
    button(seatOf(await open(director, MOVIE, "casting"), "Eddie Quip"), "Update this role"),
  );
  expect(await loansOf(director, B)).toEqual(loans);
});

test("a Lead who clicks their last harm box is told what it cost, and History takes it back", async ({
  table,
}) => {
  const [a] = await join(table, 1);
  await move(table, a, A, "violence", [6, 6], "muscles");
  await click(table, (await open(a, A)).locator('[data-counter=harm] [data-value="5"]'));
  expect(await toastsOn(a)).toContainEqual(expect.stringContaining("has lost every tick"));
  const row = (await open(a, A, "history")).getByRole("listitem").filter({ hasText: "every tick lost" });
  await click(table, button(row, "Undo"));
  expect(await read(a, `[${A}.system.harm.value, ${A}.system.ticks]`)).toEqual([0, 1]);
});

test("a dead star's weapon posts no hit", async ({ table }) => {
  const [director, b] = await join(table, 0, 2);
  await died(table, button(memberOf(await open(director, MOVIE, "desk"), "Eddie Quip"), "Kill off"));
  const before = await cards(b).count();
  await click(table, button(await open(b, B), /^Hit with/).first());
  expect(await toastsOn(b)).toContainEqual(expect.stringContaining("dead"));
  await expect(cards(b)).toHaveCount(before);
});

test("nobody dies between the wrap and the next movie, and a question shows above the credits @screen", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await wrapUp(table, director);
  await button(await open(director, A, "play"), "Die").dispatchEvent("click");
  const layerOf = (locator: Locator) =>
    locator.evaluate((element) => Number(getComputedStyle(element).zIndex));
  expect(await layerOf(question(director))).toBeGreaterThan(
    await layerOf(director.locator(".amw-end-credits")),
  );
  await answer(table, director, "Yes");
  expect(await read(director, `[${A}.system.state.dead, ${A}.system.xp]`)).toEqual([false, 1]);
});
