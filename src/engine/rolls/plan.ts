import { range, sum, sumBy, uniqBy } from "es-toolkit";
import {
  counts,
  matches,
  ofKind,
  ongoingEffectsOf,
  statsOf,
  statusEffectsOf,
  type OngoingEffectOf,
} from "../effects/ongoing.ts";
import { attackTags, weaponFor, type Attack } from "../hits/weapons.ts";
import type { Term } from "../ledger/entries.ts";
import type { OngoingEffect } from "../ledger/replay.ts";
import type { RollStat, Tier } from "../schema/constants.ts";
import type { Move } from "../schema/move.ts";
import { productionOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

const STRONG_HIT = 10;
const WEAK_HIT = 7;
export const FACES = range(1, 7);

/** One way to roll a move: one button on the sheet. */
export interface RollOption {
  readonly stat: RollStat;
  readonly attack: Attack;
}

export interface PlannedRoll extends RollOption {
  readonly move: Move;
  readonly foes: readonly string[];
  /** Typed in for this roll only. */
  readonly modifier: number;
}

export interface RollPlan {
  readonly terms: readonly Term[];
  /** Set when the result needs no dice. */
  readonly forced: { readonly tier: Tier; readonly by: string } | null;
  readonly spent: readonly Pick<OngoingEffect, "id" | "source">[];
}

export const tierOf = (total: number): Tier =>
  total >= STRONG_HIT ? "strong" : total >= WEAK_HIT ? "weak" : "miss";

export const totalOf = (terms: readonly Term[]): number => sumBy(terms, ({ amount }) => amount);

export const totalRolled = (dice: readonly number[], terms: readonly Term[]): number =>
  sum(dice) + totalOf(terms);

/** The chance of each tier, from 0 to 1. */
export function oddsOf({ terms, forced }: RollPlan): Record<Tier, number> {
  const bonus = totalOf(terms);
  const tiers = forced ? [forced.tier] : FACES.flatMap((a) => FACES.map((b) => tierOf(a + b + bonus)));
  const chance = (tier: Tier): number => tiers.filter((each) => each === tier).length / tiers.length;
  return { strong: chance("strong"), weak: chance("weak"), miss: chance("miss") };
}

type RollEffect = OngoingEffectOf<"bonus" | "swap" | "auto">;

function reaches(boon: RollEffect, actor: ActorSnapshot, attempt: Omit<PlannedRoll, "modifier">): boolean {
  const { move, stat, attack, foes } = attempt;
  const stats: string[] = stat === actor.primaryStat ? [stat, "primary"] : [stat];
  const tags = attack === "none" ? [] : attackTags(attack, weaponFor(actor, attack));
  return (
    counts(boon, actor, foes) &&
    matches(boon.effect.moves, [move.slug]) &&
    matches<string>(boon.effect.stats, stats) &&
    matches(boon.effect.attacks, tags)
  );
}

/** The move's own stats, then each swap that is on offer, with the swap that offers it. */
export function rollOptionsFor(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  move: Move,
  foes: readonly string[] = [],
): (RollOption & { readonly swap?: OngoingEffect })[] {
  // Standing swaps come first in the list, so a one-use swap is spent only when nothing else offers its stat.
  const swaps = ofKind(ongoingEffectsOf(actor, world), "swap").flatMap((swap) =>
    move.rolls
      .filter((way) => way.stat !== "camaraderie" && reaches(swap, actor, { ...way, move, foes }))
      .map(({ attack }) => ({ stat: swap.effect.stat, attack, swap })),
  );
  return uniqBy([...move.rolls, ...swaps], ({ stat, attack }) => `${stat} ${attack}`);
}

function scoreOf(actor: ActorSnapshot, world: WorldSnapshot, stat: RollStat): number {
  if (stat === "camaraderie") return productionOf(actor, world)?.state.counters.camaraderie ?? 0;
  return statsOf(actor.baseStats, actor)[stat] ?? 0;
}

export function planRoll(actor: ActorSnapshot, world: WorldSnapshot, attempt: PlannedRoll): RollPlan {
  const { stat, attack, modifier } = attempt;
  const boons = ongoingEffectsOf(actor, world);
  const reaching = <B extends RollEffect>(list: B[]): B[] =>
    list.filter((boon) => reaches(boon, actor, attempt));
  const swap = rollOptionsFor(actor, world, attempt.move, attempt.foes).find(
    (way) => way.stat === stat && way.attack === attack,
  )?.swap;
  const spending = (used: readonly OngoingEffect[]): RollPlan["spent"] =>
    [...(swap ? [swap] : []), ...used]
      .filter(({ effect }) => effect.once)
      .map(({ id, source }) => ({ id, source }));

  // A forced miss beats an automatic 10+, which stays unspent. With no dice, forwards are kept too.
  const automatic = reaching(ofKind(boons, "auto"));
  const forcing = automatic.find(({ effect }) => effect.tier === "miss") ?? automatic[0];
  if (forcing)
    return {
      terms: [],
      forced: { tier: forcing.effect.tier, by: forcing.source },
      spent: spending([forcing]),
    };

  const bonuses = reaching(ofKind(boons, "bonus"));
  const conditions = reaching(ofKind(statusEffectsOf(actor, world), "bonus"));
  const terms = [
    { label: "", why: stat, amount: scoreOf(actor, world, stat) },
    ...bonuses.map(({ source, effect }) => ({
      label: source,
      why: effect.once ? "forward" : "bonus",
      amount: effect.from === "own-harm" ? actor.state.counters.harm : effect.amount,
    })),
    ...conditions.map(({ id, effect }) => ({ label: "", why: id, amount: effect.amount })),
    ...(modifier === 0 ? [] : [{ label: "", why: "oneOff", amount: modifier }]),
  ];
  return { terms, forced: null, spent: spending(bonuses) };
}
