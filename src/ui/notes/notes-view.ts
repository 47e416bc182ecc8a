import { stableId } from "../../engine/stable-id.ts";
import { enrichedNotes, keepsNotesOf } from "../../foundry/notes.ts";

export interface NotesView {
  /** Enriched, and so drawn as it is. */
  readonly html: string;
  /** The same while the notes are, so that a redraw leaves Foundry's own elements inside them alone. */
  readonly key: string;
  readonly canEdit: boolean;
}

/** Nothing for a user who may not read them. A foe's are for its owners alone. */
export async function notesView(actor: Actor.Implementation, isEditable: boolean): Promise<NotesView | null> {
  if (!actor.testUserPermission(game.user, actor.side === "foe" ? "OWNER" : "OBSERVER")) return null;
  const html = await enrichedNotes(actor);
  const canEdit = isEditable && keepsNotesOf(actor);
  return html || canEdit ? { html, key: stableId(html), canEdit } : null;
}
