// "Previously…" is drawn on each user's own page as they arrive, from the ledger. It is not a window and not a
// chat message: it writes nothing to the world, never takes the focus, lies under every window, and goes by itself.

import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { localize } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { handleKeys } from "../windows/keys.ts";
import { drawTemplate } from "../windows/templates.ts";
import { playRecap, recapView, type RecapView } from "./recap-view.ts";

/** Long enough to read aloud. Pointing at it keeps it for as long again. */
const SHOWN_FOR_MS = 3 * 60 * 1000;

interface AsideView {
  readonly classes: string;
  readonly title: string;
  readonly recap: RecapView;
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

export async function drawRecap(production: ActorSnapshot): Promise<void> {
  const recap = recapView(production, currentWorld());
  if (!recap) return;
  const view: AsideView = {
    classes: production.game.classes.join(" "),
    title: localize("AMW.Screenplay.previously", { name: production.name }),
    recap,
  };
  const innerHTML = await drawTemplate("screenplay/recap", view);
  shown = Object.assign(document.createElement("div"), { innerHTML });
  handleKeys(shown);
  shown.querySelector("button")?.addEventListener("click", dismiss);
  document.body.append(shown);
  shown.querySelector("[data-action=playRecap]")?.addEventListener("click", () => {
    dismiss();
    void playRecap(production.uuid);
  });
  dismissLater(shown);
  // Play has begun again for this user.
  Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    if (shown && message.isAuthor && cardOf(message)) dismiss();
  });
}
