import { ItemWindow, type WindowOptions } from "../../foundry/applications.ts";
import { templatePath } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import { contentView, type ContentView } from "../views/content.ts";
import { withLiveRedraw } from "../windows/base-window.ts";
import type { Edit } from "../windows/controls.ts";
import { saveField } from "./actor-sheet.ts";
import { TOOL_ACTIONS, toolsFor, type ToolView } from "./workshop-buttons.ts";

/** The head of every item's sheet. */
interface ItemFaceView {
  readonly name: string;
  readonly img: string | null;
  readonly kind: string;
  readonly editable: boolean;
}

interface ContentSheetView extends ItemFaceView, ContentView {
  readonly tools: readonly ToolView[];
}

export abstract class AmwItemSheet extends withLiveRedraw(ItemWindow) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["amw"],
    window: { resizable: true },
    position: { width: 500, height: 560 },
  };

  override get edits(): Record<string, Edit<never>> {
    return { field: (control) => saveField(this.document, control) };
  }

  get face(): ItemFaceView {
    const { name, img, type } = this.document;
    return { name, img, kind: localize(`TYPES.Item.${type}`), editable: this.isEditable };
  }
}

/** A move, a piece of gear, a playbook or a Script, laid out for reading. */
export class ContentSheet extends AmwItemSheet {
  static override DEFAULT_OPTIONS = { actions: TOOL_ACTIONS };

  static override PARTS = { body: { template: templatePath("sheets/content") } };

  view(): ItemFaceView | ContentSheetView {
    const item: Item.Implementation = this.document;
    if (!item.testUserPermission(game.user, "OBSERVER")) return this.face;
    const { type, system } = item as Item.OfType<"move" | "gear" | "playbook" | "script">;
    return { ...this.face, ...contentView(type, system.content), tools: toolsFor(item, this.isEditable) };
  }
}
