// Corners of Foundry that a table reaches now and then: a map with floors, and the editor's source view.
import {
  act,
  action,
  click,
  drop,
  expect,
  fromPack,
  join,
  MOVIE,
  open,
  run,
  test,
} from "../../play/faults/field.ts";
import { button, openStar } from "../../play/gestures.ts";

test.use({ generation: 14 });

test("notes that are typed in the source view are saved when the window closes", async ({ table }) => {
  const [player] = await join(table, 1);
  const sheet = await openStar(player);
  await sheet.locator("[data-tab=career]").click();
  await button(sheet, "Edit notes").click();
  const editor = player.locator(".amw-notes-window");
  await button(editor, "Source HTML").click();
  await editor.getByLabel("Source").fill("<p>Owes me</p>");
  await button(editor, "Close window").click();
  await table.settled();
  expect(await player.evaluate("game.user.character.system.notes")).toBe("<p>Owes me</p>");
});

test("mooks become tokens on the level that the Director is looking at", async ({ table }) => {
  const [director] = await join(table, 0);
  const desk = await open(director, MOVIE, "desk");
  await drop(table, desk, fromPack("villains", "Hired Gun"));
  await act(
    table,
    director,
    `const levels = [{ _id: "roof000000000000", elevation: { bottom: 30 } }];
    await (await Scene.create({ name: "Tower", active: true, levels })).view({ level: levels[0]._id })`,
  );
  await click(table, action(desk, "makeTokens"));
  expect(
    await run(director, "return canvas.scene.tokens.map(({ level, elevation }) => [level, elevation])"),
  ).toEqual([["roof000000000000", 30]]);
});
