import { cardsIn } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { applyEach, landsAtOnce, withdraw } from "../offers/apply.ts";
import { deliveriesOf, isDue, isHit } from "../offers/delivery.ts";
import { afterWrites, type WorldSnapshot } from "../snapshots.ts";

/**
 * A public hit on someone who has no sheet needs nobody's Apply, so it must also keep up by itself. This adds to a
 * click's writes whatever brings those hits into line: a later "+1 harm" is applied again, and a hit that has been
 * aimed at someone else is taken back.
 */
export function withFollowUps(
  writes: readonly Write[],
  holderUuid: string,
  key: string,
  world: WorldSnapshot,
): Write[] {
  const after = afterWrites(world, writes);
  const holder = writes.length > 0 ? after.find(holderUuid) : undefined;
  const card = holder && cardsIn(holder).get(key);
  if (!card || card.posted.isWithheld) return [...writes];
  const hits = deliveriesOf(holder, card, after).filter(isHit).filter(landsAtOnce);
  // `isMoved` tells this from a dismissal, so that the hit lands again if it is aimed back.
  const leftBehind = hits
    .filter(({ status, isMeant }) => status === "applied" && !isMeant)
    .flatMap(withdraw)
    .map((write): Write => ({ ...write, entry: { ...write.entry, isMoved: true } }));
  return [...writes, ...leftBehind, ...applyEach(hits.filter(isDue), after)];
}
