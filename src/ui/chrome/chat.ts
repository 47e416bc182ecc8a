// Foundry's sidebar is closed at every load, and a card that is posted while the chat is out of sight shows for
// five seconds. A roll's picks are made on its card, so the chat is brought up for whoever posts one.
import { scrollChatToEnd } from "../../foundry/applications.ts";
import { idOf } from "../../foundry/document-calls.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { optional } from "../../foundry/optional.ts";
import { registerClientSwitch } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";

async function showChat(): Promise<void> {
  if (!game.settings.get(SYSTEM_ID, "showChat")) return;
  await Promise.all([
    optional("ui.sidebar.changeTab", () => ui.sidebar.changeTab("chat", "primary")),
    optional("ui.sidebar.expand", () => ui.sidebar.expanded || ui.sidebar.expand()),
    // The card is not drawn yet, and a log follows a new one from its end.
    optional("ui.chat.scrollBottom", scrollChatToEnd),
  ]);
}

/** Foundry starts to draw its interface before `ready`, and does not wait for it. */
async function showChatOnceDrawn(): Promise<void> {
  if (!ui.sidebar.rendered) await new Promise((drawn) => Hooks.once("renderSidebar", drawn));
  if (!ui.chat.rendered) await new Promise((drawn) => Hooks.once("renderChatLog", drawn));
  await showChat();
}

export function registerChat(): void {
  registerClientSwitch("showChat", {
    name: "AMW.Setting.showChat.name",
    hint: "AMW.Setting.showChat.hint",
  });
  Hooks.once("ready", showChatOnceDrawn);
  Hooks.on("renderChatMessageHTML", (message: ChatMessage.Implementation, element: HTMLElement) => {
    // Cards, slates and other modules' messages are markup with classes, and a typed line has none.
    if (!element.querySelector(".message-content [class]"))
      void import("../screenplay/keep-button.ts").then(({ offerToKeep }) => offerToKeep(message, element));
  });
  Hooks.on("createChatMessage", (message: ChatMessage.Implementation, _: unknown, userId: string) => {
    if (userId === idOf(game.user) && message.isContentVisible && cardOf(message)) void showChat();
  });
}
