// What is written down as a scene, a story or a movie ends, so that its record outlives the ledgers that it was read from.

import { isEqual } from "es-toolkit";
import type { Write } from "../ledger/entries.ts";
import { dateIn } from "../ledger/scenes.ts";
import { CLOSING_ID } from "../ledger/story.ts";
import { afterWrites, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { deathNotes, deathsIn } from "./deaths.ts";
import { unopenedScene } from "./evenings.ts";
import { isWithin, quoteRowsIn, scenesOf, storiesOf } from "./played.ts";
import { bodyCount, isUnsaid, quotesIn, summariesOf, summarise } from "./summary.ts";

/** Writes out what has changed since each Cut!, before compacting forgets it. */
function finalCorrections(production: ActorSnapshot, world: WorldSnapshot, foes: readonly string[]): Write[] {
  const { uuid } = production;
  const scenes = scenesOf(production);
  const summaries = summariesOf(production, scenes, world, foes);
  return scenes.flatMap((scene, index): Write[] => {
    const summary = summaries[index];
    const hasChanged = scene.summary && summary && !isEqual(summary, scene.summary);
    const unsaid = quoteRowsIn(production, scene).filter((row) => isUnsaid(row, world));
    const renamed = quotesIn(production, scene, world).flatMap(({ id, quote }): Write[] =>
      quote && quote.name !== production.ledger[id]?.quote?.name ? [{ uuid, id, entry: { quote } }] : [],
    );
    return [
      ...renamed,
      ...(hasChanged ? [{ uuid, id: scene.endedBy, entry: { summary } }] : []),
      ...unsaid.map(({ id }): Write => ({ uuid, id, entry: { undone: true } })),
    ];
  });
}

/** The same writes with what the story keeps of them: a note of each death, and a summary of each scene that ends. */
export function withRecords(
  writes: readonly Write[],
  world: WorldSnapshot,
  foes: () => readonly string[],
): Write[] {
  const summarised = writes.flatMap((write) => {
    const cut = write.entry.changes?.find((change) => change.op === "cut");
    const production = cut && world.find(write.uuid);
    const scene =
      production &&
      storiesOf(production)
        .flat()
        .find((each) => isWithin(each, cut.scene));
    if (!scene) return [write];
    // What goes with a Cut! belongs to the scene that it ends. The end of a story also resets the cast, so it is left out.
    const others = cut.duration === "movie" ? [] : writes.filter(({ uuid }) => uuid !== production.uuid);
    const after = afterWrites(world, others);
    const summary = summarise(production, scene, after, deathsIn(production, after, foes()));
    const corrections = cut.duration === "movie" ? finalCorrections(production, world, foes()) : [];
    return [...corrections, { ...write, entry: { ...write.entry, summary } }];
  });
  return [...summarised, ...deathNotes(writes, world)];
}

/** What a wrap writes, so that the last scene is remembered like the others. */
export function closingWrites(uuid: string, world: WorldSnapshot, foes: readonly string[]): Write[] {
  const production = world.find(uuid);
  const scene = production && scenesOf(production).at(-1);
  if (!scene) return [];
  const [summary] = summariesOf(production, [scene], world, foes);
  const isUnplayed =
    scene.number > 1 &&
    unopenedScene(production, world) !== undefined &&
    summary?.deaths.length === 0 &&
    quoteRowsIn(production, scene).length === 0;
  return [
    ...finalCorrections(production, world, foes),
    {
      uuid,
      id: CLOSING_ID,
      entry: {
        // A wrap that was taken back has left its summary here, of a scene that has ended since.
        summary: isUnplayed ? null : summary,
        bodyCount: bodyCount(production, world, foes),
        madeIn: dateIn(uuid, world.find),
      },
    },
  ];
}
