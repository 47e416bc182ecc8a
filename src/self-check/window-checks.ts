import { update } from "../foundry/document-calls.ts";
import { currentGame } from "../foundry/settings.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { localize, toast } from "../foundry/text.ts";
import { nextDialog, onSheetDrawn } from "../foundry/trial-calls.ts";
import { GAME_DEFINITIONS } from "../games/definitions.ts";
import { eventually, found, same, type Checks } from "./check.ts";
import { anActor, anItem } from "./trial-documents.ts";

type Sheet = foundry.applications.api.ApplicationV2;

/** Opens a document's sheet as our buttons do, and leaves it open only if it was. */
export async function onSheet(
  document: { sheet: unknown },
  look: (sheet: Sheet) => unknown = () => {},
): Promise<void> {
  const sheet = found(document.sheet, "sheet") as Sheet;
  const wasOpen = sheet.rendered;
  try {
    await sheet.render(true);
    same(Boolean(sheet.element.querySelector(".window-content")?.textContent?.trim()), true);
    await look(sheet);
  } finally {
    if (!wasOpen) await sheet.close();
  }
}

const typesOf = (models: object): string[] => Object.keys(models).filter((type) => !type.includes("."));

export const sheetChecks = (): Checks =>
  Object.fromEntries([
    ...typesOf(CONFIG.Actor.dataModels).map((type) => [
      `sheet.${type}`,
      async () => onSheet(await anActor(type as Actor.SubType)),
    ]),
    ...typesOf(CONFIG.Item.dataModels).map((type) => [
      `sheet.${type}`,
      async () => onSheet(await anItem(type)),
    ]),
  ]);

export const WINDOW_CHECKS: Checks = {
  async "window.redraw"() {
    const npc = await anActor("npc");
    await onSheet(npc, async (sheet) => {
      const fields = (): Element[] => [...sheet.element.querySelectorAll("[data-field=name]")];
      const field = found(fields()[0], "name") as HTMLInputElement;
      // If a module listens to this sheet, only a field that is in use is kept.
      field.focus();
      await Promise.all([sheet.render(), npc.update({ name: `${npc.name} 2` }), sheet.render()]);
      await eventually(() => field.value, npc.name);
      same([fields().length, field.isConnected], [1, true]);
    });
  },

  /** A listener that is added at every render, as a module's is, must act once. */
  async "window.module"() {
    const npc = await anActor("npc");
    const field = (element: HTMLElement): Element | null => element.querySelector("[data-field=name]");
    let heard = 0;
    const stop = onSheetDrawn((_, element) => field(element)?.addEventListener("probe", () => (heard += 1)));
    await onSheet(npc, async (sheet) => {
      await sheet.render();
      found(field(sheet.element), "name").dispatchEvent(new Event("probe"));
    }).finally(stop);
    same({ heard }, { heard: 1 });
  },

  async "window.lines"() {
    const moves = ["one", "two", "three"];
    await onSheet(await anActor("villain", { system: { moves } }), ({ element }) =>
      same(element.querySelector<HTMLTextAreaElement>("[data-change=moves]")?.value, moves.join("\n")),
    );
  },

  /** The dropped move is drawn by a morph, so its row shows whether Foundry binds drags again. */
  async "window.drag"() {
    const [character, move] = [await anActor("character"), await anItem("move")];
    await update(move, { system: { game: character.game.id } });
    await onSheet(character, async ({ element }) => {
      const fire = (type: string, target: Element, dataTransfer: DataTransfer): boolean =>
        target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      const [dropped, dragged] = [new DataTransfer(), new DataTransfer()];
      dropped.setData("text/plain", JSON.stringify({ type: "Item", uuid: move.uuid }));
      fire("drop", found(element.querySelector("[data-application-part]"), "part"), dropped);
      const copy = (): Item.Implementation | undefined => character.items.getName(move.name);
      const row = (): HTMLElement | null => element.querySelector(`[data-item-id="${copy()?.id}"]`);
      await eventually(() => row()?.draggable, true);
      fire("dragstart", found(row(), "row"), dragged);
      await eventually(() => JSON.parse(dragged.getData("text/plain") || "{}").uuid, copy()?.uuid);
    });
  },

  async "window.menu"() {
    await onSheet(await anActor("character"), async ({ element }) => {
      const row = found(element.querySelector("li[data-item-id]"), "row");
      const { x: clientX, y: clientY } = row.getBoundingClientRect();
      row.dispatchEvent(
        new MouseEvent("contextmenu", { bubbles: true, cancelable: true, button: 2, clientX, clientY }),
      );
      await eventually(() => document.querySelector("#context-menu li") !== null, true);
      document.body.click();
    });
  },

  async "window.create"() {
    const opened = nextDialog();
    void Actor.implementation.createDialog();
    const dialog = await opened;
    const types = [...dialog.element.querySelectorAll<HTMLOptionElement>("[name=type] option")];
    await dialog.close();
    same(types.map(({ value }) => value).sort(), Object.keys(currentGame().actorTypes).sort());
  },

  async "sidebar.packs"() {
    await ui.compendium.render();
    const lists = (name: string): boolean =>
      ui.compendium.element.querySelector(`[data-pack="${SYSTEM_ID}.${name}"]`) !== null;
    for (const each of Object.values(GAME_DEFINITIONS))
      same(lists(each.packs.reference), each === currentGame());
  },

  async "text.toast"() {
    const name = `<b>${foundry.utils.randomID()}</b> & {name}`;
    toast("info", "AMW.SelfCheck.toast", { name });
    same(localize("AMW.SelfCheck.toast", { name }).includes(name), true);
    await eventually(() => document.querySelector("#notifications")?.textContent?.includes(name), true);
  },
};
