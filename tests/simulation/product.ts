// The whole system as one script, with the handlers behind its buttons within reach of a client that has no page.

import "../../src/main.ts";

export { allSteps, readCard } from "../../src/engine/cards/read.ts";
export { poolsOf } from "../../src/engine/effects/holds.ts";
export { ongoingEffectsOf } from "../../src/engine/effects/ongoing.ts";
export { reactionsOf } from "../../src/engine/cards/reactions.ts";
export { holdByHand } from "../../src/engine/effects/by-hand.ts";
export { whyFinal } from "../../src/engine/final.ts";
export { endingsOf } from "../../src/engine/ledger/scenes.ts";
export { deliveriesHeldBy, isDue, refOf } from "../../src/engine/offers/delivery.ts";
export { canRelease, canSee } from "../../src/engine/offers/waiting.ts";
export { cardsIn } from "../../src/engine/ledger/card-entries.ts";
export { rerollFor } from "../../src/engine/cards/reroll.ts";
export { enqueue } from "../../src/foundry/commit.ts";
export { inMode } from "../../src/foundry/message-modes.ts";
export { changeByHand } from "../../src/foundry/commands/by-hand.ts";
export { cardOf } from "../../src/foundry/models/card.ts";
export { currentWorld } from "../../src/foundry/world.ts";
export { chooseVillain } from "../../src/games/amw/casting/villain-commands.ts";
export { makeCurrent, nextMovie, seatStar } from "../../src/games/amw/movie/commands.ts";
export { addToSet, setVillainPresence } from "../../src/games/amw/set/commands.ts";
export { takeBackWrap, wrap } from "../../src/games/amw/wrap/commands.ts";
export { CARD_ACTIONS, CARD_EDITS } from "../../src/ui/cards/card-actions.ts";
export { PLAY_ACTIONS, PLAY_EDITS } from "../../src/ui/play-actions.ts";
