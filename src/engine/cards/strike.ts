// The writes for undoing a step of a card, and for striking the whole of it.

import { whyFinal } from "../final.ts";
import { cardsIn, liveRows } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { struckKey, currentAttempt } from "../ledger/ids.ts";
import { deliveriesOf } from "../offers/delivery.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { undoOnCard } from "../undo/undo.ts";
import type { CardState, StepState } from "./read.ts";

export function undoStep(
  { actor, entries, world, isLocked }: CardState,
  { attempt, deliveries, final }: StepState,
): Write[] | Refusal {
  if (isLocked) return refuse("directorOnly");
  return final ?? (entries ? undoOnCard(actor, entries, [attempt.id], deliveries, world) : []);
}

/** Undoes for good all that a card did, its cost and its tick included. It needs only the ledger. */
export function strikeByKey(actor: ActorSnapshot, key: string, world: WorldSnapshot): Write[] | Refusal {
  if (!actor.owned) return refuse("notYours", actor.name);
  const { id, live } = currentAttempt(actor.ledger, struckKey(key));
  const mark = live ? [] : [{ uuid: actor.uuid, id, entry: { changes: [] } }];
  const card = cardsIn(actor).get(key);
  if (!card) return mark;
  const ids = liveRows(card).flatMap((row) => (row.id === key ? [] : row.id));
  const undone =
    whyFinal(actor, actor.ledger[key] ?? {}, world) ??
    undoOnCard(actor, card, ids, deliveriesOf(actor, card, world), world);
  return isRefusal(undone) ? undone : [...undone, ...mark];
}

export const strikeCard = ({ actor, card, world, isLocked, final }: CardState): Write[] | Refusal =>
  isLocked ? refuse("directorOnly") : (final ?? strikeByKey(actor, card.key, world));
