// A move has several sentences for each result, and a card carries only the one that the story may use. Whom it is
// with or against may be settled after the roll, so it carries one for each set of slots: "{hero} spends the night with
// {whom}." and "{hero} does not sleep alone."

import { sortBy, uniqBy } from "es-toolkit";
import { rowsOf } from "../ledger/entries.ts";
import { slotsIn } from "../schema/slots.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { stableId } from "../stable-id.ts";

interface NewCard {
  readonly key: string;
  readonly actor: ActorSnapshot;
  readonly world: WorldSnapshot;
}

/** Those that the cast has had least often, and among them by chance. Nothing, if there are none to choose from. */
export function chooseSentences(
  sentences: readonly string[],
  { key, actor, world }: NewCard,
): { sentences?: string[] } {
  const written = sentences.filter(Boolean);
  if (written.length === 0) return {};
  const had = castOf(actor.production, world).flatMap(({ ledger }) =>
    rowsOf(ledger).flatMap((row) => row.sentences ?? []),
  );
  const freshest = sortBy(
    written.map((text) => ({ text })),
    [({ text }) => had.filter((each) => each === text).length, ({ text }) => stableId(key + text)],
  );
  return { sentences: uniqBy(freshest, ({ text }) => slotsIn(text).join()).map(({ text }) => text) };
}
