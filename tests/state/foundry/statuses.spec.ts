import type { Page } from "@playwright/test";
import {
  A,
  act,
  action,
  click,
  expect,
  inLog,
  join,
  lastMessage,
  MOVIE,
  move,
  open,
  test,
  VILLAIN,
} from "../../play/faults/field.ts";
import { answer } from "../../play/amw/steps.ts";
import { adjust, button, cards, undo } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";
import { died } from "../../play/studio.ts";

const icons = (page: Page, name: string) =>
  page.locator("#scene .token").filter({ hasText: name }).locator("[data-status]");

const TASER = `await ${A}.createEmbeddedDocuments("Item", [{ type: "gear", name: "Taser", system: { weapon: "melee", qualities: ["s-harm"] } }]);`;

/** Gives the card, with the stun applied to the Villain. */
async function stun(table: Table, director: Page) {
  await click(table, button(await open(director, A), "Hit with Taser"));
  const card = inLog(director, await lastMessage(director));
  await click(table, button(card, "Apply"));
  return card;
}

test("a death puts a skull on the token, and Undo takes it off @both-generations", async ({ table }) => {
  const [director, player] = await join(table, 0, 2);
  await table.join("Player 2");
  const star = "game.user.character";
  await act(table, director, 'await standIn.placeToken(game.actors.getName("Eddie Quip"))');
  await died(table, action(await open(player, star), "die"));
  await expect(icons(director, "Eddie Quip")).toHaveText(["dead"]);
  // One effect, though the player has two tabs.
  expect(await player.evaluate(`${star}.effects.map(({ flags }) => flags.core.overlay)`)).toEqual([true]);
  await undo(cards(player).last());
  await answer(table, player, "Yes");
  await expect(icons(director, "Eddie Quip")).toHaveCount(0);
});

test("a mook that drops gets a skull of its own, and an icon that was set by hand stays", async ({
  table,
}) => {
  const [director] = await join(table, 0);
  const token = (name: string) => `game.scenes.viewed.tokens.getName("${name}").actor`;
  await act(
    table,
    director,
    `const thug = await Actor.create({ type: "extra", name: "Thug" });
    for (const name of ["Spike", "Razor"]) await (await standIn.placeToken(thug)).update({ name });
    await ${token("Razor")}.toggleStatusEffect("stun");
    await ${token("Razor")}.modifyTokenAttribute("harm", 1, true);
    await ${token("Spike")}.update({ "system.harm.value": 2 })`,
  );
  await expect(icons(director, "Spike")).toHaveText(["dead"]);
  await expect(icons(director, "Razor")).toHaveText(["stun"]);
  await act(table, director, `await ${token("Spike")}.modifyTokenAttribute("harm", -1, true)`);
  await expect(icons(director, "Spike")).toHaveCount(0);
});

test("a stun shows on the token until it is undone or the scene ends", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await act(table, director, TASER);
  const card = await stun(table, director);
  expect(await director.evaluate(`${VILLAIN}.effects.size`)).toBe(0);
  await act(table, director, `await standIn.placeToken(${VILLAIN})`);
  await expect(icons(player, "Kingpin")).toHaveText(["stun"]);
  await undo(card);
  await expect(icons(player, "Kingpin")).toHaveCount(0);

  await stun(table, director);
  await expect(icons(player, "Kingpin")).toHaveText(["stun"]);
  const desk = await open(director, MOVIE, "desk");
  await click(table, button(desk, "Cut!"));
  await expect(icons(player, "Kingpin")).toHaveCount(0);
  await click(table, action(desk, "undoEnd"));
  await expect(icons(player, "Kingpin")).toHaveText(["stun"]);
});

test("a status that Foundry refuses stops neither the hit nor the next roll", async ({ table }) => {
  const [director] = await join(table, 0);
  await act(
    table,
    director,
    `${TASER} await standIn.placeToken(${VILLAIN});
    Actor.prototype.toggleStatusEffect = () => { throw new Error("No such status"); }`,
  );
  table.expectFault(/carries on without Actor#toggleStatusEffect/);
  await expect(button(await adjust(await stun(table, director)), "Undo").first()).toBeVisible();
  await expect(inLog(director, await move(table, director, A, "stunts"))).toContainText("Stunts");
});
