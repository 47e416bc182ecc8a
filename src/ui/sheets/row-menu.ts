import { showMove } from "../../foundry/commands/play.ts";
import type { MenuEntry } from "../../foundry/context-menu.ts";
import { confirm, localize } from "../../foundry/text.ts";
import { dataOf } from "../windows/controls.ts";
import { loadWorkshop } from "./workshop-buttons.ts";

/** The rows of a sheet that stand for one of its actor's items. */
export const ITEM_ROWS = "li[data-item-id]";

export const openItem = (item: Item.Implementation): unknown => item.sheet?.render(true);

export async function deleteItem(item: Item.Implementation): Promise<void> {
  if (await confirm("AMW.Sheet.remove", localize("AMW.Sheet.removeText", { name: item.name })))
    await item.delete();
}

async function editItem(item: Item.Implementation): Promise<void> {
  await (await loadWorkshop()).edit(item);
}

/** The right-click menu of a move, a piece of gear or a role. All that it offers can be reached by buttons too. */
export function rowMenu(sheet: { document: Actor.Implementation; isEditable: boolean }): MenuEntry[] {
  const actor = sheet.document;
  const entry = (
    label: string,
    icon: string,
    fits: (item: Item.Implementation) => boolean,
    act: (item: Item.Implementation) => unknown,
  ): MenuEntry => {
    // The item may be deleted while the menu is open.
    const onItem =
      <T>(use: (item: Item.Implementation) => T) =>
      (row: HTMLElement): T | undefined => {
        const item = actor.items.get(dataOf(row, "item-id"));
        return item && use(item);
      };
    return { label, icon, isOffered: (row) => onItem(fits)(row) ?? false, run: onItem(act) };
  };
  const show = (item: Item.Implementation): unknown =>
    item.isType("move") && showMove(actor, item.system.content.slug);
  return [
    entry("AMW.Move.show", "comment", (item) => sheet.isEditable && item.isType("move"), show),
    entry("AMW.Sheet.open", "eye", () => true, openItem),
    entry("AMW.Workshop.Tool.edit", "pen", (item) => sheet.isEditable && !item.isType("role"), editItem),
    entry("AMW.Sheet.remove", "trash", () => sheet.isEditable, deleteItem),
  ];
}
