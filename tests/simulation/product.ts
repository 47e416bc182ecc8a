// The whole system as one script, with the handlers behind its buttons within reach of a client that has no page.

import "../../src/main.ts";

export { currentWorld } from "../../src/foundry/world.ts";
export { openCards } from "../../src/foundry/commands/answer.ts";
export { changeByHand } from "../../src/foundry/commands/by-hand.ts";
export { chooseVillain } from "../../src/games/amw/casting/villain-commands.ts";
export { nextMovie } from "../../src/games/amw/movie/commands.ts";
export { wrap } from "../../src/games/amw/wrap/commands.ts";
export { cardOf } from "../../src/foundry/models/card.ts";
export { allParts, allSteps, readCard } from "../../src/engine/cards/read.ts";
export { poolsOf } from "../../src/engine/effects/holds.ts";
export { CARD_ACTIONS, CARD_EDITS } from "../../src/ui/cards/card-actions.ts";
export { PLAY_ACTIONS } from "../../src/ui/play-actions.ts";
export { AMW_ACTIONS } from "../../src/games/amw/actions.ts";
