import { cardsIn } from "../ledger/card-entries.ts";
import type { Write } from "../ledger/entries.ts";
import { applyEach, landsAtOnce } from "./apply.ts";
import { tieToAttacker } from "./defenders.ts";
import { deliveriesOf, isDue, isHit, type HitDelivery } from "./delivery.ts";
import { afterWrites, type WorldSnapshot } from "../snapshots.ts";

function hitsOf(holderUuid: string, key: string, world: WorldSnapshot): HitDelivery[] {
  const holder = world.find(holderUuid);
  const card = holder && cardsIn(holder).get(key);
  return card && !card.posted.isWithheld ? deliveriesOf(holder, card, world).filter(isHit) : [];
}

/**
 * Adds to a click's writes whatever must keep up with a card's hits by itself. A public hit on someone who has no
 * sheet needs nobody's Apply, so a later "+1 harm" is applied again, and a hit that has been aimed at someone else
 * is undone, and lands again if it is aimed back. A defender's bonus is kept against whoever deals the hit.
 */
export function withFollowUps(
  given: readonly Write[],
  holderUuid: string,
  key: string,
  world: WorldSnapshot,
): Write[] {
  if (given.length === 0) return [];
  const after = afterWrites(world, given);
  const all = hitsOf(holderUuid, key, after);
  const hits = all.filter(landsAtOnce);
  const leftBehind = hits
    .filter(({ status, isMeant, final }) => status === "applied" && !isMeant && !final)
    .map(({ uuid, receipt }): Write => ({ uuid, id: receipt.id, entry: { undone: true, waitsAgain: true } }));
  const due = hits.filter(isDue);
  return [...given, ...leftBehind, ...applyEach(due, after), ...all.flatMap(tieToAttacker)];
}
