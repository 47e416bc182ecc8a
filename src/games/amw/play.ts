// What this game adds to the cards and their buttons. It loads with the shared part, `ui/play.ts`.

import { AMW_ACTIONS } from "./actions.ts";
import { cardSections } from "./card-sections.ts";
import { aim } from "./stage/aim-actions.ts";

export const AMW_PLAY = { actions: { ...AMW_ACTIONS, aim }, cardSections };
