import { sortBy } from "es-toolkit";
import { adding } from "../effects/changes.ts";
import { hasLeadRules, statusesOf, type OngoingEffectOf } from "../effects/ongoing.ts";
import type { Change, Term } from "../ledger/entries.ts";
import type { OngoingEffect } from "../ledger/replay.ts";
import { totalOf } from "../rolls/plan.ts";
import type { Quality, Track } from "../schema/constants.ts";
import { anEffect } from "../schema/effect.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";

const spend = (boons: readonly OngoingEffect[]): Change[] =>
  boons.filter(({ effect }) => effect.once).map(({ id }) => ({ op: "spend", boon: id }));

interface Defense {
  readonly terms: readonly Term[];
  readonly changes: readonly Change[];
}

export const NO_DEFENSE: Defense = { terms: [], changes: [] };

export function defend(
  victim: ActorSnapshot,
  world: WorldSnapshot,
  incoming: number,
  guards: OngoingEffectOf<"guard">[],
  armored: boolean,
): Defense {
  if (statusesOf(victim, world).has("safe"))
    return { terms: [{ label: "", why: "safe", amount: -incoming }], changes: [] };
  const terms: Term[] = [];
  const changes: Change[] = [];
  const left = (): number => Math.max(0, incoming + totalOf(terms));
  const stop = (guard: OngoingEffectOf<"guard">, amount: number): void => {
    const { source, effect } = guard;
    terms.push({ label: source, why: "guard", amount: -amount });
    changes.push(...spend([guard]));
    if (effect.asForward)
      changes.push({
        op: "boon",
        source,
        against: "",
        effect: anEffect({ kind: "bonus", amount, once: true }),
      });
  };

  for (const guard of guards.filter(({ effect }) => !effect.all && effect.amount < 0))
    stop(guard, guard.effect.amount);
  const worn = Math.max(victim.armor, ...victim.gear.map(({ armor }) => armor));
  if (armored && worn > 0) terms.push({ label: "", why: "armor", amount: -worn });
  // What costs nothing goes first, so that no one-use guard is spent on harm that was stopped anyway.
  for (const guard of sortBy(guards, [
    ({ effect }) => Number(effect.once),
    ({ effect }) => Number(effect.all),
  ])) {
    const { all, asForward, amount } = guard.effect;
    const most = all ? (asForward && !world.rules.smoothPointPerHit ? 1 : Infinity) : amount;
    if (most > 0 && left() > 0) stop(guard, Math.min(most, left()));
  }
  return { terms, changes };
}

/** The system never kills a star or the Villain: it only opens the option. */
export function wound(
  victim: ActorSnapshot,
  attacker: ActorSnapshot | undefined,
  world: WorldSnapshot,
  track: Track,
  total: number,
  qualities: ReadonlySet<Quality>,
): Change[] {
  if (statusesOf(victim, world).has("safe")) return [];
  if (qualities.has("s-harm")) {
    return [
      {
        op: "boon",
        source: "",
        against: "",
        effect: anEffect({ kind: "status", status: "disabled", lasts: "scene" }),
      },
    ];
  }
  const marks = adding(victim, world, track, total);
  const isByLead = attacker !== undefined && hasLeadRules(attacker, world);
  return victim.game.harmRule.changesFor(victim, { marks, isDeadly: qualities.has("deadly"), isByLead });
}
