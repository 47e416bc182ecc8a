import { sortBy } from "es-toolkit";
import type { ContentType } from "../../engine/schema/content.ts";
import { documentAt } from "../../foundry/document-calls.ts";
import { currentGame } from "../../foundry/settings.ts";
import { defaultImage, templatePath } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import { toolsFor, useTool, type ToolView } from "../../ui/sheets/workshop-buttons.ts";
import { dataOf, ignoreDoubleClick, type Edit } from "../../ui/windows/controls.ts";
import { showingPresses } from "../../ui/windows/presses.ts";
import { homeMade } from "../commands.ts";
import { gameOf } from "../rules/games.ts";
import { textAt } from "../rules/tree.ts";
import { reportingFailure } from "./failure.ts";
import { importFile } from "./import.ts";
import { writeNew } from "./open.ts";
import { gameClasses, WorkshopWindow } from "./window.ts";
import { nameOf, typeName } from "./wording.ts";

interface HomeRow {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly kind: string;
  readonly tools: readonly ToolView[] | undefined;
}

interface HomeView {
  readonly types: readonly { readonly type: ContentType; readonly img: string; readonly label: string }[];
  readonly blurb: string;
  readonly rows: readonly HomeRow[];
}

/** Starts something new, lists what the table has made, and takes in a file. */
class Home extends WorkshopWindow {
  static override DEFAULT_OPTIONS = {
    id: "amw-workshop",
    window: { title: "AMW.Workshop.title" },
    position: { width: 560, height: 520 },
    actions: showingPresses({
      writeNew: ignoreDoubleClick((_, target) =>
        reportingFailure(writeNew)(dataOf(target, "type") as ContentType),
      ),
      tool: ignoreDoubleClick(async (_, target) => {
        const document = await documentAt(dataOf(target, "uuid"));
        if (document) await useTool(document, target);
      }),
      chooseFile(this: Home): void {
        this.element.querySelector<HTMLElement>("input[type=file]")?.click();
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("workshop/home") } };

  override get edits(): Record<string, Edit<Home>> {
    return {
      file: async (control) => {
        const file = control.files?.[0];
        // Otherwise choosing the same file again, once it is mended, would not count as a change.
        control.value = "";
        if (file) await reportingFailure(importFile)(file);
      },
    };
  }

  async view(): Promise<HomeView> {
    const types = currentGame().contentTypes;
    const made = (await homeMade()).filter(({ data }) => gameOf(data) === currentGame());
    const rows = sortBy(made, [({ type }) => types.indexOf(type), nameOf]).map(async (content) => {
      const document = await documentAt(content.uuid);
      return {
        uuid: content.uuid,
        name: nameOf(content),
        img: textAt(content.data, "img"),
        kind: typeName(content.type),
        tools: document && toolsFor(document, document.isOwner).filter(({ id }) => id !== "copy"),
      };
    });
    return {
      types: types.map((type) => ({
        type,
        img: defaultImage(type),
        label: localize(`AMW.Workshop.Add.${type}`),
      })),
      blurb: localize("AMW.Workshop.pitch"),
      rows: await Promise.all(rows),
    };
  }
}

let opened: Home | undefined;

export async function openWorkshop(): Promise<void> {
  // A window whose first drawing fails may never open again, so what it needs is read beforehand.
  await homeMade();
  await (opened ??= new Home(gameClasses())).render({ force: true });
}
