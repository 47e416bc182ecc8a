import { baselineState } from "../../../engine/ledger/replay.ts";
import { BLANK_PROFILE, type ActorSnapshot } from "../../../engine/snapshots.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { THE_REAL_THING } from "../definition.ts";

/** The story has no document, so it goes by this in place of a uuid. */
export const STORY = "story";

/** The story as the rules see it. Every player's character is in it. */
export function storySnapshot(): ActorSnapshot {
  return {
    ...BLANK_PROFILE,
    uuid: STORY,
    name: "",
    game: THE_REAL_THING,
    kind: STORY,
    side: "production",
    production: STORY,
    cast: actorsOfType("character").map(({ uuid }) => uuid),
    owned: game.user.isGM,
    ledger: {},
    baseline: baselineState(),
    state: baselineState(),
  };
}
