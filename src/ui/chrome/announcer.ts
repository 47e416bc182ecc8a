import { gameDataOf } from "../../foundry/game-data.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { currentGame } from "../../foundry/settings.ts";
import { localize, rating } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";
import { loadPlay } from "../load-play.ts";

/** Enough that lines which come together are all read before they go. */
const LINES_KEPT = 4;

const camaraderie = (): number =>
  currentWorld().find(gameDataOf(currentGame()).currentProduction())?.state.counters.camaraderie ?? 0;

/** One live region for the page, since cards and sheets are redrawn too often to speak for themselves. */
export function startAnnouncer(): void {
  const region = Object.assign(document.createElement("div"), {
    className: "amw-announcer",
    ariaLive: "polite",
  });
  document.body.append(region);
  const announce = (textContent: string): void => {
    region.append(Object.assign(document.createElement("p"), { textContent }));
    if (region.childElementCount > LINES_KEPT) region.firstChild?.remove();
  };

  Hooks.on("createChatMessage", (message: ChatMessage.Implementation) => {
    const card = message.visible && message.isContentVisible && cardOf(message);
    if (card) void loadPlay().then(({ announcementOf }) => announce(announcementOf(card)));
  });

  let score = camaraderie();
  Hooks.on("updateActor", ({ side }: Actor.Implementation) => {
    if (side !== "production" || camaraderie() === score) return;
    score = camaraderie();
    announce(localize("AMW.Announce.camaraderie", { score: rating(score) }));
  });
}
