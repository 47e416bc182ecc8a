import { isEqual, mapValues, omit } from "es-toolkit";
import type { Ledger, Write } from "../../../engine/ledger/entries.ts";
import { patched, patchFor } from "../../../engine/ledger/patch.ts";
import { baselineState } from "../../../engine/ledger/replay.ts";
import { dateIn } from "../../../engine/ledger/scenes.ts";
import { validEntry } from "../../../engine/ledger/validate.ts";
import { BLANK_PROFILE, type ActorSnapshot } from "../../../engine/snapshots.ts";
import { lacks, sendOrStop } from "../../../foundry/declined.ts";
import { registerHiddenSetting } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { publicFace } from "../../../foundry/tokens/public-face.ts";
import { showingOnTokens, statusHolders } from "../../../foundry/tokens/statuses.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { THE_REAL_THING } from "../definition.ts";

/** The story has no document, so it goes by this in place of a uuid. */
export const STORY = "story";

let ledger: Ledger | undefined;

/** The entries that this client last added. */
let lastAdded: Ledger = {};

/** A setting is stored whole, so another Narrator's write in the same instant drops ours. We then add it again. */
async function restoreLastAdded(): Promise<void> {
  const lost = omit(lastAdded, Object.keys(storyLedger()));
  if (Object.keys(lost).length > 0)
    await game.settings.set(SYSTEM_ID, "story", { ...storyLedger(), ...lost });
}

/** Its ledger holds the ends of scenes and stories. Only the Narrator writes those, so a world setting will do. */
export function registerStory(onChange: () => void): void {
  registerHiddenSetting("story", "world", () => {
    ledger = undefined;
    void restoreLastAdded();
    onChange();
  });
}

const storyLedger = (): Ledger => (ledger ??= mapValues(game.settings.get(SYSTEM_ID, "story"), validEntry));

export async function writeStory(writes: readonly Write[]): Promise<void> {
  const own = writes.filter(({ uuid }) => uuid === STORY);
  if (own.length === 0) return;
  const next = patched(storyLedger(), patchFor(storyLedger(), own, dateIn(STORY, storySnapshot)));
  const stored = game.settings.get(SYSTEM_ID, "story");
  await sendOrStop(
    () => showingOnTokens(statusHolders(), () => game.settings.set(SYSTEM_ID, "story", next)),
    () =>
      isEqual(game.settings.get(SYSTEM_ID, "story"), stored) && lacks(stored, next)
        ? [localize("REAL_THING.story")]
        : [],
  );
  lastAdded = omit(next, Object.keys(stored));
  await restoreLastAdded();
}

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
    // Every actor's snapshot reads the story's, and only a scene's summary needs these.
    get othersPresent() {
      return actorsOfType("npc")
        .filter(({ system }) => system.present)
        .map((npc) => ({ uuid: npc.uuid, name: publicFace(npc).name }));
    },
    owned: game.user.isGM,
    ledger: storyLedger(),
    baseline: baselineState(),
    state: baselineState(),
  };
}
