import { ActorWindow } from "../../foundry/applications.ts";
import { update } from "../../foundry/document-calls.ts";
import { toast } from "../../foundry/text.ts";
import { PLAY_ACTIONS, PLAY_EDITS } from "../play-actions.ts";
import { withLiveRedraw } from "../windows/base-window.ts";
import { dataOf, valueOf, type Control, type Edit } from "../windows/controls.ts";

/** Writes the one field that a control names. A document must keep a name. */
export async function saveField(
  document: Actor.Implementation | Item.Implementation,
  control: Control,
): Promise<void> {
  const path = dataOf(control, "field");
  if (path !== "name" || control.value.trim()) await update(document, { [path]: valueOf(control) });
}

export abstract class AmwActorSheet extends withLiveRedraw(ActorWindow) {
  static override DEFAULT_OPTIONS = {
    classes: ["amw"],
    window: { resizable: true },
    actions: { ...PLAY_ACTIONS },
  } as object;

  override get edits(): Record<string, Edit<never>> {
    return { ...PLAY_EDITS, field: (control) => saveField(this.document, control) };
  }

  /** Those with only limited rights get a name and a picture, and nothing else is in their page. */
  get isHiddenFromUser(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER");
  }

  get face(): { uuid: string; name: string; img: string | null; editable: boolean } {
    const { uuid, name, img } = this.document;
    return { uuid, name, img, editable: this.isEditable };
  }

  /** A drop does one visible thing, or says why not. */
  protected refuseDrop({ name }: { name: string | null }): Promise<null> {
    toast("warn", "AMW.Drop.notHere", { name: name ?? "" });
    return Promise.resolve(null);
  }

  protected override async _onDrop(event: DragEvent): Promise<void> {
    const { type } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as {
      type?: string;
    };
    if (type) await super._onDrop(event);
    else toast("warn", "AMW.Drop.nothing");
  }

  protected override async _onDropDocument(
    _event: DragEvent,
    dropped: { name: string | null },
  ): Promise<null> {
    if (dropped instanceof Item) await this.receiveItem(dropped as never);
    else await (dropped instanceof Actor ? this.receiveActor(dropped as never) : this.refuseDrop(dropped));
    return null;
  }

  protected receiveItem(item: Item.Implementation): Promise<unknown> {
    return this.refuseDrop(item);
  }

  protected receiveActor(actor: Actor.Implementation): Promise<unknown> {
    return this.refuseDrop(actor);
  }
}
