import { stableId } from "../../engine/stable-id.ts";
import { showJournal } from "../../foundry/applications.ts";
import { currentGame } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

/** `page` is the slug of a page's English name, from which the build makes its id. */
export async function openReference(page = ""): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${currentGame().packs.reference}`);
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  await showJournal(documents[0], page && stableId(`journal:rules-reference:${page}`));
}
