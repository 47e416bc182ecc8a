// An Undo or a correction is replayed as if it had always been so, and that can reach far. A Lead takes 1 and then 3,
// and is healed. Correcting the first hit to 2 makes the second their fifth harm, which costs them every tick.

import { sum, uniq } from "es-toolkit";
import { isLive, type Write } from "../ledger/entries.ts";
import { afterWrites, screenName, type WorldSnapshot } from "../snapshots.ts";

export interface Surprise {
  /** A key under `AMW.Surprise`. */
  readonly what: "wipesTicks" | "opensDeath" | "reversesDeath";
  readonly name: string;
}

/** What the user should be asked about before these writes are sent. */
export function surprisesIn(writes: readonly Write[], world: WorldSnapshot): Surprise[] {
  const changesPast = ({ uuid, id, entry }: Write): boolean =>
    entry.undone === true && isLive(world.find(uuid)?.ledger[id]);
  return uniq(writes.filter(changesPast).map(({ uuid }) => uuid)).flatMap((uuid) => {
    const actor = world.find(uuid);
    const after = actor && !actor.storedIn && afterWrites(world, writes).find(uuid)?.state;
    if (!after) return [];
    const before = actor.state;
    const surprise = (what: Surprise["what"], happens: boolean): Surprise[] =>
      happens ? [{ what, name: screenName(actor) }] : [];
    return [
      ...surprise("wipesTicks", sum(after.wipes) > sum(before.wipes)),
      ...surprise("opensDeath", after.deathOpen && !before.deathOpen),
      ...surprise("reversesDeath", before.dead && !after.dead),
    ];
  });
}
