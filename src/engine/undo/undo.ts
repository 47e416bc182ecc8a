// Every Undo comes through `undoEntries`, which refuses what is final and what has been spent.

import { whyFinal } from "../final.ts";
import { cardsIn, isLocked, type CardEntries } from "../ledger/card-entries.ts";
import { isLive, undoing, type EntryLink, type Write } from "../ledger/entries.ts";
import { isEnding } from "../ledger/history.ts";
import { deliveriesHeldBy, deliveriesOf, isHit, type Delivery } from "../offers/delivery.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { refusalIfSpent } from "./spent.ts";

/** All or nothing. Entries that are undone already, or whose actor is gone, are passed over. */
export function undoEntries(world: WorldSnapshot, links: readonly EntryLink[]): Write[] | Refusal {
  const writes: Write[] = [];
  for (const { uuid, id } of links) {
    const actor = world.find(uuid);
    const entry = actor?.ledger[id];
    if (!actor || !isLive(entry)) continue;
    const refusal = whyFinal(actor, entry, world) ?? (!actor.owned && refuse("appliedElsewhere", actor.name));
    if (refusal) return refusal;
    writes.push(undoing(uuid, id));
  }
  return refusalIfSpent(writes, world) ?? writes;
}

/** Undoes these entries of a card, with all that they have done to others and any hit that they took over. */
export function undoOnCard(
  holder: ActorSnapshot,
  card: CardEntries,
  ids: readonly string[],
  sent: readonly Delivery[],
  world: WorldSnapshot,
): Write[] | Refusal {
  if (!holder.owned) return refuse("notYours", holder.name);
  const { answers } = card.posted;
  const isDefense = answers && ids.some((id) => holder.ledger[id]?.takesOver);
  const takenOver = (isDefense ? deliveriesHeldBy(answers.holder, world) : []).filter(
    (each) => isHit(each) && each.defendedBy.includes(card.key),
  );
  const receipts = [...sent, ...takenOver].map(({ uuid, receipt }) => ({ uuid, id: receipt.id }));
  return undoEntries(world, [...ids.map((id) => ({ uuid: holder.uuid, id })), ...receipts]);
}

/**
 * Undoes an Apply, so that the offer or the hit waits again. Some things need no Apply: what goes to the Movie or to
 * someone who has no sheet, and a card's gift to its own actor. Those would only land again, so they stay undone.
 */
function undoReceipt(
  recipient: ActorSnapshot,
  id: string,
  world: WorldSnapshot,
  attempt = 0,
): Write[] | Refusal {
  const { uuid, side, storedIn, ledger } = recipient;
  const { from, damage } = ledger[id] ?? {};
  const needsApply = side !== "production" && !storedIn && (damage !== undefined || from !== uuid);
  const writes = undoEntries(world, [{ uuid, id }]);
  const marks = { ...(needsApply && { waitsAgain: true as const }), ...(attempt > 0 && { attempt }) };
  return isRefusal(writes)
    ? writes
    : writes.map((write) => ({ ...write, entry: { ...write.entry, ...marks } }));
}

export const undoDelivery = (
  { recipient, receipt, row }: Delivery,
  world: WorldSnapshot,
): Write[] | Refusal => (recipient?.owned ? undoReceipt(recipient, receipt.id, world, row.attempt) : []);

/** The Undo of a row of an actor's history. */
export function undoEntry(actor: ActorSnapshot, world: WorldSnapshot, id: string): Write[] | Refusal {
  const entry = actor.ledger[id];
  if (!actor.owned) return refuse("notYours", actor.name);
  if (!isLive(entry)) return [];
  if (isEnding(entry)) return refuse("notFromHistory");
  if (entry.from) return undoReceipt(actor, id, world);
  const card = cardsIn(actor).get(entry.card ?? "");
  if (!card) return undoEntries(world, [{ uuid: actor.uuid, id }]);
  if (isLocked(card.posted, world)) return refuse("directorOnly");
  const sent = deliveriesOf(actor, card, world).filter(({ row }) => row.id === id);
  return undoOnCard(actor, card, [id], sent, world);
}
