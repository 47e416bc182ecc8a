import type { Addition, Change, Grant } from "../ledger/entries.ts";
import { TRACKS, type Counter } from "../schema/constants.ts";
import { someGear } from "../schema/content.ts";
import { isLasting, type Effect } from "../schema/effect.ts";
import { slugOf } from "../schema/primitives.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { statusesOf } from "./ongoing.ts";

/** The move that an effect comes from. */
export interface Source {
  readonly name: string;
  readonly slug: string;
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
  const track = TRACKS.find((each) => each === counter);
  if (!track) return addition;
  const max = actor.tracks[track] ?? 0;
  const whenFull = actor.game.harmRule.whenFull(actor, world);
  return { ...addition, max, ...(whenFull && { whenFull }) };
}

export const canDie = (actor: ActorSnapshot, world: WorldSnapshot): boolean =>
  !actor.state.dead && !statusesOf(actor, world).has("lead");

/** What an effect does to the ledger of one character. Harm is a hit, which has a line of its own. */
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
    return [{ op: "boon", source: source.name, effect: fixed, against: effect.tied ? foe : "" }];
  }
  switch (effect.kind) {
    case "count":
      return [adding(on, world, effect.counter, effect.amount)];
    case "heal": {
      const length = on.tracks[effect.track] ?? 0;
      // A track that was shortened can hold more than its length, and healing counts down from its end.
      const excess = Math.max(0, on.state.counters[effect.track] - length);
      return [adding(on, world, effect.track, -(excess + (effect.all ? length : effect.amount)))];
    }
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
      return [{ op: "end", span: "scene" }];
    case "harm":
    case "offer":
      return [];
  }
}

export function grantsFor(effect: Effect, source: Source): Grant[] {
  if (effect.kind !== "gear") return [];
  const name = effect.name || source.name;
  const weapon = effect.harm > 0 ? "any" : "none";
  return [
    {
      type: "gear",
      lapses: true,
      content: someGear({ name, slug: slugOf(name) || "gear", harm: effect.harm, weapon }),
    },
  ];
}
