import { range, sum, uniqBy } from "es-toolkit";
import { counts, matches } from "../effects/conditions.ts";
import { ofKind, ongoingEffectsOf, readBy, statsOf, statusEffectsOf } from "../effects/ongoing.ts";
import { outsideSteps } from "../effects/outside-changes.ts";
import { attackTags, weaponFor } from "../hits/weapons.ts";
import type { OngoingEffectOf, OngoingEffect } from "../ledger/change.ts";
import { totalOf, type Term } from "../ledger/hit.ts";
import type { RollStat, Tier } from "../schema/constants.ts";
import type { KindsReadBy } from "../schema/effect.ts";
import type { Attack, Move } from "../schema/move.ts";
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

export const totalRolled = (dice: readonly number[], terms: readonly Term[]): number =>
  sum(dice) + totalOf(terms);

/** The chance of each tier, from 0 to 1. */
export function oddsOf({ terms, forced }: RollPlan): Record<Tier, number> {
  const bonus = totalOf(terms);
  const tiers = forced ? [forced.tier] : FACES.flatMap((a) => FACES.map((b) => tierOf(a + b + bonus)));
  const chance = (tier: Tier): number => tiers.filter((each) => each === tier).length / tiers.length;
  return { strong: chance("strong"), weak: chance("weak"), miss: chance("miss") };
}

type RollEffect = OngoingEffectOf<KindsReadBy<"roll">>;

function reaches(ongoing: RollEffect, actor: ActorSnapshot, planned: Omit<PlannedRoll, "modifier">): boolean {
  const { move, stat, attack, foes } = planned;
  const stats: string[] = stat === actor.primaryStat ? [stat, "primary"] : [stat];
  const tags = attack === "none" ? [] : attackTags(attack, weaponFor(actor, attack));
  return (
    counts(ongoing, actor, foes) &&
    !(move.unopposed && ongoing.effect.tied) &&
    matches(ongoing.effect.moves, [move.slug]) &&
    matches<string>(ongoing.effect.stats, stats) &&
    matches(ongoing.effect.attacks, tags)
  );
}

/** The move's own stats, then each stat that a swap offers. */
export function rollOptionsFor(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  move: Move,
  foes: readonly string[] = [],
): RollOption[] {
  const swaps = ofKind(ongoingEffectsOf(actor, world), "swap").flatMap((swap) =>
    move.rolls
      .filter((option) => option.stat !== "camaraderie" && reaches(swap, actor, { ...option, move, foes }))
      .map(({ attack }) => ({ stat: swap.effect.stat, attack })),
  );
  return uniqBy([...move.rolls, ...swaps], ({ stat, attack }) => `${stat} ${attack}`);
}

function scoreOf(actor: ActorSnapshot, world: WorldSnapshot, stat: RollStat): number {
  if (stat === "camaraderie") return productionOf(actor, world)?.state.counters.camaraderie ?? 0;
  return statsOf(actor.baseStats, actor)[stat] ?? 0;
}

/** What each effect that reaches a roll does to it. */
function contributionOf(
  { source, effect }: RollEffect,
  actor: ActorSnapshot,
): { term?: Term; forced?: RollPlan["forced"] } {
  switch (effect.kind) {
    case "bonus": {
      const amount = effect.from === "own-harm" ? actor.state.counters.harm : effect.amount;
      return { term: { label: source, why: effect.once ? "forward" : "bonus", amount } };
    }
    case "auto":
      return { forced: { tier: effect.tier, by: source } };
    case "swap":
      // It has done its work by offering a button; see `rollOptionsFor`.
      return {};
  }
}

export function planRoll(actor: ActorSnapshot, world: WorldSnapshot, planned: PlannedRoll): RollPlan {
  const { move, stat, modifier } = planned;
  // A one-use swap is for the next move that it could serve, so that move spends it whichever stat is rolled.
  const counting = readBy(ongoingEffectsOf(actor, world), "roll")
    .filter((ongoing) =>
      (ongoing.effect.kind === "swap" ? move.rolls : [planned]).some((option) =>
        reaches(ongoing, actor, { ...planned, ...option }),
      ),
    )
    .map((ongoing) => ({ ongoing, ...contributionOf(ongoing, actor) }));
  const spending = (used: typeof counting): RollPlan["spent"] =>
    used.filter(({ ongoing }) => ongoing.effect.once).map(({ ongoing: { id, source } }) => ({ id, source }));

  // A forced miss beats an automatic 10+, which stays unspent. With no dice, forwards are kept too.
  const forcing =
    counting.find(({ forced }) => forced?.tier === "miss") ?? counting.find(({ forced }) => forced);
  if (forcing?.forced)
    return {
      terms: [],
      forced: forcing.forced,
      spent: spending(counting.filter((each) => each === forcing || !(each.term ?? each.forced))),
    };

  const conditions = ofKind(statusEffectsOf(actor, world), "bonus").filter((ongoing) =>
    reaches(ongoing, actor, planned),
  );
  const terms = [
    { label: "", why: stat, amount: scoreOf(actor, world, stat) },
    ...outsideSteps(actor, stat).map(({ source, amount }) => ({ label: source, why: "bonus", amount })),
    ...counting.flatMap(({ term }) => term ?? []),
    ...conditions.map(({ id, effect }) => ({ label: "", why: id, amount: effect.amount })),
    ...(modifier === 0 ? [] : [{ label: "", why: "oneOff", amount: modifier }]),
  ];
  return { terms, forced: null, spent: spending(counting) };
}
