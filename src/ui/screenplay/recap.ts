// "Previously…" is drawn on each user's own page as they arrive, from the ledger. It is not a window and not a
// chat message: it writes nothing to the world, never takes the focus, lies under every window, and goes by itself.

import { scenesOf } from "../../engine/screenplay/played.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { idOf } from "../../foundry/document-calls.ts";
import { gameDataOf } from "../../foundry/game-data.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { currentGame } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { handleKeys } from "../windows/focus.ts";
import { drawTemplate } from "../windows/templates.ts";
import { storyView, type ScenesView } from "./scenes-view.ts";

/** A reload within this time is the same evening, and brings no second recap. */
const ONE_EVENING_MS = 10 * 60 * 60 * 1000;

/** Long enough to read aloud. Pointing at it keeps it for as long again. */
const SHOWN_FOR_MS = 3 * 60 * 1000;

interface RecapView {
  readonly classes: string;
  readonly title: string;
  readonly story: ScenesView;
}

let shown: HTMLElement | undefined;

function dismiss(): void {
  shown?.remove();
  shown = undefined;
}

function dismissLater(recap: HTMLElement): void {
  setTimeout(
    () => (recap.matches(":hover, :focus-within") ? dismissLater(recap) : recap.remove()),
    SHOWN_FOR_MS,
  );
}

async function draw(production: ActorSnapshot): Promise<void> {
  const view: RecapView = {
    classes: production.game.classes.join(" "),
    title: localize("AMW.Screenplay.previously", { name: production.name }),
    story: storyView(production, currentWorld()),
  };
  const innerHTML = await drawTemplate("screenplay/recap", view);
  shown = Object.assign(document.createElement("div"), { innerHTML });
  handleKeys(shown);
  shown.querySelector("button")?.addEventListener("click", dismiss);
  document.body.append(shown);
  // The cliffhanger comes last, and matters most.
  shown.querySelector(".amw-recap-body")?.scrollTo({ top: Number.MAX_SAFE_INTEGER });
  dismissLater(shown);
  // Play has begun again for this user.
  Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    if (shown && message.isAuthor && cardOf(message)) dismiss();
  });
}

/** Shows the story so far, if an evening of it has ended and this user has not just seen that. */
export async function showRecap(): Promise<void> {
  const production = currentWorld().find(gameDataOf(currentGame()).currentProduction());
  if (!production || production.isFinished) return;
  const ending = scenesOf(production).findLast(({ eveningEndedBy }) => eveningEndedBy)?.eveningEndedBy;
  // By user, since two may share a browser.
  const all = game.settings.get(SYSTEM_ID, "recapsSeen");
  const seen = all[idOf(game.user)];
  if (!ending || (seen?.ending === ending && Date.now() - seen.at < ONE_EVENING_MS)) return;
  await draw(production);
  await game.settings.set(SYSTEM_ID, "recapsSeen", { ...all, [idOf(game.user)]: { ending, at: Date.now() } });
}
