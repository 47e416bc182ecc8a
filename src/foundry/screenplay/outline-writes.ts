// The writes to the journal entry that holds a Director's plans. None of them is needed at start.

import { isRefusal, refuse, type Refusal } from "../../engine/refusal.ts";
import type { Outline } from "../../engine/screenplay/outline.ts";
import { enqueue } from "../commit.ts";
import { lacks, sendOrStop } from "../declined.ts";
import type { Data } from "../document-calls.ts";
import { SYSTEM_ID } from "../system.ts";
import { localize } from "../text.ts";
import { journalId, outlineOf } from "./outline.ts";

/** Its one page tells a Director who finds it in the sidebar what it is. */
function newJournal(production: string, name: string): Data {
  const about = foundry.utils.escapeHTML(localize("AMW.Outline.about"));
  const title = localize("AMW.Outline.journal", { name });
  return {
    _id: journalId(production),
    name: title,
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE },
    pages: [{ name: title, type: "text", text: { content: `<p>${about}</p>` } }],
  };
}

/** Merges a change into the outline, in one write. It takes no turn in the queue, so a job that has one can call it. */
export async function writeOutline(production: string, name: string, outline: Data): Promise<void> {
  const flags = { [SYSTEM_ID]: { outline } };
  const journal = game.journal.get(journalId(production));
  // It is often made before the movie has a title. A name that the Director gave it stays.
  const hasOurName = journal?.name.startsWith(localize("AMW.Outline.journal", { name: "" }));
  const title = hasOurName && { name: localize("AMW.Outline.journal", { name }) };
  // The community types cannot follow data that is built at run time.
  const data = { ...newJournal(production, name), flags } as never;
  await sendOrStop(
    async () =>
      journal
        ? journal.update({ flags, ...title } as never)
        : JournalEntry.implementation.create(data, { keepId: true }),
    (saved) =>
      !saved && lacks(journal?._source, { flags }) ? [localize("AMW.Outline.journal", { name })] : [],
  );
}

/** Merges a change into the outline. Says whether it was stored. */
export async function editOutline(
  production: string,
  change: (outline: Outline) => Data | Refusal,
): Promise<boolean> {
  const isStored = await enqueue(async (world) => {
    if (!game.user.isGM) return refuse("directorOnly");
    const name = world.find(production)?.name;
    if (name === undefined) return refuse("noMovie");
    const outline = change(outlineOf(production));
    if (isRefusal(outline)) return outline;
    await writeOutline(production, name, outline);
    return game.journal.has(journalId(production));
  });
  return isStored === true;
}
