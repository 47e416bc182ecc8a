import type { SceneDate } from "../../../engine/ledger/entries.ts";
import { hasEnded } from "../../../engine/ledger/scenes.ts";
import type { FindActor } from "../../../engine/snapshots.ts";

/** The foe whom a user has pressed, and the scene in which they did. */
export interface Aim extends SceneDate {
  readonly foe: string;
}

/**
 * The uuid of the foe whom a user's attacks go to, or "" if there are none, or several and no aim. An aim lasts
 * while its foe is among those `standing`, until its scene ends. So it lapses with no write.
 */
export function aimedFoe(aim: Aim | undefined, standing: readonly string[], find: FindActor): string {
  if (standing.length === 1) return standing[0] ?? "";
  return aim && standing.includes(aim.foe) && !hasEnded(aim, "scene", find) ? aim.foe : "";
}
