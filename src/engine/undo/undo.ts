import { whyFinal } from "../final.ts";
import { cardsIn, isLocked } from "../ledger/card-entries.ts";
import { isLive, type Write } from "../ledger/entries.ts";
import { isEnding } from "../ledger/history.ts";
import { deliveriesOf } from "../offers/delivery.ts";
import { undoWithDeliveries } from "../offers/withdraw.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";

/** Undoes one entry, and with it whatever the same step did to others. */
export function undoEntry(actor: ActorSnapshot, world: WorldSnapshot, id: string): Write[] | Refusal {
  const entry = actor.ledger[id];
  if (!actor.owned) return refuse("notYours", actor.name);
  if (!isLive(entry)) return [];
  if (isEnding(entry)) return refuse("notFromHistory");
  const final = whyFinal(actor, entry, world);
  if (final) return final;
  const card = cardsIn(actor).get(entry.card ?? "");
  if (card && isLocked(card.posted, world)) return refuse("directorOnly");
  const deliveries = card ? deliveriesOf(actor, card, world).filter(({ row }) => row.id === id) : [];
  return undoWithDeliveries(actor, [id], deliveries);
}
