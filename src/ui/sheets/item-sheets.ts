import { localize } from "../../foundry/text.ts";
import { contentView, type ContentView } from "../views/content.ts";
import type { Action, Edit } from "../windows/controls.ts";
import { saveField } from "./actor-sheet.ts";
import type { AmwItemSheet } from "./base-sheets.ts";
import { SheetBody } from "./sheet-body.ts";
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

export abstract class ItemSheetBody extends SheetBody<AmwItemSheet> {
  get document(): Item.Implementation {
    return this.sheet.document;
  }

  get actions(): Record<string, Action<never>> {
    return TOOL_ACTIONS;
  }

  get edits(): Record<string, Edit<never>> {
    return { field: (control) => saveField(this.document, control) };
  }

  get face(): ItemFaceView {
    const { name, img, type } = this.document;
    return { name, img, kind: localize(`TYPES.Item.${type}`), editable: this.isEditable };
  }
}

export class ContentSheetBody extends ItemSheetBody {
  view(): ItemFaceView | ContentSheetView {
    const item: Item.Implementation = this.document;
    if (!item.testUserPermission(game.user, "OBSERVER")) return this.face;
    const { type, system } = item as Item.OfType<"move" | "gear" | "playbook" | "script">;
    return { ...this.face, ...contentView(type, system.content), tools: toolsFor(item, this.isEditable) };
  }
}
