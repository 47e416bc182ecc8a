// Dismissing turns down what waits. Its receipt is written undone from the start, so an Apply that crosses it
// does not count.

import { cardsIn, causeOf, liveRows } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { currentAttempt, dismissalId } from "../ledger/ids.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { guardChanges } from "./apply.ts";
import { isHit, type Delivery } from "./delivery.ts";
import { findHit, type Sending } from "./sendings.ts";

const dismissal = ({ uuid, row }: Sending, id: string): Write => ({
  uuid,
  id,
  entry: { undone: true, ...(row.attempt && { attempt: row.attempt }) },
});

/** A player may not turn down a Director's card. */
export function dismissDelivery(delivery: Delivery): Write[] | Refusal {
  const { recipient, uuid, receipt, status, card } = delivery;
  if (!recipient?.owned || status !== "waiting") return [];
  if (delivery.isLocked) return refuse("directorOnly");
  // A guard ends with the hit that it answered, even if that hit is dismissed, and so it gives its forward too.
  const changes = isHit(delivery) ? guardChanges(delivery) : [];
  const spending = { uuid, id: dismissalId(receipt.id), entry: { ...causeOf(card.posted), changes } };
  return [dismissal(delivery, receipt.id), ...(changes.length > 0 ? [spending] : [])];
}

/** A hit that someone took for a friend goes with them when they are deleted, and does not fall on the friend again. */
export const writesBeforeDeleting = (leaver: ActorSnapshot, world: WorldSnapshot): Write[] =>
  [...cardsIn(leaver).values()].flatMap((card) => {
    const { answers } = card.posted;
    const sent =
      answers && liveRows(card).some(({ takesOver }) => takesOver) && findHit(answers, world)?.sent;
    const friend = sent && world.find(sent.uuid);
    if (!friend || !friend.owned) return [];
    const { id, live } = currentAttempt(friend.ledger, sent.key);
    return live ? [] : [dismissal(sent, id)];
  });
