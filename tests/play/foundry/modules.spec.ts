import type { Page } from "@playwright/test";
import { A, act, expect, join, MOVIE, setScore, test } from "../faults/field.ts";

const LISTEN = `globalThis.heard = [];
  Hooks.on("amw-first-blood.counterChanged", (actor, { counter, path, previous, value }, userId) =>
    heard.push([(actor.token ?? actor).name, counter, path, previous, value, game.users.get(userId).name]))`;

const heard = (page: Page) => page.evaluate<unknown[][]>("heard.splice(0)");

test("a hook tells every client the old and new value of each counter that changes", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  for (const page of [director, player]) await page.evaluate(LISTEN);
  await act(table, player, `await ${A}.update({ "system.harm.value": 2 }); await ${A}.update({ name: "D" })`);
  for (const page of [director, player])
    expect(await heard(page)).toEqual([["Dolph Granite", "harm", "system.harm.value", 0, 2, "Player 1"]]);

  await setScore(table, director, 1);
  const title = await player.evaluate(`${MOVIE}.name`);
  expect(await heard(player)).toEqual([[title, "camaraderie", "system.camaraderie.value", 0, 1, "Director"]]);

  await act(
    table,
    director,
    `const token = await standIn.placeToken(await Actor.create({ type: "extra", name: "Thug" }));
    await token.actor.modifyTokenAttribute("harm", 1, true)`,
  );
  expect(await heard(player)).toEqual([["Thug", "harm", "system.harm.value", 0, 1, "Director"]]);
});

test("two changes that cross are announced one after the other, each from the value before it", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await player.evaluate(LISTEN);
  table.host.scheduler.hold();
  for (const page of [director, player])
    await page.evaluate(`void ${A}.modifyTokenAttribute("harm", 1, true)`);
  await table.host.scheduler.waitForHeld(2);
  table.host.scheduler.release();
  await table.settled();
  expect((await heard(player)).map((change) => change.slice(3, 5))).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

test("a roll typed in the chat knows the star's stats by name", async ({ table }) => {
  const [player] = await join(table, 1);
  await act(table, player, `await ${A}.update({ "system.stats.drama": 3, "system.xp": 2 })`);
  for (const [formula, total] of [
    ["@drama", 10],
    ["@stats.drama", 10],
    ["@xp", 9],
  ] as const) {
    await table.dice(player, 3, 4);
    await player.getByLabel("Chat message").fill(`/r 2d6+${formula}`);
    await player.keyboard.press("Enter");
    await table.settled();
    await expect(player.locator("#chat .dice-total").last()).toHaveText(String(total));
  }
  expect(await player.evaluate(`"drama" in ${A}.system`)).toBe(false);
});
