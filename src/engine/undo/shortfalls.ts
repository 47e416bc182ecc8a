import { uniq } from "es-toolkit";
import { poolsOf } from "../effects/holds.ts";
import type { Change } from "../ledger/change.ts";
import { hasChange, type Write } from "../ledger/entries.ts";
import { shortfallId } from "../ledger/ids.ts";
import { afterWrites, currentState, type WorldSnapshot } from "../snapshots.ts";

/** An actor's holds by their move, and their improvements under "". Each is what was given, less what was spent. */
export function balancesOf(uuid: string, world: WorldSnapshot): Map<string, number> {
  const stored = world.find(uuid);
  if (stored?.side !== "player") return new Map();
  const actor = { ...stored, state: currentState(stored, world.find) };
  const holds = poolsOf(actor, world).map(({ slug, balance }) => [slug, balance] as const);
  return new Map([["", actor.state.counters.improvements], ...holds]);
}

/**
 * An Undo can still cross a spend, and leave a count below zero. It is shown as zero, and nobody owes the rest: if
 * these writes add to such a count, one more entry first brings it up to zero.
 */
export function withShortfallsCleared(writes: readonly Write[], world: WorldSnapshot): Write[] {
  const adders = writes.filter(({ entry }) => entry.changes?.length).map(({ uuid }) => uuid);
  const clearing = uniq(adders).flatMap((uuid): Write[] => {
    const actor = world.find(uuid);
    if (actor?.side !== "player") return [];
    const pools = poolsOf(actor, world).filter(({ balance }) => balance < 0);
    const { improvements } = actor.state.counters;
    if (pools.length === 0 && improvements >= 0) return [];
    // A count that only lapses with its scene has had nothing added to it.
    const adding = writes.filter(({ entry }) => !hasChange(entry, "cut"));
    const after = balancesOf(uuid, afterWrites(world, adding));
    const rises = (move: string, balance: number): boolean => balance < 0 && (after.get(move) ?? 0) > balance;
    const changes = [
      ...pools
        .filter(({ slug, balance }) => rises(slug, balance))
        .map(({ slug: move, balance, lasts }): Change => ({ op: "regain", move, amount: -balance, lasts })),
      ...(rises("", improvements)
        ? [{ op: "add", counter: "improvements", amount: -improvements } as const]
        : []),
    ];
    return changes.length > 0
      ? [{ uuid, id: shortfallId(actor.ledger), entry: { why: "shortfall", changes } }]
      : [];
  });
  return [...clearing, ...writes];
}
