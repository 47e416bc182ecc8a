// Every player owns the Movie, so the Director's plans cannot be kept there. Each production has a journal entry
// for them, on which players have no rights. It is made at the first edit, and its id follows from the production.

import { isRefusal, refuse, type Refusal } from "../../engine/refusal.ts";
import { outlineFrom, type Outline } from "../../engine/screenplay/outline.ts";
import { stableId } from "../../engine/stable-id.ts";
import { enqueue } from "../commit.ts";
import { lacks, sendOrStop } from "../declined.ts";
import { actorAt, type Data } from "../document-calls.ts";
import { SYSTEM_ID } from "../system.ts";
import { localize } from "../text.ts";

/** A movie that was deleted and imported again finds the journal that it had. */
const journalId = (production: string): string =>
  stableId(`outline ${actorAt(production)?.model.lastingUuid ?? production}`);

export const OUTLINE_FLAG = `flags.${SYSTEM_ID}.outline`;

/** A player gets a blank one, so no view can draw it for them by mistake. */
export function outlineOf(production: string): Outline {
  const journal = game.user.isGM ? game.journal.get(journalId(production)) : undefined;
  return outlineFrom(journal && foundry.utils.getProperty(journal, OUTLINE_FLAG));
}

/** Those of deleted movies too. A player gets none. */
export const allOutlines = (): Outline[] =>
  (game.user.isGM ? game.journal.contents : [])
    .map((journal) => foundry.utils.getProperty(journal, OUTLINE_FLAG))
    .filter(Boolean)
    .map(outlineFrom);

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

/** What a Director's export of this actor adds to it. See `outline-transfer.ts`. */
export const packedOutline = ({ uuid }: Actor.Implementation): Data | undefined =>
  game.user.isGM && game.journal.has(journalId(uuid)) ? { [OUTLINE_FLAG]: outlineOf(uuid) } : undefined;

export async function receiveOutline(actor: Actor.Implementation): Promise<void> {
  if (foundry.utils.hasProperty(actor, OUTLINE_FLAG))
    await (await import("./outline-transfer.ts")).unpackOutline(actor);
}

/** A duplicate starts with a copy of the outline. */
export async function copyOutline(copy: Actor.Implementation): Promise<void> {
  await receiveOutline(copy);
  const source = actorAt(copy._source._stats.duplicateSource ?? undefined)?.uuid;
  if (!source || copy.pack || !game.journal.has(journalId(source))) return;
  if (game.user.isGM && !game.journal.has(journalId(copy.uuid)))
    await editOutline(copy.uuid, () => outlineOf(source));
}
