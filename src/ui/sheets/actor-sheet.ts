import { addActiveEffect, changesStats, isActiveEffect } from "../../foundry/active-effects.ts";
import { isActor, isItem, update } from "../../foundry/document-calls.ts";
import { toast } from "../../foundry/text.ts";
import { faceOfActor, publicFace, type Face } from "../../foundry/tokens/public-face.ts";
import { PLAY_ACTIONS, PLAY_EDITS } from "../play-actions.ts";
import { dataOf, valueOf, type Action, type Control, type Edit } from "../windows/controls.ts";
import type { AmwActorSheet } from "./base-sheets.ts";
import { SheetBody } from "./sheet-body.ts";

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

export abstract class ActorSheetBody extends SheetBody<AmwActorSheet> {
  get document(): Actor.Implementation {
    return this.sheet.document;
  }

  get actions(): Record<string, Action<never>> {
    return {
      ...PLAY_ACTIONS,
      editNotes: async () => (await import("../notes/notes-window.ts")).editNotes(this.document),
    };
  }

  get edits(): Record<string, Edit<never>> {
    return { ...PLAY_EDITS, field: (control) => saveField(this.document, control) };
  }

  get isHiddenFromUser(): boolean {
    return this.sheet.isHiddenFromUser;
  }

  /** Those who may not read a foe's sheet know it only by its public name and picture. */
  get face(): FaceView {
    const { document: actor } = this;
    const face = this.isHiddenFromUser ? publicFace(actor) : faceOfActor(actor);
    return { ...face, uuid: actor.uuid, editable: this.isEditable };
  }

  /** A drop does one visible thing, or says why not. */
  protected refuseDrop({ name }: { name: string | null }): Promise<null> {
    toast("warn", "AMW.Drop.notHere", { name: name ?? "" });
    return Promise.resolve(null);
  }

  async receive(dropped: { name: string | null }, event: DragEvent): Promise<void> {
    const { document: actor } = this;
    if (isItem(dropped))
      await (dropped.actor === actor ? this.receiveOwnItem(dropped, event) : this.receiveItem(dropped));
    else if (isActor(dropped)) await this.receiveActor(dropped);
    else if (isActiveEffect(dropped) && this.isEditable && changesStats(actor, dropped))
      await addActiveEffect(actor, dropped);
    else await this.refuseDrop(dropped);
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
