import { update } from "./document-calls.ts";
import { optional } from "./optional.ts";

type Holder = Actor.Implementation;

/** The manifest lists this field under `htmlFields`, which is what makes the server clean it. */
export const notesField = (): foundry.data.fields.HTMLField<{ required: true; initial: string }> =>
  new foundry.data.fields.HTMLField({ required: true, initial: "" });

export const notesOf = (actor: Holder): string => (actor._source.system as { notes?: string }).notes ?? "";

/** Who writes an actor's notes and sees their secrets. Every player owns a Movie, so there it is the Director. */
export const keepsNotesOf = (actor: Holder): boolean =>
  actor.side === "production" ? game.user.isGM : actor.isOwner;

/** Says whether they were stored. Foundry has told the user of a refusal, whether it rejects or not. */
export async function saveNotes(actor: Holder, notes: string): Promise<boolean> {
  if (notes === notesOf(actor)) return true;
  try {
    // The community types cannot follow one field that several actor types share.
    return Boolean(await actor.update({ system: { notes } } as never));
  } catch {
    return false;
  }
}

/** Foundry's `<secret-block>` asks for this with a `change` event when its button is pressed. */
export async function toggleSecret(actor: Holder, block: Element): Promise<void> {
  const secret = block as Element & { toggleRevealed(html: string): string };
  if (keepsNotesOf(actor)) await update(actor, { system: { notes: secret.toggleRevealed(notesOf(actor)) } });
}

/** The notes as this user may see them, with links and rolls. Nothing is drawn if secrets cannot be taken out. */
export async function enrichedNotes(actor: Holder): Promise<string> {
  if (!notesOf(actor)) return "";
  const options = { secrets: keepsNotesOf(actor), relativeTo: actor, rollData: actor.getRollData() };
  const enriched = await optional("foundry.applications.ux.TextEditor.implementation.enrichHTML", () =>
    foundry.applications.ux.TextEditor.implementation.enrichHTML(
      // A token's own notes may never have been cleaned by the server.
      foundry.utils.cleanHTML(notesOf(actor)),
      options,
    ),
  );
  return enriched ?? "";
}
