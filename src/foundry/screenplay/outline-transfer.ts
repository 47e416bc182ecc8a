// A Director's export of a Movie carries its outline in a flag. Every player owns the Movie, so an import moves the
// flag's contents to the outline's journal entry, and then removes it.

import { difference, isEqual } from "es-toolkit";
import { outlineFrom } from "../../engine/screenplay/outline.ts";
import { update, type Data } from "../document-calls.ts";
import { SYSTEM_ID } from "../system.ts";
import { deleting } from "../versions.ts";
import { editOutline } from "./outline-writes.ts";
import { OUTLINE_FLAG, outlineOf } from "./outline.ts";

/** The part of an update that leaves a keyed field with just these keys. */
const replacing = (old: Data, wanted: Data): Data => ({
  ...deleting(difference(Object.keys(old), Object.keys(wanted))),
  ...wanted,
});

/** Like the import that brought it, it replaces what was there. The flag stays until its contents are stored. */
export async function unpackOutline(actor: Actor.Implementation): Promise<void> {
  const packed: unknown = foundry.utils.getProperty(actor, OUTLINE_FLAG);
  if (!packed || !game.user.isGM || actor.pack) return;
  const outline = outlineFrom(packed);
  await editOutline(actor.uuid, ({ ideas, drafts }) => ({
    ...outline,
    ideas: replacing(ideas, outline.ideas),
    drafts: replacing(drafts, outline.drafts),
  }));
  if (isEqual(outlineOf(actor.uuid), outline))
    await update(actor, { flags: { [SYSTEM_ID]: deleting(["outline"]) } });
}
