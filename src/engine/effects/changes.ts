import type { Addition, Change } from "../ledger/change.ts";
import type { Grant, Source, Offer } from "../ledger/entries.ts";
import { attemptId, effectId } from "../ledger/ids.ts";
import { dateIn } from "../ledger/scenes.ts";
import { TRACKS, type Counter } from "../schema/constants.ts";
import { someGear } from "../schema/content.ts";
import { isLasting, type Effect } from "../schema/effect.ts";
import { slugOf } from "../schema/primitives.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { hasLeadRules, statusesOf } from "./ongoing.ts";

/** A track that was shortened can hold more than its length. It is shown as full, and a count below zero as zero. */
export function shownValue(
  { state, tracks }: Pick<ActorSnapshot, "state" | "tracks">,
  counter: Counter,
): number {
  const track = TRACKS.find((each) => each === counter);
  if (counter === "improvements") return Math.max(0, state.counters.improvements);
  return Math.min(state.counters[counter], (track && tracks[track]) ?? Infinity);
}

/** Cards, sheets, token bars and macros all move a number through here, so they follow the same rules. */
export function adding(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  counter: Counter,
  amount: number,
): Addition {
  const addition = { op: "add", counter, amount } as const;
  if (counter === "xp") return world.rules.xpCarriesOver ? addition : { ...addition, noCarry: true };
  if (counter === "improvements")
    return { ...addition, amount: Math.max(amount, 0 - shownValue(actor, counter)) };
  const track = TRACKS.find((each) => each === counter);
  if (!track) return addition;
  const max = actor.tracks[track] ?? 0;
  const whenFull = actor.game.harmRule.whenFull({
    side: actor.side,
    hasLeadRules: hasLeadRules(actor, world),
  });
  // Healing counts down from what is shown.
  const excess = amount < 0 ? actor.state.counters[track] - shownValue(actor, track) : 0;
  return { ...addition, amount: amount - excess, max, ...(whenFull && { whenFull }) };
}

export const canDie = (actor: ActorSnapshot, world: WorldSnapshot): boolean =>
  !actor.state.dead && !statusesOf(actor, world).has("lead");

/** Under the Lead's rules, a star who is not the Lead dies only if their own player says so. */
export const isDeathUpToPlayer = (actor: ActorSnapshot, world: WorldSnapshot): boolean =>
  actor.isAnothersToPlay && statusesOf(actor, world).has("ensemble");

/** What an effect does to the ledger of one actor. Harm is not here, since it becomes a hit. */
export function changesFor(
  effect: Effect,
  on: ActorSnapshot,
  world: WorldSnapshot,
  source: Source,
  foe = "",
): Change[] {
  if (isLasting(effect)) {
    if ("thisHit" in effect && effect.thisHit) return [];
    const fixed =
      effect.kind === "bonus" && effect.from === "own-harm"
        ? { ...effect, from: "fixed" as const, amount: on.state.counters.harm }
        : effect;
    return [{ op: "gain", source: source.name, effect: fixed, against: effect.tied ? foe : "" }];
  }
  switch (effect.kind) {
    case "count":
      return [adding(on, world, effect.counter, effect.amount)];
    case "heal":
      return [
        adding(on, world, effect.track, -(effect.all ? (on.tracks[effect.track] ?? 0) : effect.amount)),
      ];
    case "hold":
      return [{ op: "hold", move: effect.move || source.slug, amount: effect.amount, lasts: effect.lasts }];
    case "gear":
      return [{ op: "item", name: effect.name || source.name }];
    case "die": {
      if (!canDie(on, world)) return [];
      const xp = on.side === "player" ? on.game.harmRule.xpOnDeath : 0;
      return xp > 0 ? [{ op: "die" }, adding(on, world, "xp", xp)] : [{ op: "die" }];
    }
    case "spare":
      return [{ op: "spare" }];
    case "exhaust":
      return [{ op: "exhaust", move: source.slug }];
    case "cut":
      return [{ op: "cut", scene: dateIn(on.production, world.find).scene, duration: "scene" }];
    case "owe": {
      const { text, payoff, sentences } = effect;
      return [{ op: "owe", text, payoff, sentences, move: source.slug, card: "" }];
    }
    case "harm":
    case "offer":
      return [];
  }
}

export function grantsFor(effect: Effect, source: Source): Grant[] {
  if (effect.kind !== "gear") return [];
  const name = effect.name || source.name;
  const { harm, range, qualities, onlyWhenChosen } = effect;
  const weapon = harm > 0 ? effect.weapon : "none";
  return [
    {
      type: "gear",
      lapses: true,
      content: someGear({
        name,
        slug: slugOf(name) || "gear",
        harm,
        weapon,
        range,
        qualities,
        onlyWhenChosen,
      }),
    },
  ];
}

/** The changes for all of a step's effects on one actor. Each gain gets an id that a later attempt repeats. */
export function changesForAll(
  key: string,
  { effects, source, against }: Pick<Offer, "effects" | "source" | "against">,
  on: ActorSnapshot,
  world: WorldSnapshot,
): Change[] {
  return effects
    .flatMap((effect) => changesFor(effect, on, world, source, against))
    .map((change, index) =>
      change.op === "gain" ? { ...change, id: effectId(attemptId(key, 0), index) } : change,
    );
}
