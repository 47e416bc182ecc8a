import { cardsIn } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { applyEach, landsAtOnce } from "./apply.ts";
import { deliveriesOf, isDue, isHit, type HitDelivery } from "./delivery.ts";
import { withdraw } from "./withdraw.ts";
import { afterWrites, type WorldSnapshot } from "../snapshots.ts";

function hitsOf(holderUuid: string, key: string, world: WorldSnapshot): HitDelivery[] {
  const holder = world.find(holderUuid);
  const card = holder && cardsIn(holder).get(key);
  return card && !card.posted.isWithheld ? deliveriesOf(holder, card, world).filter(isHit) : [];
}

/** It was stopped whole when it was applied, and still is. So nothing is left to decide but the size of its forward. */
function isStillStopped({ recipient, receipt, damage, isStale }: HitDelivery): boolean {
  const wasStopped = recipient?.ledger[receipt.id]?.damage?.total === 0;
  const isStopped = damage.total === 0 && damage.forwards.length > 0;
  return isStale && wasStopped && isStopped && !damage.qualities.includes("s-harm");
}

/**
 * Adds to a click's writes whatever must keep up with a card's hits by itself. A public hit on someone who has no
 * sheet needs nobody's Apply, so a later "+1 harm" is applied again, and a hit that has been aimed at someone else
 * is taken back. A hit that a Smooth Point stops needs no second Apply when it is corrected.
 */
export function withFollowUps(
  given: readonly Write[],
  holderUuid: string,
  key: string,
  world: WorldSnapshot,
): Write[] {
  if (given.length === 0) return [];
  const after = afterWrites(world, given);
  const hits = hitsOf(holderUuid, key, after);
  // `isMoved` tells this from a dismissal, so that the hit lands again if it is aimed back.
  const leftBehind = hits
    .filter((hit) => landsAtOnce(hit) && hit.status === "applied" && !hit.isMeant)
    .flatMap(withdraw)
    .map((write): Write => ({ ...write, entry: { ...write.entry, isMoved: true } }));
  const due = hits.filter((hit) => (landsAtOnce(hit) ? isDue(hit) : isStillStopped(hit)));
  return [...given, ...leftBehind, ...applyEach(due, after)];
}
