import { cardOf } from "../../../foundry/models/card.ts";
import { currentGame } from "../../../foundry/settings.ts";
import type { View } from "../../../ui/windows/templates.ts";
import { currentMovie } from "../movie/current-model.ts";
import { onClickThrough, openOverlay, type Overlay } from "./overlay.ts";

interface Stay {
  /** Action! and other people's cards cannot close it sooner. */
  readonly leastMs: number;
  readonly mostMs: number;
}

const isShooting = (): boolean => currentMovie()?.system.phase === "shooting";

/** An overlay for someone who has just arrived. It covers people on the stage, so it goes at any sign of play. */
export async function openGreeting(
  template: string,
  view: View,
  styles: string,
  { leastMs, mostMs }: Stay,
): Promise<Overlay> {
  const wasShooting = isShooting();
  // Start may choose the other game.
  const overlay = await openOverlay({ template, view, styles, isWanted: () => currentGame().id === "amw" });
  const { element, signal, close } = overlay;
  element.querySelector("[data-action=dismiss]")?.addEventListener("click", close);
  onClickThrough(overlay, close);
  const onPress = ({ target }: Event): void => {
    if (target instanceof Element && target.closest("#amw-stage, #amw-strip")) close();
  };
  addEventListener("click", onPress, { capture: true, signal });
  setTimeout(close, mostMs);

  const readBy = Date.now() + leastMs;
  const closeOnceRead = (): void => void setTimeout(close, readBy - Date.now());
  const cardHook = Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    if (cardOf(message)) (message.isAuthor ? close : closeOnceRead)();
  });
  const actionHook = Hooks.on("updateActor", () => {
    if (!wasShooting && isShooting()) closeOnceRead();
  });
  void overlay.closed.then(() => {
    Hooks.off("createChatMessage", cardHook);
    Hooks.off("updateActor", actionHook);
  });
  return overlay;
}
