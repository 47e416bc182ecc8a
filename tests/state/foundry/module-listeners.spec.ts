// Modules add to a sheet in its render hook, and count on each render giving them new nodes.
import { A, act, click, expect, join, open, test } from "../../play/faults/field.ts";
import { button } from "../../play/gestures.ts";

/** The three usual ways: a listener on the sheet's own node, a button added each time, and one added if it is missing. */
const MODULE = `{
  globalThis.heard = [];
  Hooks.on("renderActorSheetV2", (sheet, element) => {
    const add = (textContent) => {
      const added = Object.assign(document.createElement("button"), { type: "button", textContent, className: textContent });
      added.addEventListener("click", () => heard.push(textContent));
      element.querySelector("[data-move]").before(added);
    };
    for (const tab of element.querySelectorAll("[data-action=tab]")) tab.addEventListener("click", () => heard.push("tab"));
    if (!element.querySelector("[data-move]")) return;
    add("always");
    if (!element.querySelector(".guarded")) add("guarded");
  });
}`;

test("what a module adds to a sheet acts once, however often the sheet is redrawn", async ({ table }) => {
  const [director, player] = await join(table, 0, 1);
  await player.evaluate(MODULE);
  const sheet = await open(player, A);
  const name = sheet.locator("[data-field=name]").first();
  await name.focus();
  await name.evaluate((field: HTMLInputElement) => (field.value = "Half a na"));
  for (const _ of [1, 2, 3]) await act(table, director, `await ${A}.adjust("xp", 1, { why: "byHand" })`);
  await expect(name).toBeFocused();
  await expect(name).toHaveValue("Half a na");

  await click(table, button(sheet, "always"));
  await click(table, button(sheet, "guarded"));
  await click(table, sheet.locator("[data-move]").first());
  expect(await player.evaluate("heard.splice(0)")).toEqual(["always", "guarded"]);

  await sheet.locator("[data-action=tab]").first().focus();
  for (const _ of [1, 2, 3]) await act(table, director, `await ${A}.adjust("xp", -1, { why: "byHand" })`);
  await player.keyboard.press("Enter");
  expect(await player.evaluate("heard")).toEqual(["tab"]);
});
