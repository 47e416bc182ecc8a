// All that making, answering and drawing a card needs, in any game. `load-play.ts` loads it.

import { cut } from "../foundry/commands/end-scene.ts";
import { rollMove } from "../foundry/commands/play.ts";
import { announcementOf } from "./cards/announcement.ts";
import { CARD_ACTIONS } from "./cards/card-actions.ts";
import { storeCardText } from "./cards/card-text.ts";
import { drawCopy } from "./cards/copies.ts";
import { announceGifts } from "./cards/gift-notices.ts";
import { PLAY_ACTIONS, PLAY_EDITS } from "./play-actions.ts";
import { dueViews } from "./strip/due-view.ts";

export const play = {
  actions: { ...PLAY_ACTIONS, ...CARD_ACTIONS },
  edits: PLAY_EDITS,
  announceGifts,
  announcementOf,
  cut,
  drawCopy,
  dueViews,
  rollMove,
  storeCardText,
};
