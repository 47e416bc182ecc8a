import "../styles/index.css";
import { api } from "./api.ts";
import { registerSheets } from "./foundry/applications.ts";
import { reassignCharacters } from "./foundry/commands/start.ts";
import { watchCounters } from "./foundry/counter-hook.ts";
import { registerDirectionHelpers } from "./foundry/direction.ts";
import { offerColorsWhenReady } from "./foundry/dice-so-nice.ts";
import { AmwActor } from "./foundry/documents/actor.ts";
import { AmwItem } from "./foundry/documents/item.ts";
import { registerGameData } from "./foundry/game-data.ts";
import { recordLoadErrors } from "./foundry/load-errors.ts";
import { checkVersion } from "./foundry/migrations/check-version.ts";
import { registerUnlockedPacks } from "./foundry/migrations/unlocked-packs.ts";
import { CardModel } from "./foundry/models/card.ts";
import { GearModel, MoveModel, PlaybookModel, ScriptModel } from "./foundry/models/content.ts";
import { askBeforeDeletingOutlines } from "./foundry/screenplay/outline.ts";
import { registerSettings } from "./foundry/settings.ts";
import { offerTokenBars } from "./foundry/tokens/defaults.ts";
import { keepTokensInStep } from "./foundry/tokens/follow.ts";
import { showStatusesOnNewTokens } from "./foundry/tokens/statuses.ts";
import { GAME_REGISTRATIONS } from "./games/registrations.ts";
import { CardMessage, placeCard } from "./ui/cards/card-message.ts";
import { startAnnouncer } from "./ui/chrome/announcer.ts";
import { registerBabele } from "./ui/chrome/babele.ts";
import { registerChat } from "./ui/chrome/chat.ts";
import { followDisplaySettings } from "./ui/chrome/display.ts";
import { registerHotbar } from "./ui/chrome/hotbar.ts";
import { announcePrivateGifts } from "./ui/chrome/private-gifts.ts";
import { registerReloadNotice } from "./ui/chrome/reload-notice.ts";
import { registerSelfCheckMenu } from "./ui/chrome/self-check-menu.ts";
import { greet, redrawSidebar, registerSidebar } from "./ui/chrome/sidebar.ts";
import { registerGameInterface } from "./ui/game-interface.ts";
import { registerSafety, startSafety } from "./ui/safety/time-out.ts";
import { registerSound } from "./ui/sound/switch.ts";
import { registerStrip, startStrip } from "./ui/strip/strip.ts";
import { ContentSheet } from "./ui/sheets/base-sheets.ts";
import { redrawAll, registerRedraws } from "./ui/windows/redraw.ts";
import { loadLaterStyles } from "./ui/windows/templates.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = AmwActor;
  CONFIG.Item.documentClass = AmwItem;
  CONFIG.ChatMessage.documentClass = CardMessage;

  Object.assign(CONFIG.Item.dataModels, {
    playbook: PlaybookModel,
    script: ScriptModel,
    move: MoveModel,
    gear: GearModel,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
}

// At once, so that it comes before any module's listener.
Hooks.on("renderChatMessageHTML", placeCard);
registerBabele();

Hooks.once("init", () => {
  registerSettings(() => {
    redrawAll();
    redrawSidebar();
    void reassignCharacters();
  });
  registerUnlockedPacks();
  recordLoadErrors();
  registerDirectionHelpers();
  registerDocuments();
  registerSheets(Item, [[ContentSheet, ["move", "gear", "playbook", "script"]]]);
  for (const { id, data, screens } of GAME_REGISTRATIONS) {
    registerGameData(id, data);
    registerGameInterface(id, screens);
  }
  offerTokenBars();
  keepTokensInStep();
  showStatusesOnNewTokens();
  watchCounters();
  askBeforeDeletingOutlines();
  registerRedraws();
  registerSidebar();
  registerChat();
  registerSelfCheckMenu();
  registerHotbar();
  registerStrip();
  registerSafety();
  registerSound();
  offerColorsWhenReady();
  Hooks.on("openDetachedWindow", (_, { document }) => void loadLaterStyles(document));
  announcePrivateGifts();
  Object.assign(game.system, {
    api: Object.assign({}, api, ...GAME_REGISTRATIONS.map(({ screens }) => screens.api)),
  });
});

Hooks.once("ready", followDisplaySettings);
Hooks.once("ready", startSafety);
Hooks.once("ready", startAnnouncer);
Hooks.once("ready", registerReloadNotice);
Hooks.once("ready", async () => {
  if (!(await checkVersion())) return;
  void startStrip();
  await greet();
  for (const { screens } of GAME_REGISTRATIONS) await screens.onReady?.();
});
