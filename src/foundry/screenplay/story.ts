// The story in words. It is not needed at start, so only code that is loaded later may import it.

import type { Write } from "../../engine/ledger/entries.ts";
import { CLOSING_ID } from "../../engine/ledger/story.ts";
import { perObject } from "../../engine/per-object.ts";
import { gatheringLines } from "../../engine/screenplay/kept-lines.ts";
import { isWithin, scenesOf, storiesOf } from "../../engine/screenplay/played.ts";
import { recapFrom } from "../../engine/screenplay/recap.ts";
import {
  sentencesIn,
  storing,
  tell,
  type ReadSentence,
  type Sources,
} from "../../engine/screenplay/sentences.ts";
import { afterWrites, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { foesWithEntries } from "./foes.ts";
import { PHRASEBOOK } from "./phrasebook.ts";

export const sourcesIn = (world: WorldSnapshot): Sources => ({
  world,
  book: PHRASEBOOK,
  foes: foesWithEntries(),
});

/** By scene. The screenplay shows them twice, in the recap and in the list, and they are worked out once. */
const toldAt = perObject((world: WorldSnapshot) =>
  perObject((production: ActorSnapshot) => sentencesIn(production, scenesOf(production), sourcesIn(world))),
);

export const sentencesSoFar = (production: ActorSnapshot, world: WorldSnapshot): ReadSentence[][] =>
  toldAt(world)(production);

/** The paragraphs of the story so far, or of all of a finished movie as it was wrapped. */
export function recapOf(production: ActorSnapshot, world: WorldSnapshot): readonly string[] {
  if (production.isFinished) return production.ledger[CLOSING_ID]?.recap ?? [];
  return recapFrom(
    production,
    scenesOf(production),
    sentencesSoFar(production, world),
    sourcesIn(world),
    false,
  );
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
