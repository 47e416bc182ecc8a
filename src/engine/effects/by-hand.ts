import type { Change } from "../ledger/change.ts";
import type { Write } from "../ledger/entries.ts";
import { correctionKey, currentAttempt } from "../ledger/ids.ts";
import type { Counter } from "../schema/constants.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { adding, shownValue } from "./changes.ts";
import { poolsOf } from "./holds.ts";

/** Lowering harm by hand corrects a slip, so it also closes the option of death. Healing does not. */
export function correction(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  counter: Counter,
  amount: number,
): Change[] {
  const closesDeath = counter === "harm" && amount < 0 && actor.state.deathOpen;
  return [adding(actor, world, counter, amount), ...(closesDeath ? [{ op: "spare" as const }] : [])];
}

/**
 * A typed number is stored as the step from what the user saw, so an effect that lands in the same instant
 * still counts. Two people who type the same correction make the same entry, and it counts once.
 */
export function setByHand(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  counter: Counter,
  value: number,
): Write[] {
  const now = shownValue(actor, counter);
  // Only an Undo can put improvements in debt.
  const wanted = counter === "improvements" ? Math.max(value, Math.min(now, 0)) : value;
  const amount = Math.round(wanted) - now;
  if (amount === 0 || !Number.isFinite(amount)) return [];
  const key = correctionKey(actor.ledger, counter, Math.round(value));
  const changes = correction(actor, world, counter, amount);
  return [{ uuid: actor.uuid, id: currentAttempt(actor.ledger, key).id, entry: { why: "byHand", changes } }];
}

/** One more hold to spend, whatever the pool's limit and whatever it owes. */
export const holdByHand = (actor: ActorSnapshot, world: WorldSnapshot, move: string): Change[] =>
  poolsOf(actor, world)
    .filter(({ slug }) => slug === move)
    .map(({ owed, lasts }) => ({ op: "regain", move, amount: owed + 1, lasts }));
