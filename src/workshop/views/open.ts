import type { ContentType } from "../../engine/schema/content.ts";
import type { ContentDocument } from "../../foundry/content-slugs.ts";
import { currentGame } from "../../foundry/settings.ts";
import { defaultImage } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import { readContent, type Destination } from "../commands.ts";
import { draftOfCopy, draftToEdit, newDraft } from "../rules/draft.ts";
import { catalogWithout, EditSession } from "./edit-session.ts";
import { Editor, editors } from "./editor.ts";

export async function writeNew(type: ContentType, destination: Destination = {}): Promise<void> {
  const draft = newDraft(type, currentGame().id, defaultImage(type));
  const session = new EditSession(draft, await catalogWithout("", destination.owner), destination);
  await new Editor(session, type === "move").render({ force: true });
}

export async function edit(document: ContentDocument): Promise<void> {
  const { uuid } = document;
  const owner = document instanceof Item ? (document as Item.Implementation).actor : null;
  const catalog = await catalogWithout(uuid, owner);
  const place = { uuid, asExtra: document.type === "extra", ...(owner && { owner }) };
  const editor =
    [...editors].find(({ session }) => session.uuid === uuid) ??
    new Editor(new EditSession(draftToEdit(readContent(document)), catalog, place));
  await editor.render({ force: true });
}

export async function copy(document: ContentDocument): Promise<void> {
  const draft = draftOfCopy(readContent(document), localize("AMW.Workshop.copyOf", { name: document.name }));
  const session = new EditSession(draft, await catalogWithout(""), { asExtra: document.type === "extra" });
  await new Editor(session).render({ force: true });
}
