import { scenesOf } from "../../engine/screenplay/played.ts";
import { idOf } from "../../foundry/document-calls.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { currentGame } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { currentWorld } from "../../foundry/world.ts";

/** A reload within this time is the same evening, and brings no second recap. */
const ONE_EVENING_MS = 10 * 60 * 60 * 1000;

/** Shows the story so far, if an evening of it has ended and this user has not just seen that. */
export async function showRecap(): Promise<void> {
  const production = currentWorld().find(gameDataOf(currentGame()).currentProduction());
  if (!production || production.isFinished) return;
  const ending = scenesOf(production).findLast(({ eveningEndedBy }) => eveningEndedBy)?.eveningEndedBy;
  // By user, since two may share a browser.
  const all = game.settings.get(SYSTEM_ID, "recapsSeen");
  const seen = all[idOf(game.user)];
  if (!ending || (seen?.ending === ending && Date.now() - seen.at < ONE_EVENING_MS)) return;
  await (await import("./recap.ts")).drawRecap(production);
  await game.settings.set(SYSTEM_ID, "recapsSeen", { ...all, [idOf(game.user)]: { ending, at: Date.now() } });
}
