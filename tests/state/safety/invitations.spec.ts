import type { Locator, Page } from "@playwright/test";
import { A, act, B, click, expect, join, move, MOVIE, test } from "../../play/faults/field.ts";
import { button, cards, stripOn, toggleTray } from "../../play/gestures.ts";
import type { Table } from "../../play/table.ts";

const ASKS = "would like it to be with you";
const cardOn = (page: Page) => cards(page).first();
const roleOf = (page: Page, star: string) => page.evaluate<string>(`${star}.snapshot.roleName`);

async function answer(table: Table, card: Locator, name: string): Promise<void> {
  await card.getByLabel("With whom?").fill(name);
  await card.getByLabel("With whom?").press("Tab");
  await table.settled();
}

test("a castmate's name is private until their player accepts, and again if they take that back", async ({
  table,
}) => {
  const [director, asker, guest, other] = await join(table, 0, 1, 2, 3);
  const name = await roleOf(director, B);
  await move(table, asker, A, "love-scene", [6, 6]);
  await click(table, button(cardOn(asker), /doomed/));
  const desk = await toggleTray(table, director);
  const drawn = async () => [
    await cardOn(other).innerHTML(),
    await cardOn(director).innerHTML(),
    await desk.innerHTML(),
  ];
  const before = await drawn();
  const owed = desk.locator("[data-change=debtWords]");

  await answer(table, cardOn(asker), ` ${name.split(" ").at(-1)!.toUpperCase()} `);
  await expect(cardOn(asker)).toContainText(`no name unless ${name} accepts`);
  await expect(button(cardOn(asker), "Accept")).toHaveCount(0);
  expect(await drawn()).toEqual(before);
  expect(
    await director.evaluate(`JSON.stringify([${A}._source.system.log, ${MOVIE}._source.system.log])`),
  ).not.toContain(name);

  await click(table, button(cardOn(guest), "No thanks"));
  await expect(cardOn(asker)).toContainText(`Not with ${name}`);
  expect(await drawn()).toEqual(before);

  // Asking again on the same card does not pester them.
  await answer(table, cardOn(asker), name);
  await expect(await toggleTray(table, guest)).not.toContainText(ASKS);

  await click(table, button(cardOn(guest), "Accept"));
  await expect(cardOn(other)).toContainText(`With whom? ${name}`);
  await expect(owed).toHaveValue(new RegExp(`^Doom for ${name}`));

  await click(table, button(cardOn(guest), "No thanks"));
  await expect(cardOn(other)).not.toContainText(name);
  await expect(owed).toHaveValue(/^Doom for their lover/);
});

test("an invitation waits in the tray through a Cut! and a cleared chat, and only its guest sees it", async ({
  table,
}) => {
  const [director, asker, guest] = await join(table, 0, 1, 2);
  await move(table, asker, A, "love-scene", [4, 4]);
  await answer(table, cardOn(director), await director.evaluate<string>(`${B}.name`));
  await expect(director.locator("#notifications")).toContainText("asked in private");
  await act(
    table,
    director,
    `await game.system.api.cut("Morning"); await game.messages.contents[0].delete()`,
  );
  await act(table, director, `await ${B}.sheet.render(true)`);
  await expect(director.locator("body")).not.toContainText(ASKS);

  await expect(await toggleTray(table, guest)).toContainText(`${await roleOf(guest, A)} ${ASKS}`);
  await click(table, button(stripOn(guest), "Accept"));
  await expect(stripOn(guest)).not.toContainText(ASKS);
});

test("anyone else is named at once, and a name that fits two castmates is refused", async ({ table }) => {
  const [director, asker, other] = await join(table, 0, 1, 3);
  await act(
    table,
    director,
    `await ${B}.update({ name: "Jo Kowalski" }); await game.users.getName("Player 3").character.update({ name: "Al Kowalski" })`,
  );
  await move(table, asker, A, "love-scene", [4, 4]);
  await expect(button(cardOn(asker), /lover's mind/)).toHaveCount(0);
  await answer(table, cardOn(asker), "Kowalski");
  await expect(asker.locator("#notifications")).toContainText("more than one castmate");
  await expect(cardOn(other)).not.toContainText("Kowalski");

  await answer(table, cardOn(asker), "Kowalski's sister");
  await click(table, button(cardOn(asker), /lover's mind/));
  await expect(cardOn(other)).toContainText("With whom? Kowalski's sister");
  await expect(cardOn(other)).toContainText("Your lover's mind clears");
});

test("the Director cannot type over a private offer, and learns neither its name nor its answer", async ({
  table,
}) => {
  const [director, asker, guest] = await join(table, 0, 1, 2);
  const name = await roleOf(director, B);
  await move(table, asker, A, "love-scene", [4, 4]);
  await answer(table, cardOn(asker), name);

  await answer(table, cardOn(director), "Rosa");
  await expect(director.locator("#notifications")).toContainText("has made a private offer");
  await expect(director.locator("#notifications")).not.toContainText(name);
  await expect(cardOn(asker)).toContainText(`no name unless ${name} accepts`);

  await click(table, button(cardOn(guest), "No thanks"));
  await answer(table, cardOn(director), "Mimi");
  await expect(cardOn(asker)).toContainText(`Not with ${name}`);

  await answer(table, cardOn(asker), "Rosa");
  await expect(cardOn(guest)).toContainText("With whom? Rosa");
});
