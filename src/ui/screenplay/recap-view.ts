import { isRefusal, refuse } from "../../engine/refusal.ts";
import { scenesOf } from "../../engine/screenplay/played.ts";
import { openProduction } from "../../engine/screenplay/words.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { transact } from "../../foundry/commit.ts";
import { recapOf } from "../../foundry/screenplay/story.ts";
import { localize } from "../../foundry/text.ts";

/** What the partial `screenplay/story` draws. */
export interface RecapView {
  readonly paragraphs: readonly string[];
  readonly cliffhanger: string;
  readonly cliffhangerLabel: string;
  readonly canPlay: boolean;
}

/** Nothing, while there is nothing to tell. */
export function recapView(production: ActorSnapshot, world: WorldSnapshot): RecapView | null {
  const paragraphs = recapOf(production, world);
  // A cliffhanger is old news once the scene after it has ended.
  const cliffhanger = production.isFinished ? "" : (scenesOf(production).at(-2)?.cliffhanger ?? "");
  if (paragraphs.length === 0 && !cliffhanger) return null;
  return {
    paragraphs,
    cliffhanger,
    cliffhangerLabel: localize("AMW.Screenplay.toBeContinued"),
    // A game with a plain record has no title cards.
    canPlay: world.isDirector && !production.isFinished && !production.game.hasPlainRecord,
  };
}

/** Writes one entry. Each page that sees it arrive works out the recap for itself, and shows it as title cards. */
export const playRecap = (uuid: string): Promise<void> =>
  transact((world) => {
    const production = world.isDirector ? openProduction(world, uuid) : refuse("directorOnly");
    return isRefusal(production)
      ? production
      : [{ uuid, id: `recap-${foundry.utils.randomID()}`, entry: { playsRecap: true } }];
  });
