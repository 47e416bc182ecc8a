import { storiesOf } from "../../../engine/screenplay/played.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { localize } from "../../../foundry/text.ts";
import { privateNotesView, type PrivateNotesView } from "../../../ui/screenplay/controls.ts";
import { scenesView, storyView, type ScenesView } from "../../../ui/screenplay/scenes-view.ts";
import { STORY, storySnapshot } from "../story/model.ts";

export interface RecordView {
  readonly played: ScenesView;
  /** The stories that have ended, newest first. */
  readonly earlier: readonly { readonly label: string; readonly played: ScenesView }[];
  readonly notes: PrivateNotesView;
}

/** The Narrator's second tab: the scenes, and notes that carry on from story to story. */
export function recordView(world: WorldSnapshot): RecordView {
  const story = storySnapshot();
  const earlier = storiesOf(story)
    .slice(0, -1)
    .map((scenes, index) => ({
      label: localize("REAL_THING.Screenplay.story", { number: index + 1 }),
      played: storyView(story, world, scenes),
    }));
  return { played: scenesView(story, world), earlier: earlier.toReversed(), notes: privateNotesView(STORY) };
}
