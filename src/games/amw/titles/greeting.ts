import { cardOf } from "../../../foundry/models/card.ts";
import { currentGame } from "../../../foundry/settings.ts";
import type { View } from "../../../ui/windows/templates.ts";
import { onClickThrough, openOverlay, type Overlay } from "./overlay.ts";

/** An overlay for someone who has just arrived. It goes when its time is up, or at any sign that they are playing. */
export async function openGreeting(
  template: string,
  view: View,
  styles: string,
  shownForMs: number,
): Promise<Overlay> {
  // Start may choose the other game.
  const overlay = await openOverlay({ template, view, styles, isWanted: () => currentGame().id === "amw" });
  overlay.element.querySelector("[data-action=dismiss]")?.addEventListener("click", overlay.close);
  onClickThrough(overlay, overlay.close);
  setTimeout(overlay.close, shownForMs);
  const hook = Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    if (message.isAuthor && cardOf(message)) overlay.close();
  });
  void overlay.closed.then(() => Hooks.off("createChatMessage", hook));
  return overlay;
}
