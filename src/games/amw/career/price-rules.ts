import type { Change } from "../../../engine/ledger/change.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { currentAttempt } from "../../../engine/ledger/ids.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";

/** Two tabs that spend the same improvement write the same entry. */
export function nextPurchaseId({ baseline, ledger }: Pick<ActorSnapshot, "baseline" | "ledger">): string {
  const bought = Object.values(ledger).filter(({ why }) => why === "improvement").length;
  return currentAttempt(ledger, `improve-${baseline.movieIndex}-${bought}`).id;
}

export function purchase(uuid: string, id: string, gain: Change): Write {
  const price: Change = { op: "add", counter: "improvements", amount: -1 };
  return { uuid, id, entry: { why: "improvement", changes: [price, gain] } };
}

/** A move that names the purchase still to come was stored, but the entry that pays for it never arrived. */
export function priceOwed(
  star: ActorSnapshot,
  items: readonly { readonly name: string; readonly entryId: string }[],
): Write[] {
  const id = nextPurchaseId(star);
  const unpaid = items.find(({ entryId }) => entryId === id);
  return unpaid ? [purchase(star.uuid, id, { op: "item", name: unpaid.name })] : [];
}
