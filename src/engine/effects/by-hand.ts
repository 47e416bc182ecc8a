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
  const amount = Math.round(value) - shownValue(actor, counter);
  if (amount === 0 || !Number.isFinite(amount)) return [];
  const key = correctionKey(actor.ledger, counter, Math.round(value));
  const changes = correction(actor, world, counter, amount);
  return [{ uuid: actor.uuid, id: currentAttempt(actor.ledger, key).id, entry: { why: "byHand", changes } }];
}

/** One more hold to spend, whatever the pool's limit, or one fewer. */
export const holdByHand = (
  actor: ActorSnapshot,
  world: WorldSnapshot,
  move: string,
  by: 1 | -1 = 1,
): Change[] =>
  poolsOf(actor, world)
    .filter(({ slug, held }) => slug === move && held + by >= 0)
    .map(({ lasts }) => ({ op: by > 0 ? "regain" : "hold", move, amount: by, lasts }));
