// A Smooth Point that is spent on a hit gives its forward at once, so that it counts before the hit is applied.
// The hit can still change after that, and whoever changes it may have no right to write the victim's sheet. So the
// forward's size is read from the hit each time, and nothing has to be written to keep the two in step.
//
// Roger spends a point on a hit of 2, and his ledger stores +2 forward. The Director corrects the hit to 4. The
// ledger still says +2, and Roger's sheet and his next roll have +4.

import { cardsIn } from "../ledger/card-entries.ts";
import type { OngoingEffect } from "../ledger/change.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { harmStoppedBy } from "./current.ts";

/** What the guard behind a forward stops now. There is no answer for any other effect. */
function stoppedBy(
  { id, card }: OngoingEffect,
  actor: ActorSnapshot,
  world: WorldSnapshot,
): number | undefined {
  const reaction = cardsIn(actor).get(card ?? "");
  const link = reaction?.posted.answers;
  const isFromGuard = link && reaction.rows.some(({ guards }) => guards?.some((guard) => guard.id === id));
  return isFromGuard ? harmStoppedBy([id], link, world) : undefined;
}

/** An effect as it now stands, or nothing if it is a forward whose hit has come down to 0. */
export function asCorrected(
  ongoing: OngoingEffect,
  actor: ActorSnapshot,
  world: WorldSnapshot,
): OngoingEffect | undefined {
  const { effect } = ongoing;
  if (effect.kind !== "bonus") return ongoing;
  const amount = stoppedBy(ongoing, actor, world);
  if (amount === undefined || amount === effect.amount) return ongoing;
  return amount > 0 ? { ...ongoing, effect: { ...effect, amount } } : undefined;
}
