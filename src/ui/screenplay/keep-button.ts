// The button under a line that someone typed in the chat. What it does is loaded at the first press.

import { gameDataOf } from "../../foundry/game-data.ts";
import { currentGame } from "../../foundry/settings.ts";
import { localize } from "../../foundry/text.ts";
import { findProduction } from "../../foundry/world.ts";

/** A typed line has no markup but its paragraph and its emphasis. */
const NOT_TYPED = "div, img, table";

export function offerToKeep(message: ChatMessage.Implementation, element: HTMLElement): void {
  const content = element.querySelector(".message-content");
  const text = content?.textContent.trim();
  if (!content || !text || content.querySelector(NOT_TYPED)) return;
  if (message.whisper.length > 0 || message.rolls.length > 0) return;
  if (findProduction(gameDataOf(currentGame()).currentProduction())?.isFinished !== false) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    textContent: localize("AMW.Story.Edit.keep"),
  });
  button.addEventListener("click", async () => {
    if (!(await (await import("./keep-message.ts")).keepMessage(message, text))) return;
    Object.assign(button, { disabled: true, textContent: localize("AMW.Story.Edit.kept") });
  });
  content.after(button);
}
