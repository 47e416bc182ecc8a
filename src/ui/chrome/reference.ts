import { currentGame } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

export async function openReference(): Promise<void> {
  const pack = game.packs.get(`${SYSTEM_ID}.${currentGame().packs.reference}`);
  const documents: unknown[] = (await pack?.getDocuments()) ?? [];
  await (documents[0] as JournalEntry.Implementation | undefined)?.sheet?.render(true);
}
