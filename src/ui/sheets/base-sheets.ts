// Foundry needs every sheet's class at start, though a user may open none of them all evening. So a sheet is
// only a window, and its first drawing loads its body, which has all that it draws and does. For example,
// `StarSheet` in `games/amw/sheets.ts` gives a size and a template, and loads `StarSheetBody` from `star/sheet.ts`.
import {
  ActorWindow,
  asDragData,
  ItemWindow,
  renderContext,
  type WindowOptions,
} from "../../foundry/applications.ts";
import { toggleSecret } from "../../foundry/notes.ts";
import { templatePath } from "../../foundry/system.ts";
import { toast } from "../../foundry/text.ts";
import { publicFace } from "../../foundry/tokens/public-face.ts";
import { loadPlay } from "../load-play.ts";
import { notesView } from "../notes/notes-view.ts";
import { withLiveRedraw, type WindowClass } from "../windows/base-window.ts";
import type { Control, Edit } from "../windows/controls.ts";
import { press } from "../windows/presses.ts";
import type { View } from "../windows/templates.ts";
import type { ActorSheetBody } from "./actor-sheet.ts";
import type { SheetBody } from "./sheet-body.ts";

function withBody<B extends WindowClass>(Base: B) {
  abstract class WithBody extends withLiveRedraw(Base) {
    body: SheetBody | undefined;

    abstract loadBody(): Promise<SheetBody>;

    async view(): Promise<View> {
      const loaded = this.body ?? (await this.loadBody());
      // Two drawings may have loaded one each, and the first may hold the user's choices by now.
      this.body ??= loaded;
      return this.body.view();
    }

    override runEdit(control: Control): unknown {
      const edit: Edit<never> | undefined = this.body?.edits[control.dataset["change"] ?? ""];
      return edit && Reflect.apply(edit, this.body, [control]);
    }

    /** Foundry calls this for an action that `DEFAULT_OPTIONS` does not list, and may do so for any mouse button. */
    protected override _onClickAction(
      event: PointerEvent,
      target: HTMLElement & { dataset: { action: string } },
    ): void {
      const action = this.body?.actions[target.dataset.action];
      if (!action) super._onClickAction(event, target);
      else if (event.button === 0) press(target, () => Reflect.apply(action, this.body, [event, target]));
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      void loadPlay();
      await this.body?.onOpen();
    }
  }
  return WithBody;
}

export abstract class AmwActorSheet extends withBody(ActorWindow) {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["amw"], window: { resizable: true } };

  declare body: ActorSheetBody | undefined;

  abstract override loadBody(): Promise<ActorSheetBody>;

  /** Those with only limited rights get a name and a picture, and nothing else is in their page. */
  get isHiddenFromUser(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER");
  }

  override get title(): string {
    return this.isHiddenFromUser ? publicFace(this.document).name : super.title;
  }

  /** Any template of an actor's sheet may draw `parts/notes`. Foundry redraws the sheet when they change. */
  protected override async _prepareContext(options: never): Promise<never> {
    const context = await super._prepareContext(options);
    return renderContext(context, { richNotes: await notesView(this.document, this.isEditable) });
  }

  override async onEdit(control: Control): Promise<void> {
    if (control.matches("secret-block")) await toggleSecret(this.document, control);
    else await super.onEdit(control);
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    const { type } = asDragData(foundry.applications.ux.TextEditor.implementation.getDragEventData(event));
    if (type) await super._onDrop(event);
    else toast("warn", "AMW.Drop.nothing");
  }

  protected override async _onDropDocument(
    event: DragEvent,
    dropped: { name: string | null },
  ): Promise<null> {
    await this.body?.receive(dropped, event);
    return null;
  }
}

export abstract class AmwItemSheet extends withBody(ItemWindow) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["amw"],
    window: { resizable: true },
    position: { width: 500, height: 560 },
  };
}

/** A move, a piece of gear, a playbook or a Script, laid out for reading. */
export class ContentSheet extends AmwItemSheet {
  static override PARTS = { body: { template: templatePath("sheets/content") } };

  async loadBody(): Promise<SheetBody> {
    return new (await import("./item-sheets.ts")).ContentSheetBody(this);
  }
}
