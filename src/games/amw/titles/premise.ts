// What the game is, for a newcomer. It lies over the chat log, which has nothing of theirs in it yet. The recap is
// on the left and windows open beside the chat, so it covers neither the recap, nor Start, nor the star maker.

import styles from "../../../../styles/amw/titles/premise.css?inline";
import { cardOf } from "../../../foundry/models/card.ts";
import { currentGame } from "../../../foundry/settings.ts";
import { localize } from "../../../foundry/text.ts";
import { openReference } from "../../../ui/chrome/reference.ts";
import { onClickThrough, openOverlay } from "./overlay.ts";

const POINTS = ["actor", "roll", "lead", "big"] as const;

/** Three times what it takes to read, since the user has a window to look at as well. */
const SHOWN_FOR_MS = 90_000;

export async function showPremise(): Promise<void> {
  const points = POINTS.map((point, place) => ({
    place,
    headline: localize(`AMW.Premise.${point}.headline`),
    text: localize(`AMW.Premise.${point}.text`),
  }));
  const overlay = await openOverlay({
    template: "amw/titles/premise",
    view: { points, isDirector: game.user.isGM },
    styles,
    // Start may choose the other game.
    isWanted: () => currentGame().id === "amw",
  });
  const onPress = (action: string, react: () => unknown): void =>
    overlay.element.querySelector(`[data-action=${action}]`)?.addEventListener("click", react);
  onPress("dismiss", overlay.close);
  onPress("readOn", () => openReference(game.user.isGM ? "your-first-time-directing" : "the-premise"));
  onClickThrough(overlay, overlay.close);
  // Another of the sidebar's tabs would open behind it.
  document
    .querySelector("#sidebar")
    ?.addEventListener("pointerdown", overlay.close, { signal: overlay.signal });
  setTimeout(overlay.close, SHOWN_FOR_MS);
  // Play has begun for this user, and the chat is needed for it.
  const hook = Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    if (message.isAuthor && cardOf(message)) overlay.close();
  });
  void overlay.closed.then(() => Hooks.off("createChatMessage", hook));
}
