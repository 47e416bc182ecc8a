// Every player owns the Movie, so the Director's plans cannot be kept there. Each production has a journal entry
// for them, on which players have no rights. It is made at the first edit, and its id follows from the production.

import { outlineFrom, type Outline } from "../../engine/screenplay/outline.ts";
import { stableId } from "../../engine/stable-id.ts";
import { actorAt, type Data } from "../document-calls.ts";
import { SYSTEM_ID } from "../system.ts";
import { confirm, localize } from "../text.ts";

/** A movie that was deleted and imported again finds the journal that it had. */
export const journalId = (production: string): string =>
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

/** Foundry's own question does not say what is in the entry. A hook cannot wait for an answer, so Yes deletes it anew. */
export function askBeforeDeletingOutlines(): void {
  const agreed = new WeakSet<JournalEntry.Implementation>();
  async function ask(journal: JournalEntry.Implementation): Promise<void> {
    const lines = [journal.name, localize("AMW.Outline.about"), localize("AMW.Step.question")];
    if (!(await confirm("AMW.Deletion.title", ...lines))) return;
    agreed.add(journal);
    await journal.delete();
  }
  Hooks.on("preDeleteJournalEntry", (journal) => {
    if (journal.pack || agreed.has(journal) || !foundry.utils.hasProperty(journal, OUTLINE_FLAG)) return true;
    void ask(journal);
    return false;
  });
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
    await (await import("./outline-writes.ts")).editOutline(copy.uuid, () => outlineOf(source));
}
