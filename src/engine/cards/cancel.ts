// The writes for each button that takes something back.

import { hasTried } from "../hits/answers.ts";
import { cardsIn, liveRows } from "../ledger/card-entries.ts";
import { undoing, type Write } from "../ledger/entries.ts";
import { cancelledKey, currentAttempt } from "../ledger/ids.ts";
import { deliveriesOf } from "../offers/delivery.ts";
import { undoWithDeliveries } from "../offers/withdraw.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import type { CardState, StepState } from "./read.ts";
import { costWrites } from "./step-entry.ts";

export const undoStep = (
  { actor, isLocked }: CardState,
  { attempt, deliveries }: StepState,
): Write[] | Refusal =>
  isLocked ? refuse("directorOnly") : undoWithDeliveries(actor, attempt.live ? [attempt.id] : [], deliveries);

/** Takes back all that a card did, its cost and its tick included. It needs only the ledger. */
export function cancelByKey(actor: ActorSnapshot, key: string, world: WorldSnapshot): Write[] | Refusal {
  const card = cardsIn(actor).get(key);
  const ids = card
    ? liveRows(card)
        .filter(({ id }) => id !== key)
        .map(({ id }) => id)
    : [];
  const undone = undoWithDeliveries(actor, ids, card ? deliveriesOf(actor, card, world) : []);
  const mark = currentAttempt(actor.ledger, cancelledKey(key));
  return isRefusal(undone) || mark.live
    ? undone
    : [...undone, { uuid: actor.uuid, id: mark.id, entry: { changes: [] } }];
}

export const cancelCard = ({ actor, card, world, isLocked }: CardState): Write[] | Refusal =>
  isLocked ? refuse("directorOnly") : cancelByKey(actor, card.key, world);

/** Whether the roll that this card replaced, or a reroll of this card, has not been cancelled. Only one may count. */
function hasLiveRival({ actor, card }: CardState): boolean {
  const isReplacedLive =
    card.replaces !== "" && !currentAttempt(actor.ledger, cancelledKey(card.replaces)).live;
  return (
    isReplacedLive ||
    [...cardsIn(actor).values()].some((other) => other.posted.replaces === card.key && !other.isCancelled)
  );
}

/** Whether a reaction was cancelled, and its move then rolled again on the same hit. */
const isTriedAgain = ({ actor, card: { answers, kind, slug } }: CardState): boolean =>
  answers !== null && kind !== "hold" && hasTried(actor, answers, slug);

/** Why this user cannot bring a cancelled card back, if they cannot. */
export function refusalToRestore(state: CardState): Refusal | null {
  if (!state.actor.owned) return refuse("notYours", state.actor.name);
  if (state.isLocked) return refuse("directorOnly");
  if (hasLiveRival(state)) return refuse("rerolled");
  return isTriedAgain(state) ? refuse("alreadyTried", state.card.title) : null;
}

/** Brings a cancelled card back at its cost. Each of its steps can then be taken again. */
export function restoreCard(state: CardState): Write[] | Refusal {
  const { actor, card, isCancelled, entries } = state;
  if (!isCancelled) return [];
  const refusal = refusalToRestore(state);
  if (refusal) return refusal;
  // A card that was cancelled before its first write pays when that is made.
  return [
    undoing(actor.uuid, currentAttempt(actor.ledger, cancelledKey(card.key)).id),
    ...(entries ? costWrites(state) : []),
  ];
}
