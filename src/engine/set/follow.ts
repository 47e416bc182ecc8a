import { correctForwards, reapplyStopped } from "../hits/forwards.ts";
import { cardsIn } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { applyEach, landsAtOnce } from "../offers/apply.ts";
import { deliveriesOf, isDue, isHit, type HitDelivery } from "../offers/delivery.ts";
import { withdraw } from "../offers/withdraw.ts";
import { afterWrites, type WorldSnapshot } from "../snapshots.ts";

function hitsOf(holderUuid: string, key: string, world: WorldSnapshot): HitDelivery[] {
  const holder = world.find(holderUuid);
  const card = holder && cardsIn(holder).get(key);
  return card && !card.posted.isWithheld ? deliveriesOf(holder, card, world).filter(isHit) : [];
}

/**
 * Adds to a click's writes whatever must keep up with a card's hits by itself. A public hit on someone who has no
 * sheet needs nobody's Apply, so a later "+1 harm" is applied again, and a hit that has been aimed at someone else
 * is taken back. A forward that came of stopping a hit follows that hit's amount.
 */
export function withFollowUps(
  given: readonly Write[],
  holderUuid: string,
  key: string,
  world: WorldSnapshot,
): Write[] {
  if (given.length === 0) return [];
  const clicked = afterWrites(world, given);
  const corrections = hitsOf(holderUuid, key, clicked).flatMap(correctForwards);
  const after = afterWrites(clicked, corrections);
  const hits = hitsOf(holderUuid, key, after);
  const onSet = hits.filter(landsAtOnce);
  // `isMoved` tells this from a dismissal, so that the hit lands again if it is aimed back.
  const leftBehind = onSet
    .filter(({ status, isMeant }) => status === "applied" && !isMeant)
    .flatMap(withdraw)
    .map((write): Write => ({ ...write, entry: { ...write.entry, isMoved: true } }));
  return [
    ...given,
    ...corrections,
    ...hits.flatMap((hit) => reapplyStopped(hit, after)),
    ...leftBehind,
    ...applyEach(onSet.filter(isDue), after),
  ];
}
