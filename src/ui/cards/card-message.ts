// How a card gets into its chat message. The code that draws it loads with the first one.

import { lineOn } from "../../engine/screenplay/words.ts";
import { cardOf, isCardMessage } from "../../foundry/models/card.ts";
import { localize } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { loadPlay } from "../load-play.ts";
import { loadLaterStyles } from "../windows/templates.ts";

/** The line that was said on a public card, as it stands now. */
function spokenText(message: ChatMessage.Implementation): string[] {
  const card = cardOf(message);
  const line = card?.seenBy.length === 0 ? lineOn(card, currentWorld()) : "";
  return line ? [localize("AMW.Card.quoted", { line })] : [];
}

/** Copies that are drawn, and wait for Foundry to draw the message around them. */
const unplaced = new WeakMap<object, HTMLElement[]>();

export class CardMessage<out T extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<T> {
  protected override async _preCreate(
    ...args: Parameters<ChatMessage["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (isCardMessage(this)) (await loadPlay()).storeCardText(this as ChatMessage.Implementation);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    // Foundry masks a roll that this user may not see, and we add nothing to it.
    if (!isCardMessage(this) || !this.isContentVisible) return super.renderHTML(...args);
    const root = document.createElement("div");
    // A card that cannot be drawn now shows its stored text, and is tried again at the next redraw.
    await Promise.all([loadPlay(), loadLaterStyles()])
      .then(([{ drawCopy }]) => drawCopy(this as ChatMessage.Implementation, root))
      .catch(console.error);
    unplaced.set(this, [...(unplaced.get(this) ?? []), root]);
    return super.renderHTML(...args);
  }

  /** What "Export chat" writes. A one liner or last words come after the card was posted, so its stored text lacks them. */
  override export(): string {
    return [super.export(), ...spokenText(this as ChatMessage.Implementation)].join("\n");
  }
}

/**
 * Puts the card in place of the message's stored text, whatever its markup. As the first
 * listener of `renderChatMessageHTML`, it lets modules see the card, and erases nothing that they add.
 */
export function placeCard(message: ChatMessage.Implementation, element: HTMLElement): void {
  const root = unplaced.get(message)?.shift();
  const content = element.querySelector(".message-content");
  if (!root || !content) return;
  const text = content.querySelector(":scope > .amw-card-text") ?? content.querySelector(":scope > p");
  content.insertBefore(root, text);
  if (text && !root.hasChildNodes()) root.append(text);
  else text?.remove();
}
