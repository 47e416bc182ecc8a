// Says when the premise and a player's part are told. The code that draws each loads only then.

import { idOf } from "../../../foundry/document-calls.ts";
import { optional } from "../../../foundry/optional.ts";
import { currentGame } from "../../../foundry/settings.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";

/** What this page has shown. Several writes may ask at once, before the setting has been saved. */
const shown: Record<string, boolean> = {};

/** Runs `show` once in this browser for each `key`. */
function showOnce(key: string, show: () => Promise<void>): Promise<void> {
  const seen = game.settings.get(SYSTEM_ID, "premiseSeen");
  if (currentGame().id !== "amw" || seen[key] || shown[key]) return Promise.resolve();
  shown[key] = true;
  return optional("foundry.applications.handlebars.renderTemplate", async () => {
    await show();
    await game.settings.set(SYSTEM_ID, "premiseSeen", { ...seen, ...shown });
  });
}

/** Tells a player their part once in each movie, as soon as their star is made and has a character's name. */
function showArrivalOnce(): void {
  const star = game.user.character;
  const movie = !game.user.isGM && star?.isType("star") && star.system.playbook.name && star.system.movie;
  const character = movie && !movie.system.isFinished && movie.system.cast[idOf(star)]?.character;
  if (!character) return;
  void showOnce(`${idOf(game.user)} ${idOf(movie)}`, async () =>
    (await import("./arrival.ts")).showArrival(star, movie, character),
  );
}

export function greetUser(): void {
  showArrivalOnce();
  Hooks.on("updateActor", showArrivalOnce);
  // By user, since two may share a browser.
  void showOnce(idOf(game.user), async () => (await import("./premise.ts")).showPremise());
}
