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
  move,
  NPC,
  open,
  setMode,
  test,
  VILLAIN,
} from "../../play/faults/field.ts";
import { baseAmount, button } from "../../play/gestures.ts";

const exported = (page: Page) => page.evaluate<string>("game.messages.contents.at(-1).export()");

test("a card's stored text has its outcome and harm, and none of a foe's figures or its real name", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await act(
    table,
    director,
    `await ${VILLAIN}.update({ name: "The Mole", "system.armor": 1, "system.attack": 4 });
    await (await standIn.placeToken(${VILLAIN})).update({ name: "Waiter" });
    await ${A}.createEmbeddedDocuments("Item", [{ type: "gear", name: "Girder", system: { weapon: "melee", harm: 7 } }]);`,
  );
  // The Director rolls, and so could see what the players cannot.
  const id = await move(table, director, A, "violence", [3, 3]);
  await expect(inLog(director, id).locator(".amw-hit-total").first()).toHaveText("6 harm");
  await expect(inLog(player, id).locator(".amw-hit-total").first()).toHaveText("7 harm");
  const verdict = await inLog(player, id).locator(".amw-verdict").innerText();
  const text = await exported(player);
  expect(text).toContain("Violence\n8 (7–9): ");
  expect(text.toLowerCase()).toContain(verdict.replace("7–9", "").trim().toLowerCase());
  expect(text).toContain("7 harm → Waiter");
  expect(text).not.toMatch(/6 harm|armor/);

  await click(table, action(await open(director, VILLAIN), "takeHit"));
  expect(await exported(player)).toMatch(/^Waiter\n[^]*→ Waiter/);
  expect(
    await player.evaluate("JSON.stringify(game.messages.contents.map((each) => each.toObject()))"),
  ).not.toContain("The Mole");
  expect(await player.locator("#chat").innerHTML()).not.toContain("The Mole");
  await expect(player.locator("#chat .amw-card-text")).toHaveCount(0);
});

test("a hidden roll's stored text names neither the move nor the result @both-generations", async ({
  table,
}) => {
  const [player] = await join(table, 1);
  for (const mode of ["Private to GM", "Blind", "Self"]) {
    await setMode(table, player, mode);
    await move(table, player, A, "violence");
    expect(await player.evaluate("game.messages.contents.at(-1).content"), mode).toMatch(
      /^(<[^>]+>)+A private roll(<[^>]+>)+$/,
    );
  }
});

test.describe("The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("an NPC who is not in the scene is Someone in the stored text", async ({ table }) => {
    const [narrator] = await join(table, 0);
    await act(table, narrator, `await ${NPC}.update({ "system.present": false })`);
    await move(table, narrator, A, "fight");
    expect(await exported(narrator)).toContain("→ Someone");
    expect(await exported(narrator)).not.toContain("Mara");
  });

  for (const [mode, readers] of [
    ["Private to GM", [true, true, false]],
    ["Blind", [true, false, false]],
  ] as const) {
    test(`a roll made as ${mode} keeps its audience when the Narrator edits or rerolls it @both-generations`, async ({
      table,
    }) => {
      const pages = await join(table, 0, 1, 2);
      const [narrator, player] = pages;
      const whoSees = (id: string) =>
        Promise.all(pages.map(async (page) => (await inLog(page, id).locator(".amw-card").count()) > 0));
      await click(table, button(inLog(player, await move(table, player, A, "fight")), /^Advantage/));
      await setMode(table, player, mode);

      const first = await move(table, player, A, "trick-or-mislead-npc", [1, 5]);
      await table.dice(narrator, 6);
      await click(table, button(inLog(narrator, first), "Reroll the 1"));
      const second = await lastMessage(narrator);
      expect(second).not.toBe(first);
      expect([await whoSees(first), await whoSees(second)]).toEqual([readers, readers]);

      const fight = await move(table, player, A, "fight", [4, 4]);
      const amount = await baseAmount(inLog(narrator, fight));
      await amount.fill("3");
      await amount.blur();
      await table.settled();
      await expect(inLog(narrator, fight).locator(".amw-hit-total").first()).toContainText("3");
      expect(await whoSees(fight)).toEqual(readers);
      expect(await lastMessage(narrator)).toBe(fight);
    });
  }
});
