import type { ShownCard } from "../../engine/cards/card.ts";
import { declareReroll } from "../../engine/cards/reroll.ts";
import { isFromFinishedMovie, readCard, type CardState } from "../../engine/cards/read.ts";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import { deliveriesOf } from "../../engine/offers/delivery.ts";
import { withFollowUps } from "../../engine/offers/follow-ups.ts";
import type { HeldCard } from "../../engine/offers/waiting.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/refusal.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { enqueue, transact } from "../commit.ts";
import { post, throwDice } from "./post.ts";

function openCard(card: ShownCard, world: WorldSnapshot): CardState | Refusal {
  const state = readCard(card, world);
  if (!state) return refuse("missing");
  return (isFromFinishedMovie(state) && state.final) || state;
}

/** Answers a card by writing this user's own actors. Nobody ever writes the card. */
export function answer(
  card: ShownCard,
  decide: (state: CardState, overruled: boolean) => Write[] | Refusal,
): Promise<void> {
  return transact((world, overruled) => {
    const state = openCard(card, world);
    const writes = isRefusal(state) ? state : decide(state, overruled);
    return isRefusal(writes) ? writes : withFollowUps(writes, card.actor, card.key, world);
  });
}

/** The same for what a ledger holds of a card, which needs no chat message. */
export function answerHeld(
  holderUuid: string,
  key: string,
  decide: (held: HeldCard, world: WorldSnapshot) => Write[] | Refusal,
): Promise<void> {
  return transact((world) => {
    const holder = world.find(holderUuid);
    const card = holder && cardsIn(holder).get(key);
    const writes = card
      ? decide({ holder, card, deliveries: deliveriesOf(holder, card, world) }, world)
      : refuse("missing");
    return isRefusal(writes) ? writes : withFollowUps(writes, holderUuid, key, world);
  });
}

/** Spends an Advantage: a new card follows the new total, and the old one is struck with all that it did. */
export async function reroll(
  message: ChatMessage.Implementation,
  card: ShownCard,
  die: number,
): Promise<void> {
  await enqueue(async (world) => {
    const state = openCard(card, world);
    if (isRefusal(state)) return state;
    const cardFor = declareReroll(state, die, foundry.utils.randomID());
    if (isRefusal(cardFor)) return cardFor;
    const {
      roll,
      dice: [face = 0],
    } = await throwDice("1d6");
    // The first roll's author saw it without being named, and the Director may be the one who rerolls it.
    return post(cardFor(face), { roll, audience: { whisper: [...card.seenBy], blind: message.blind } });
  });
}
