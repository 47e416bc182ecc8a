import { adding } from "../effects/changes.ts";
import { poolsOf } from "../effects/holds.ts";
import type { Counter, Duration } from "../schema/constants.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { currentAttempt, highestSeq, isLive, type Change, type Write } from "./entries.ts";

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
  const now = actor.state.counters[counter];
  // Only an Undo can put improvements in debt.
  const wanted = counter === "improvements" ? Math.max(value, Math.min(now, 0)) : value;
  const amount = Math.round(wanted) - now;
  if (amount === 0 || !Number.isFinite(amount)) return [];
  const key = `hand-${counter}-${highestSeq(actor.ledger)}-${Math.round(value)}`;
  const changes = [adding(actor, world, counter, amount)];
  return [{ uuid: actor.uuid, id: currentAttempt(actor.ledger, key).id, entry: { why: "byHand", changes } }];
}

/** One more hold to spend, whatever the pool's limit and whatever it owes. */
export const holdByHand = (actor: ActorSnapshot, world: WorldSnapshot, move: string): Change[] =>
  poolsOf(actor, world)
    .filter(({ slug }) => slug === move)
    .map(({ owed }) => ({ op: "regain", move, amount: owed + 1 }));

const XP_PER_SESSION = 1;

/** Ends a span for the whole cast under one id, so that two Directors who press at once end it once. */
export function endSpan(world: WorldSnapshot, production: string, span: Duration): Write[] {
  const cast = castOf(production, world);
  const ids = cast.flatMap(({ ledger }) => Object.keys(ledger));
  const counts = ids.map((id) => Number(new RegExp(`^end-${span}-(\\d{1,9})$`).exec(id)?.[1] ?? 0));
  let count = Math.max(0, ...counts) + 1;
  while (ids.includes(`end-${span}-${count}`)) count += 1;
  const id = `end-${span}-${count}`;
  return cast.map((actor) => {
    const pay: Change[] = span === "session" ? [adding(actor, world, "xp", XP_PER_SESSION)] : [];
    return { uuid: actor.uuid, id, entry: { why: span, changes: [...pay, { op: "end", span }] } };
  });
}

/** The id of the latest ending of a span that still stands, for its Undo. */
export function lastEnding(
  world: WorldSnapshot,
  production: string,
): { id: string; why: string } | undefined {
  const [first] = castOf(production, world);
  return Object.entries(first?.ledger ?? {})
    .filter(([id, entry]) => id.startsWith("end-") && isLive(entry))
    .sort(([, a], [, b]) => (b.seq ?? 0) - (a.seq ?? 0))
    .map(([id, entry]) => ({ id, why: entry.why ?? "" }))[0];
}
