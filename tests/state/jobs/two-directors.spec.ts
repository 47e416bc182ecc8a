import { read } from "../../play/amw/steps.ts";
import { A, click, expect, join, MOVIE, open, test } from "../../play/faults/field.ts";
import { endMenu } from "../../play/folds.ts";
import { button } from "../../play/gestures.ts";

test("an evening that one Director ends while another wraps is paid once, and stays paid without the wrap", async ({
  table,
}) => {
  table.addUser("Second", "GAMEMASTER");
  const [director] = await join(table, 0);
  const movie = await open(director, MOVIE);
  const other = await open(await table.join("Second"), MOVIE);
  await click(table, button(await endMenu(movie), "Wrap the movie"));
  const { scheduler } = table.host;
  scheduler.hold();
  await button(await endMenu(other), /^End the evening/).click();
  await scheduler.waitForHeld(1);
  await button(movie, "That’s a wrap").click();
  await scheduler.waitForHeld(2);
  scheduler.release();
  await table.settled();
  const payers = `Object.values(${A}.system.log).map(({ why }) => why).filter(Boolean).sort()`;
  expect(await read(director, `[${payers}, ${A}.system.xp]`)).toEqual([["session", "wrap"], 1]);

  await click(table, button(movie, "Take back the wrap"));
  expect(await read(director, `${A}.system.xp`)).toBe(1);
});
