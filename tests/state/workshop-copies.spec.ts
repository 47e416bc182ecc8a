import { act, click, open, type } from "../play/faults/field.ts";
import { button } from "../play/gestures.ts";
import { expect, test } from "../play/table.ts";

const HEIST = 'game.items.getName("The Heist Movie")';

test("a Script borrows the original of what was edited, and keeps its questions in place", async ({
  table,
}) => {
  const director = await table.join("Director");
  await act(
    table,
    director,
    `const old = { slug: "harpoon", weapon: "thrown", harm: 2 };
    await Item.implementation.create({ type: "script", name: "The Whale Movie", system: { commonGear: [{ ...old, name: "Harpoon" }] } });
    await Item.implementation.create({ type: "gear", name: "Harpoon", system: { ...old, harm: 4 } });
    await Item.implementation.create({ type: "script", name: "The Heist Movie" });`,
  );
  await click(table, button(await open(director, HEIST), "Edit"));
  const editor = director.locator(".application:has(.amw-editor)");
  const existing = editor.getByRole("group", { name: "Everyone has", exact: true }).getByRole("combobox");
  const versions = ["Harpoon", "Harpoon (2 harm, as in The Whale Movie)"];
  await expect(existing.locator("option", { hasText: /^Harpoon/ })).toHaveText(versions);
  for (const label of versions) {
    await existing.selectOption({ label });
    await table.settled();
  }

  const relationships = editor.getByRole("textbox", { name: "Relationships", exact: true });
  await type(table, relationships, "Twins\nRivals\nExes");
  await type(table, editor.getByLabel("Exes", { exact: true }), "Who left?");
  await type(table, relationships, "Rivals\nExes");
  await expect(editor.getByLabel("Exes", { exact: true })).toHaveValue("Who left?");
  await click(table, button(editor, "Save and close"));
  expect(await director.evaluate(`${HEIST}.system.content`)).toMatchObject({
    commonGear: [{ harm: 4 }, { harm: 2 }],
    relationships: ["Rivals", "Exes"],
    bondQuestions: ["", "Who left?"],
  });
});
