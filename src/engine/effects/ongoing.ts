import { clamp, groupBy, mapValues, sortBy, uniqBy } from "es-toolkit";
import { isLive } from "../ledger/entries.ts";
import { spentKey, type OngoingEffect } from "../ledger/replay.ts";
import type { Stat, Status } from "../schema/constants.ts";
import { STAT_RANGE } from "../schema/content.ts";
import type { EffectOf, LastingEffect } from "../schema/effect.ts";
import { castmatesOf, castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

export type OngoingEffectOf<K extends LastingEffect["kind"]> = OngoingEffect & {
  readonly effect: EffectOf<K>;
};

type Holder = Pick<ActorSnapshot, "moves" | "gear" | "state">;

function traitsOf({ moves, gear, state }: Holder): OngoingEffect[] {
  const traits = [...moves, ...gear]
    .filter(({ slug }) => !state.exhausted.includes(slug))
    .flatMap(({ slug, name, traits }) =>
      traits.map((effect, index) => ({ id: `${slug}~${index}`, source: name, effect, against: "" })),
    );
  return uniqBy(traits, (trait) => trait.id);
}

const ownEffects = (holder: Holder): OngoingEffect[] => [
  ...traitsOf(holder).filter(({ effect }) => effect.who !== "others"),
  ...holder.state.boons,
];

const isSpentOnCastmate = (
  { id, effect }: OngoingEffect,
  actor: ActorSnapshot,
  world: WorldSnapshot,
): boolean =>
  (effect.kind === "damage" || effect.kind === "quality") &&
  castOf(actor.production, world).some(({ ledger }) =>
    Object.values(ledger).some(
      (entry) => isLive(entry) && entry.spends?.uuid === actor.uuid && entry.spends.boons.includes(id),
    ),
  );

/** Every lasting effect on a character: its traits, what it has gained, and what castmates' traits share. */
export function ongoingEffectsOf(actor: ActorSnapshot, world: WorldSnapshot): OngoingEffect[] {
  const inCast = castOf(actor.production, world).some(({ uuid }) => uuid === actor.uuid);
  const shared = (inCast ? castmatesOf(actor, world) : [])
    .flatMap(traitsOf)
    .filter(({ effect }) => effect.who === "everyone" || effect.who === "others");
  const isSpent = (boon: OngoingEffect): boolean =>
    boon.effect.once && (spentKey(boon.id) in actor.state.uses || isSpentOnCastmate(boon, actor, world));
  return uniqBy([...ownEffects(actor), ...shared], (boon) => boon.id).filter((boon) => !isSpent(boon));
}

export const ofKind = <K extends LastingEffect["kind"]>(
  boons: readonly OngoingEffect[],
  kind: K,
): OngoingEffectOf<K>[] => boons.filter((boon): boon is OngoingEffectOf<K> => boon.effect.kind === kind);

/** A tie to a foe whom nobody named becomes a question for the player. */
export const isSwitch = ({ effect, against }: OngoingEffect): boolean =>
  effect.ask !== "" || effect.dormant || (effect.tied && !against);

export function counts(
  boon: OngoingEffect,
  { state }: Pick<ActorSnapshot, "state">,
  foes: readonly string[] = [],
): boolean {
  if (boon.against && !foes.includes(boon.against)) return false;
  return !isSwitch(boon) || state.switchedOn.includes(boon.id);
}

export function statusesOf(actor: ActorSnapshot, world: WorldSnapshot): Set<Status> {
  const statuses = ofKind(ongoingEffectsOf(actor, world), "status").filter((boon) => counts(boon, actor));
  const cast: Status[] = actor.castAsLead ? ["lead"] : [];
  return new Set([...cast, ...statuses.map(({ effect }) => effect.status)]);
}

export function hasLeadRules(actor: ActorSnapshot, world: WorldSnapshot): boolean {
  const statuses = statusesOf(actor, world);
  return statuses.has("lead") || statuses.has("ensemble");
}

/** The stored base is never touched. Each step stops at the ends of the scale. */
export function statsOf<S extends Partial<Record<Stat, number>>>(base: S, holder: Holder): S {
  const changes = ofKind(ownEffects(holder), "stat").filter((boon) => counts(boon, holder));
  // The ids of one card's picks sort in printed order, whichever was clicked first.
  const inOrder = Object.values(groupBy(changes, ({ source }) => source)).flatMap((own) =>
    sortBy(own, ["id"]),
  );
  const steps = [
    ...holder.state.raises.map((stat) => ({ stat, amount: 1 })),
    ...inOrder.map(({ effect }) => effect),
  ];
  return mapValues(base, (score, stat) =>
    steps
      .filter((step) => step.stat === stat)
      .reduce((total, { amount }) => clamp(total + amount, STAT_RANGE.min, STAT_RANGE.max), Number(score)),
  ) as S;
}

/** An empty filter matches everything. */
export const matches = <T>(filter: readonly T[], values: readonly T[]): boolean =>
  filter.length === 0 || values.some((value) => filter.includes(value));

/** What an actor's statuses do to rolls. Each counts once, however often it was marked, and its id is its name. */
export function statusEffectsOf(actor: ActorSnapshot, world: WorldSnapshot): OngoingEffect[] {
  return [...statusesOf(actor, world)].flatMap((status) => {
    const effect = actor.game.statusEffects[status];
    return effect ? [{ id: status, source: "", effect, against: "" }] : [];
  });
}
