// The choices that a player's own cards still ask of them, so that the tray can offer them away from the chat.

import { isFromFinishedMovie, readCard, type CardState, type StepState } from "../../engine/cards/read.ts";
import { undecidedHits } from "../../engine/cards/whom.ts";
import { cardsIn, type CardEntries } from "../../engine/ledger/card-entries.ts";
import { hasEnded } from "../../engine/ledger/scenes.ts";
import { missingPicks } from "../../engine/offers/waiting.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { awaitsCastmate, awaitsPicks, takenFrom } from "../cards/fold.ts";
import { whomView, type WhomView } from "../cards/whom-view.ts";

export interface OpenPicks {
  readonly state: CardState;
  /** The lists that have picks left, and the steps that still need a castmate. */
  readonly lists: CardState["lists"];
  readonly steps: readonly StepState[];
  readonly whom: readonly WhomView[];
}

function openPicksOn({ posted }: CardEntries, world: WorldSnapshot): OpenPicks[] {
  const message = game.messages.get(posted.message);
  const card = message?.isContentVisible && !areDiceRolling(message) && cardOf(message);
  const state = card && readCard(card, world);
  if (!state || isFromFinishedMovie(state)) return [];
  const lists = state.lists.filter((list) =>
    list.mode === "optional"
      ? takenFrom(list) < list.count
      : list.mode !== "director" && awaitsPicks(list, state),
  );
  const steps = state.steps.filter(awaitsCastmate);
  const whom = undecidedHits(state).flatMap((hit) => whomView(hit, state) ?? []);
  return lists.length + steps.length + whom.length > 0 ? [{ state, lists, steps, whom }] : [];
}

/** Newest first. After Cut! a pick is left to its card, unless the rules insist on it. */
export const openPicksOf = (actor: ActorSnapshot, world: WorldSnapshot): OpenPicks[] =>
  [...cardsIn(actor).values()]
    .filter((card) => !card.isStruck)
    .filter((card) => !hasEnded(card.when, "scene", world.find) || missingPicks(card, world).length > 0)
    .flatMap((card) => openPicksOn(card, world))
    .toReversed();
