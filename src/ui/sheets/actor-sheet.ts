import { addActiveEffect, changesStats, isActiveEffect } from "../../foundry/active-effects.ts";
import { ActorWindow, renderContext, type WindowOptions } from "../../foundry/applications.ts";
import { isActor, isItem, update } from "../../foundry/document-calls.ts";
import { toggleSecret } from "../../foundry/notes.ts";
import { toast } from "../../foundry/text.ts";
import { faceOfActor, publicFace, type Face } from "../../foundry/tokens/public-face.ts";
import { notesView } from "../notes/notes-view.ts";
import { PLAY_ACTIONS, PLAY_EDITS } from "../play-actions.ts";
import { withLiveRedraw } from "../windows/base-window.ts";
import { dataOf, valueOf, type Control, type Edit } from "../windows/controls.ts";

/** Writes the one field that a control names. The model refuses a value that the rules would not use. */
export async function saveField(
  document: Actor.Implementation | Item.Implementation,
  control: Control,
): Promise<void> {
  const path = dataOf(control, "field");
  if (path === "name" && !control.value.trim()) toast("warn", "AMW.Field.noName");
  else await update(document, { [path]: valueOf(control) });
}

/** The head of every actor's sheet. */
export interface FaceView extends Face {
  readonly uuid: string;
  readonly editable: boolean;
}

export abstract class AmwActorSheet extends withLiveRedraw(ActorWindow) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["amw"],
    window: { resizable: true },
    actions: {
      ...PLAY_ACTIONS,
      async editNotes(this: AmwActorSheet): Promise<void> {
        const { editNotes } = await import("../notes/notes-window.ts");
        await editNotes(this.document);
      },
    },
  };

  override get edits(): Record<string, Edit<never>> {
    return { ...PLAY_EDITS, field: (control) => saveField(this.document, control) };
  }

  /** Those with only limited rights get a name and a picture, and nothing else is in their page. */
  get isHiddenFromUser(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER");
  }

  /** Those who may not read a foe's sheet know it only by its public name and picture. */
  get face(): FaceView {
    const { document: actor } = this;
    const face = this.isHiddenFromUser ? publicFace(actor) : faceOfActor(actor);
    return { ...face, uuid: actor.uuid, editable: this.isEditable };
  }

  override get title(): string {
    return this.isHiddenFromUser ? this.face.name : super.title;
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
    event: DragEvent,
    dropped: { name: string | null },
  ): Promise<null> {
    const { document: actor } = this;
    if (isItem(dropped))
      await (dropped.actor === actor ? this.receiveOwnItem(dropped, event) : this.receiveItem(dropped));
    else if (isActor(dropped)) await this.receiveActor(dropped);
    else if (isActiveEffect(dropped) && this.isEditable && changesStats(actor, dropped))
      await addActiveEffect(actor, dropped);
    else await this.refuseDrop(dropped);
    return null;
  }

  protected receiveItem(item: Item.Implementation): Promise<unknown> {
    return this.refuseDrop(item);
  }

  protected receiveOwnItem(item: Item.Implementation, _drop: DragEvent): Promise<unknown> {
    return this.refuseDrop(item);
  }

  protected receiveActor(actor: Actor.Implementation): Promise<unknown> {
    return this.refuseDrop(actor);
  }
}
