// The story in words. It is not needed at start, so only code that is loaded later may import it.

import type { Write } from "../../engine/ledger/entries.ts";
import { CLOSING_ID } from "../../engine/ledger/story.ts";
import { gatheringLines } from "../../engine/screenplay/kept-lines.ts";
import { isWithin, scenesOf, storiesOf } from "../../engine/screenplay/played.ts";
import { recapFrom } from "../../engine/screenplay/recap.ts";
import { sentencesIn, storing, tell, type Sources } from "../../engine/screenplay/sentences.ts";
import { afterWrites, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { foesWithEntries } from "./foes.ts";
import { PHRASEBOOK } from "./phrasebook.ts";

export const sourcesIn = (world: WorldSnapshot): Sources => ({
  world,
  book: PHRASEBOOK,
  foes: foesWithEntries(),
});

/** The story so far, or all of a finished movie's as it was wrapped. */
export function recapOf(production: ActorSnapshot, world: WorldSnapshot): { paragraphs: readonly string[] } {
  if (production.isFinished) return { paragraphs: production.ledger[CLOSING_ID]?.recap ?? [] };
  const [scenes, sources] = [scenesOf(production), sourcesIn(world)];
  return {
    paragraphs: recapFrom(production, scenes, sentencesIn(production, scenes, sources), sources, false),
  };
}

/** Stores the sentences of each scene that these writes end, and of those before it that have changed. */
export function sentencesAtCut(writes: readonly Write[], world: WorldSnapshot): Write[] {
  const after = afterWrites(world, writes);
  return writes.flatMap(({ uuid, entry }) => {
    const cut = entry.changes?.find((change) => change.op === "cut");
    const production = cut && after.find(uuid);
    if (!production) return [];
    const story = storiesOf(production).find((scenes) => scenes.some((scene) => isWithin(scene, cut.scene)));
    const ended = story?.filter(({ endedBy }) => endedBy !== "") ?? [];
    const lines = cut.duration === "movie" ? gatheringLines(production, ended, after) : [];
    return [...lines, ...storing(production, ended, tell(production, ended, sourcesIn(after)))];
  });
}
