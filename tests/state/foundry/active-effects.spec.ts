import {
  A,
  act,
  B,
  click,
  drop,
  expect,
  inLog,
  join,
  move,
  open,
  test,
  toastsOn,
} from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";

const V13_MODES = { add: 2, override: 5 };

/** As a module of each generation would write it. */
function give(
  table: Table,
  actor: string,
  name: string,
  type: "add" | "override",
  value: string,
  key = "system.stats.muscles",
) {
  const data =
    table.generation === 13
      ? { changes: [{ key, value, mode: V13_MODES[type] }] }
      : { system: { changes: [{ key, value, type }] } };
  return `await ${actor}.createEmbeddedDocuments("ActiveEffect", [${JSON.stringify({ name, ...data })}]);`;
}

const MUSCLES = `[${A}.system.stats.muscles, ${A}._source.system.stats.muscles]`;

test("an Active Effect on a stat counts once, by name, and never sticks to the base @both-generations", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  const sheet = await open(player, A);
  await act(table, director, give(table, A, "Serum", "add", "2") + give(table, A, "Nonsense", "add", "lots"));
  expect(await player.evaluate(MUSCLES)).toEqual([4, 2]);
  await expect(sheet.locator('.amw-stats [data-stat="muscles"] dd')).toContainText("+4");
  await expect(sheet.getByRole("listitem").filter({ hasText: "Serum" })).toContainText("+2 Muscles");

  const card = inLog(player, await move(table, player, A, "violence", [1, 2]));
  await expect(card.locator(".amw-total")).toHaveText("7");
  await expect(card.locator(".amw-terms").first()).toContainText(/\+2 Muscles\s+\+2 Serum/);

  await act(
    table,
    director,
    `await ${A}.update({ "system.stats.muscles": 1, "system.xp": 1 });` +
      give(table, A, "Curse", "override", "-1"),
  );
  expect(await player.evaluate(MUSCLES)).toEqual([-1, 1]);
  await act(table, director, `await ${A}.effects.getName("Curse").update({ disabled: true })`);
  expect(await player.evaluate(MUSCLES)).toEqual([3, 1]);
  await click(table, button(sheet, "Remove Serum"));
  expect(await director.evaluate(MUSCLES)).toEqual([1, 1]);
});

test("a dropped Active Effect is taken if it changes a stat, and refused if the sheet could not show it", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    give(table, B, "Serum", "add", "1") + give(table, B, "Glow", "add", "1", "flags.glow"),
  );
  const sheet = await open(director, A);
  for (const name of ["Serum", "Glow"]) await drop(table, sheet, `${B}.effects.getName("${name}")`);
  expect(await director.evaluate(`${A}.effects.map(({ name }) => name)`)).toEqual(["Serum"]);
  expect(await director.evaluate(MUSCLES)).toEqual([3, 2]);
  expect(await toastsOn(director)).toEqual([expect.stringContaining("Glow does not belong")]);
});
