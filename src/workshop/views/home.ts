import { sortBy } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { currentGame } from "../../foundry/settings.ts";
import { defaultImage, templatePath } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import { gameNamed } from "../../games/definitions.ts";
import { toolsFor, useTool } from "../../ui/sheets/workshop-buttons.ts";
import { dataOf, ignoreDoubleClick, type Edit } from "../../ui/windows/controls.ts";
import { holderAt, homeMade } from "../commands.ts";
import { textAt } from "../rules/tree.ts";
import { writeNew } from "./open.ts";
import { look, WorkshopWindow } from "./window.ts";
import { nameOf, typeName } from "./words.ts";

/** Starts something new, lists what the table has made, and takes in a file. */
class Home extends WorkshopWindow {
  static override DEFAULT_OPTIONS = {
    id: "amw-workshop",
    window: { title: "AMW.Workshop.title" },
    position: { width: 560, height: 520 },
    actions: {
      writeNew: ignoreDoubleClick((_, target) => writeNew(dataOf(target, "type") as ContentType)),
      tool: ignoreDoubleClick(async (_, target) => {
        const holder = await holderAt(dataOf(target, "uuid"));
        if (holder) await useTool(holder, target);
      }),
      chooseFile(this: Home): void {
        this.element.querySelector<HTMLElement>("input[type=file]")?.click();
      },
    },
  };

  static override PARTS = { body: { template: templatePath("workshop/home") } };

  override get edits(): Record<string, Edit<Home>> {
    return {
      file: async (control) => {
        const file = control.files?.[0];
        // Otherwise choosing the same file again, once it is mended, would not count as a change.
        control.value = "";
        if (file) await (await import("./import.ts")).importFile(file);
      },
    };
  }

  async view(): Promise<object> {
    const types = currentGame().contentTypes;
    const made = (await homeMade()).filter(({ draft }) => gameNamed(textAt(draft, "game")) === currentGame());
    const rows = sortBy(made, [({ type }) => types.indexOf(type), nameOf]).map(async (entry) => {
      const holder = await holderAt(entry.uuid);
      return {
        uuid: entry.uuid,
        name: nameOf(entry),
        img: textAt(entry.draft, "img"),
        kind: typeName(entry.type),
        tools: holder && toolsFor(holder, holder.isOwner).filter(({ id }) => id !== "copy"),
      };
    });
    return {
      types: types.map((type) => ({
        type,
        img: defaultImage(type),
        label: localize(`AMW.Workshop.Add.${type}`),
      })),
      pitch: localize("AMW.Workshop.pitch"),
      rows: await Promise.all(rows),
    };
  }
}

let opened: Home | undefined;

export async function openWorkshop(): Promise<void> {
  await (opened ??= new Home(look())).render({ force: true });
}
