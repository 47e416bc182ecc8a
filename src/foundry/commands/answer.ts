import type { Card } from "../../engine/cards/card.ts";
import { isArchived, readCard, type Reading } from "../../engine/cards/read.ts";
import { applyAll, isOwedAtWrap, isUnsettled, waitingOn } from "../../engine/cards/settle.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import type { State } from "../../engine/ledger/replay.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/refusal.ts";
import { declareReroll } from "../../engine/rolls/declare.ts";
import { afterWrites, type WorldSnapshot } from "../../engine/snapshots.ts";
import { commit, enqueue, transact } from "../commit.ts";
import { areDiceRolling } from "../dice-so-nice.ts";
import { actorAt } from "../document-calls.ts";
import { cardOf, cardsFrom } from "../models/card.ts";
import { post, throwDice } from "./post.ts";

function openCard(card: Card, world: WorldSnapshot): Reading | Refusal {
  const reading = readCard(card, world);
  if (!reading) return refuse("missing");
  return isArchived(card, reading.actor) ? refuse("archived") : reading;
}

/** Answers a card by writing this user's own actors. Nobody ever writes the card. */
export function answer(
  card: Card,
  decide: (reading: Reading, overruled: boolean) => Write[] | Refusal,
): Promise<void> {
  return transact((world, overruled) => {
    const reading = openCard(card, world);
    return isRefusal(reading) ? reading : decide(reading, overruled);
  });
}

/** Spends an Advantage: the old card is struck with all that it did, and a new one follows the new total. */
export async function reroll(message: ChatMessage.Implementation, card: Card, die: number): Promise<void> {
  await enqueue(async (world) => {
    const reading = openCard(card, world);
    if (isRefusal(reading)) return reading;
    const declared = declareReroll(reading, die, foundry.utils.randomID());
    if (isRefusal(declared)) return declared;

    const {
      roll,
      dice: [face = 0],
    } = await throwDice("1d6");
    await commit(declared.writes);
    return post(declared.cardFor(face), {
      roll,
      audience: { whisper: [...message.whisper] as string[], blind: message.blind },
    });
  });
}

export interface OpenCard {
  readonly message: ChatMessage.Implementation;
  readonly reading: Reading;
}

/** Only a write to its own actor can open a card again, and each such write makes a new state. */
const answeredAt = new WeakMap<Card, State>();

function stillOpen(message: ChatMessage.Implementation, world: WorldSnapshot): OpenCard[] {
  const card = message.isContentVisible && !areDiceRolling(message) ? cardOf(message) : undefined;
  const actor = card && world.find(card.actor);
  if (!actor || isArchived(card, actor) || answeredAt.get(card) === actor.state) return [];
  const reading = readCard(card, world);
  if (reading && (isUnsettled(reading) || waitingOn(reading).length > 0)) return [{ message, reading }];
  answeredAt.set(card, actor.state);
  return [];
}

/** This movie's cards, of those that this user may see, on which something still waits. Oldest first. */
export const openCards = (world: WorldSnapshot, production: string): OpenCard[] =>
  cardsFrom(actorAt(production)?.uuid ?? "").flatMap((message) => stillOpen(message, world));

/** The end of a movie or a story closes every card, so points that still wait on one are paid first. */
export function pendingAwards(
  world: WorldSnapshot,
  production: string,
): { writes: Write[]; world: WorldSnapshot } {
  const writes = openCards(world, production).flatMap(({ reading }) => applyAll(reading, isOwedAtWrap));
  return { writes, world: afterWrites(world, writes) };
}
