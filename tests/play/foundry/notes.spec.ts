import type { Locator, Page } from "@playwright/test";
import {
  A,
  act,
  click,
  expect,
  grant,
  join,
  MOVIE,
  NPC,
  open,
  test,
  toastsOn,
  VILLAIN,
} from "../faults/field.ts";
import { button } from "../gestures.ts";
import type { Table } from "../table.ts";

const SECRET = '<section class="secret" id="secret-1"><p>He is the mayor</p></section>';

const notesOn = (sheet: Locator) => sheet.getByRole("region", { name: "Notes" });
const editorOn = (page: Page) => page.locator("prose-mirror textarea");
const stored = (page: Page, actor: string) => page.evaluate<string>(`${actor}.system.notes`);

async function begin(sheet: Locator, html: string): Promise<void> {
  await button(sheet, "Edit notes").click();
  await editorOn(sheet.page()).fill(html);
}

const save = (table: Table, page: Page) => click(table, button(page.locator("prose-mirror"), "Save"));
const closeEditor = (table: Table, page: Page) =>
  click(table, button(page.locator(".amw-notes-window"), "Close window"));

test("a star's notes have links, rolls and secrets, and a secret is drawn only for owners until revealed", async ({
  table,
}) => {
  const [director, player, other] = await join(table, 0, 1, 2);
  await act(table, director, grant(A, 2, 2));
  const uuid = await player.evaluate<string>(`${MOVIE}.uuid`);
  const sheet = await open(player, A, "career");
  await begin(
    sheet,
    `<p><b>Owes</b> @UUID[${uuid}]{the studio} [[/r 2d6+@muscles]]</p>${SECRET}<img src="" onerror="alert(1)">`,
  );
  await save(table, player);
  await expect(editorOn(player)).toHaveCount(0);
  expect(await stored(director, A)).not.toContain("onerror");
  await expect(notesOn(sheet).locator("b")).toHaveText("Owes");
  await expect(notesOn(sheet).locator(`a[data-uuid="${uuid}"]`)).toHaveText("the studio");
  const muscles = await player.evaluate<number>(`${A}.system.stats.muscles`);
  await expect(notesOn(sheet).locator(".inline-roll")).toHaveText(`2d6+${muscles}`);

  const theirs = await open(other, A, "career");
  await expect(notesOn(theirs)).toContainText("Owes");
  expect(await other.content()).not.toContain("mayor");
  await expect(button(theirs, "Edit notes")).toHaveCount(0);

  // A redraw must leave the button that Foundry added.
  await act(table, director, `await ${A}.update({ "system.harm.value": 1 })`);
  await click(table, button(sheet, "Reveal"));
  await expect(notesOn(theirs)).toContainText("He is the mayor");
  await expect(button(theirs, "Hide")).toBeHidden();
  await click(table, button(sheet, "Hide"));
  expect(await other.content()).not.toContain("mayor");
});

test("a Movie's secrets are the Director's, though every player owns it, and a foe's notes are its owners'", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  await act(table, director, grant(VILLAIN, 1, 2));
  for (const [actor, tab] of [
    [MOVIE, "screenplay"],
    [VILLAIN, ""],
  ] as const) {
    const sheet = await open(director, actor, tab);
    await begin(sheet, `<p>Docks at dawn</p>${SECRET}`);
    await save(table, director);
    await expect(notesOn(sheet)).toContainText("He is the mayor");
    const theirs = await open(player, actor, tab);
    await expect(theirs.getByText("Docks at dawn")).toHaveCount(actor === MOVIE ? 1 : 0);
    await expect(button(theirs, "Edit notes")).toHaveCount(0);
    expect(await player.content()).not.toContain("mayor");
  }
});

test("a half-written note survives other writes and the closing of its sheet, and crossed notes are both kept", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  const sheet = await open(player, A, "career");
  await begin(sheet, "<p>Half a thou</p>");
  await act(
    table,
    director,
    `await ${A}.update({ name: "Dolph II", "system.harm.value": 2, "system.notes": "<p>Owes me</p>" })`,
  );
  await button(sheet, "Close window").dispatchEvent("click");
  await expect(editorOn(player)).toHaveValue("<p>Half a thou</p>");
  await closeEditor(table, player);
  expect(await stored(director, A)).toMatch(/^<p>Half a thou<\/p><hr ?\/?><p>Owes me<\/p>$/);
  expect(await toastsOn(player)).toEqual([expect.stringContaining("Their version is kept")]);
});

test("an editor that was only looked at writes nothing, and one that cannot save stays open", async ({
  table,
}) => {
  const [director, player] = await join(table, 0, 1);
  const sheet = await open(player, A, "career");
  await click(table, button(sheet, "Edit notes"));
  await act(table, director, `await ${A}.update({ "system.notes": "<p>Newer</p>" })`);
  await closeEditor(table, player);
  expect(await stored(director, A)).toBe("<p>Newer</p>");

  await begin(sheet, "<p>Precious</p>");
  table.host.scheduler.refuse();
  table.expectFault(/refus/i);
  await save(table, player);
  await expect(editorOn(player)).toHaveValue("<p>Precious</p>");
  await save(table, player);
  expect(await stored(director, A)).toBe("<p>Precious</p>");
});

test("format 1's plain notes are drawn letter for letter", async ({ table }) => {
  const plain = '<p>a < b & "c" &amp;</p>\n\n  two\tthree\n<b>it\'s</b>';
  const system = { format: 1, notes: plain };
  table.host.world.seed("Actor", [{ type: "villain", name: "Old", system }]);
  const [director] = await join(table, 0);
  await table.reload(director);
  const sheet = await open(director, 'game.actors.getName("Old")');
  expect(await sheet.locator(".amw-rich-text p").innerText()).toBe(plain);
});

test.describe("The Real Thing", () => {
  test.use({ game: "real-thing" });

  test("a character and an NPC have rich notes", async ({ table }) => {
    const [director] = await join(table, 0);
    for (const [actor, tab] of [
      [A, "details"],
      [NPC, ""],
    ] as const) {
      const sheet = await open(director, actor, tab);
      await begin(sheet, '<p onclick="x()"><em>Night</em> nurse</p>');
      await save(table, director);
      await expect(notesOn(sheet).locator("em")).toHaveText("Night");
      expect(await stored(director, actor)).toBe("<p><em>Night</em> nurse</p>");
    }
  });
});
