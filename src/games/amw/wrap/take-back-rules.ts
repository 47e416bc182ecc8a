import { cancelByKey } from "../../../engine/cards/cancel.ts";
import { cardsIn, type CardEntries } from "../../../engine/ledger/card-entries.ts";
import { undoing, type Write } from "../../../engine/ledger/entries.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";

/** The cards that a star has made since the wrap with this id, and has not cancelled. */
export function cardsSince(star: ActorSnapshot, wrap: string): CardEntries[] {
  const seqOf = (id: string): number => star.ledger[id]?.seq ?? 0;
  return [...cardsIn(star).values()].filter(
    ({ key, isCancelled }) => !isCancelled && seqOf(key) > seqOf(wrap),
  );
}

/** Undoes each star's pay, and cancels what they rolled for fun afterwards. Improvements that they bought stay. */
export function undoWrap(
  stars: readonly ActorSnapshot[],
  wrap: string,
  world: WorldSnapshot,
): Write[] | Refusal {
  const cancelled = stars.flatMap((star) =>
    cardsSince(star, wrap).map(({ key }) => cancelByKey(star, key, world)),
  );
  const refunds = stars.map(({ uuid }) => undoing(uuid, wrap));
  return (
    cancelled.find(isRefusal) ?? [
      ...cancelled.flatMap((writes) => (isRefusal(writes) ? [] : writes)),
      ...refunds,
    ]
  );
}
