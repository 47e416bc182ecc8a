// A hit that changes after it has landed waits for another Apply, and a final scene can only be read. So a
// correction that nobody had applied would be lost when play went on. The end of a scene applies it instead.

import type { Write } from "../ledger/entries.ts";
import type { WorldSnapshot } from "../snapshots.ts";
import { applyEach } from "./apply.ts";
import { isHit } from "./delivery.ts";
import { openCardsOf } from "./waiting.ts";

/** A hidden roll's is left to those who can see it. */
export function pendingCorrections(world: WorldSnapshot, production: string): Write[] {
  const changed = openCardsOf(production, world)
    .filter(({ card }) => card.posted.seenBy.length === 0)
    .flatMap(({ deliveries }) => deliveries.filter(isHit).filter(({ isChanged }) => isChanged));
  return applyEach(changed, world);
}
