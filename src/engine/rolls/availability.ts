import type { Pool } from "../effects/holds.ts";
import { ofKind, statusesOf } from "../effects/ongoing.ts";
import { refuse, type Refusal } from "../refusal.ts";
import type { GameEvent } from "../schema/constants.ts";
import { whoOf, type Effect } from "../schema/effect.ts";
import type { Move } from "../schema/move.ts";
import { productionOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

export const isUsable = ({ rolls, always }: Move): boolean =>
  rolls.length > 0 || always.effects.length > 0 || always.picks.length > 0;

/**
 * Whether a move belongs in its owner's list of moves. A basic move that only adds to other moves' results shows
 * on their cards instead, and one that a castmate's death gives a hold for waits for that hold.
 */
export function isListed(move: Move, pools: readonly Pool[]): boolean {
  if (move.category !== "basic" || isUsable(move) || move.traits.length > 0) return true;
  if (move.offeredOn === "castmate-death")
    return pools.some(({ slug, held }) => slug === move.slug && held > 0);
  return move.riders.length === 0 || move.hold.options.length > 0;
}

/** Whether the effect is no more than a change to its owner's ledger. */
const needsNoCard = (effect: Effect): boolean =>
  whoOf(effect) === "self" &&
  !["harm", "gear", "offer", "die", "owe", "cut"].includes(effect.kind) &&
  !(effect.kind === "count" && effect.counter === "camaraderie");

/** When a move is offered. Casting posts no card, so a `cast` move that needs one is offered as the movie starts. */
export function eventOf({ offeredOn, rolls, always }: Move): Move["offeredOn"] {
  if (offeredOn !== "cast") return offeredOn;
  const isSimple = rolls.length === 0 && always.picks.length === 0 && always.effects.every(needsNoCard);
  return isSimple ? "cast" : "movie-start";
}

export const isIncapacitated = (actor: ActorSnapshot, world: WorldSnapshot): boolean =>
  statusesOf(actor, world).has("incapacitated");

/** Why a character can neither spend a hold nor use a weapon, if they cannot. */
export function refusalToAct(actor: ActorSnapshot, world: WorldSnapshot): Refusal | null {
  if (isIncapacitated(actor, world)) return refuse("incapacitated", actor.name);
  return actor.state.dead ? refuse("dead", actor.name) : null;
}

/** The dead still have their moves for dying and for the credits, a crew job, and a last roll that one of those promised. */
function isOpenToTheDead(actor: ActorSnapshot, move: Move): boolean {
  if (move.category === "assistant" || move.offeredOn === "death" || move.offeredOn === "movie-end")
    return true;
  const forDying = actor.moves.filter(({ offeredOn }) => offeredOn === "death").map(({ name }) => name);
  return ofKind(actor.state.effects, "auto").some(
    ({ source, effect }) => forDying.includes(source) && effect.moves.includes(move.slug),
  );
}

/** Why a move cannot be made now, if it cannot. */
export function refusalFor(actor: ActorSnapshot, world: WorldSnapshot, move: Move): Refusal | null {
  const { exhausted, uses, counters } = actor.state;
  if (move.rolls.some(({ stat }) => stat === "camaraderie") && !productionOf(actor, world))
    return refuse("noMovie");
  // A Director's move is made on the character, and not by them.
  if (move.category !== "director" && isIncapacitated(actor, world))
    return refuse("incapacitated", actor.name);
  if (move.category !== "director" && actor.state.dead && !isOpenToTheDead(actor, move))
    return refuse("dead", actor.name);
  if (exhausted.includes(move.slug)) return refuse("exhausted", move.name);
  if (move.oncePer !== "none" && move.slug in uses) return refuse("alreadyUsed", move.name);
  const takesTick = move.always.effects.some(
    (effect) => effect.kind === "count" && effect.counter === "ticks" && effect.amount < 0,
  );
  return takesTick && counters.ticks === 0 ? refuse("noTicks", actor.name) : null;
}

export function movesOn(actor: ActorSnapshot, world: WorldSnapshot, events: readonly GameEvent[]): Move[] {
  return events.flatMap((event) =>
    actor.moves.filter(
      (move) => eventOf(move) === event && isUsable(move) && !refusalFor(actor, world, move),
    ),
  );
}

/** The events that are true of a character right now. If both tracks fill, Wounds come first. */
export function currentEvents(actor: ActorSnapshot, world: WorldSnapshot): GameEvent[] {
  const { counters, dead } = actor.state;
  const { wounds = Infinity, stress = Infinity } = actor.tracks;
  if (dead) return ["death"];
  if (isIncapacitated(actor, world)) return [];
  if (counters.wounds >= wounds) return ["wounds-full"];
  return counters.stress >= stress ? ["stress-full"] : ["movie-start"];
}
