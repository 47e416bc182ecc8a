// A Smooth Point gives its forward when it is spent, so that it counts before the hit is applied. The hit can still
// be corrected after that, and the forward has to follow.

import { rowsOf, type Write } from "../ledger/entries.ts";
import { applyDelivery, forwardOf } from "../offers/apply.ts";
import type { HitDelivery } from "../offers/delivery.ts";
import type { WorldSnapshot } from "../snapshots.ts";

/** Rewrites the victim's reactions to give what they now stop. A forward that has been spent is left as it was. */
export function correctForwards({ recipient, damage, isMeant, status }: HitDelivery): Write[] {
  if (!recipient?.owned || !isMeant || status === "lapsed") return [];
  return damage.forwards.flatMap(({ guard: { id, source, forwarded }, amount }): Write[] => {
    if (amount === forwarded || recipient.state.spent.includes(id)) return [];
    const row = rowsOf(recipient.ledger).find(
      ({ guards, undone }) => !undone && guards?.some((guard) => guard.id === id),
    );
    if (!row) return [];
    const guards = (row.guards ?? []).map((guard) =>
      guard.id === id ? { ...guard, forwarded: amount } : guard,
    );
    const changes = [
      ...(row.changes ?? []).filter((change) => change.op !== "gain" || change.id !== id),
      ...(amount > 0 ? [{ ...forwardOf(source, amount), id }] : []),
    ];
    return [{ uuid: recipient.uuid, id: row.id, entry: { guards, changes } }];
  });
}

/** A hit that was stopped whole, and still is, needs no second Apply to bring its forward into line. */
export function reapplyStopped(delivery: HitDelivery, world: WorldSnapshot): Write[] {
  const { recipient, receipt, damage, isStale } = delivery;
  const wasStopped = recipient?.ledger[receipt.id]?.damage?.total === 0;
  const isStopped = damage.total === 0 && damage.forwards.length > 0;
  return isStale && wasStopped && isStopped && !damage.qualities.includes("s-harm")
    ? applyDelivery(delivery, world)
    : [];
}
