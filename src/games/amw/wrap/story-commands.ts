import type { Write } from "../../../engine/ledger/entries.ts";
import { CLOSING_ID } from "../../../engine/ledger/story.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { recapFrom } from "../../../engine/screenplay/recap.ts";
import { corrected, storing, tell } from "../../../engine/screenplay/sentences.ts";
import { closingWrites } from "../../../engine/screenplay/records.ts";
import { afterWrites, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { sourcesIn } from "../../../foundry/screenplay/story.ts";
import { billedCast, blurbOf } from "../box/model.ts";
import { leadOf } from "../casting/choice-commands.ts";
import type { Movie } from "../documents.ts";

/** Closes the record, and stores all its words, so that no later release can change a finished movie. */
export function finishingStory(movie: Movie, before: WorldSnapshot): Write[] {
  const { uuid } = movie;
  const closing = closingWrites(uuid, before, sourcesIn(before).foes);
  // A wrap that was taken back has left its own words behind.
  const world = afterWrites(before, [...closing, { uuid, id: CLOSING_ID, entry: { told: [] } }]);
  const production = world.find(uuid);
  if (!production) return closing;
  const sources = sourcesIn(world);
  const scenes = scenesOf({ ...production, isFinished: true });
  const told = tell(production, scenes, sources);
  const read = corrected(production, told);
  const words = {
    told: scenes.at(-1)?.endedBy === CLOSING_ID ? (told.at(-1) ?? []) : [],
    recap: recapFrom(production, scenes, read, sources, true),
    blurb: blurbOf(movie, billedCast(movie, leadOf(movie)), read.flat()),
  };
  return [...closing, ...storing(production, scenes, told), { uuid, id: CLOSING_ID, entry: words }];
}
