// The writes that dismiss a delivery, or take back one that has landed. All of them are harmless to send twice.

import { causeOf } from "../ledger/card-entries.ts";
import { undoing, type Write } from "../ledger/entries.ts";
import { dismissalId } from "../ledger/ids.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot } from "../snapshots.ts";
import { spentGuards } from "./apply.ts";
import { isHit, type Delivery } from "./delivery.ts";

/** Undoes a delivery that has landed, or dismisses one that waits. */
export function withdraw(delivery: Delivery): Write[] {
  const { recipient, row, receipt, status } = delivery;
  if (!recipient?.owned || delivery.isFinal || status === "undone" || status === "lapsed") return [];
  const { uuid } = recipient;
  // A guard ends with the hit that it answered, even if that hit is dismissed.
  const changes = status === "waiting" && isHit(delivery) ? spentGuards(delivery) : [];
  return [
    { uuid, id: receipt.id, entry: { undone: true, ...(row.attempt && { attempt: row.attempt }) } },
    ...(changes.length > 0
      ? [{ uuid, id: dismissalId(receipt.id), entry: { ...causeOf(delivery.card.posted), changes } }]
      : []),
  ];
}

/** A player may undo their own Apply of a Director's card, but not turn it down. */
export const dismissOrUndo = (delivery: Delivery): Write[] | Refusal =>
  delivery.isLocked && delivery.status === "waiting" ? refuse("directorOnly") : withdraw(delivery);

/** All or nothing: it is refused while some of it has landed on an actor that this user cannot change. */
export function undoWithDeliveries(
  holder: ActorSnapshot,
  ids: readonly string[],
  deliveries: readonly Delivery[],
): Write[] | Refusal {
  if (!holder.owned) return refuse("notYours", holder.name);
  const landed = deliveries.filter(({ status }) => status === "applied");
  const beyond = landed.find(({ recipient }) => !recipient?.owned);
  if (beyond) return refuse("appliedElsewhere", beyond.recipient?.name);
  if (landed.some(({ isFinal }) => isFinal)) return refuse("archived");
  return [...landed.flatMap(withdraw), ...ids.map((id) => undoing(holder.uuid, id))];
}
