import { clamp, groupBy, mapValues, sortBy, uniqBy } from "es-toolkit";
import type { OngoingEffectOf, OngoingEffect } from "../ledger/change.ts";
import { perObject } from "../per-object.ts";
import type { Stat, Status } from "../schema/constants.ts";
import { STAT_RANGE } from "../schema/content.ts";
import { isReadBy, type KindsReadBy, type LastingEffect, type Reader } from "../schema/effect.ts";
import { castmatesOf, castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { counts } from "./conditions.ts";

type Holder = Pick<ActorSnapshot, "moves" | "gear" | "state">;

function traitsOf({ moves, gear, state }: Holder): OngoingEffect[] {
  const traits = [...moves, ...gear]
    .filter(({ slug }) => !state.exhausted.includes(slug))
    .flatMap(({ slug, name, traits }) =>
      traits.map((effect, index) => ({ id: `${slug}~${index}`, source: name, effect, against: "" })),
    );
  return uniqBy(traits, (trait) => trait.id);
}

const ownTraits = (holder: Holder): readonly OngoingEffect[] =>
  traitsOf(holder).filter(({ effect }) => effect.who !== "others");

function allEffects(actor: ActorSnapshot, world: WorldSnapshot): readonly OngoingEffect[] {
  const inCast = castOf(actor.production, world).some(({ uuid }) => uuid === actor.uuid);
  const shared = (inCast ? castmatesOf(actor, world) : [])
    .flatMap(traitsOf)
    .filter(({ effect }) => effect.who === "everyone" || effect.who === "others");
  const isSpent = ({ id, effect }: OngoingEffect): boolean => effect.once && actor.state.spent.includes(id);
  return uniqBy([...ownTraits(actor), ...actor.state.effects, ...shared], (ongoing) => ongoing.id).filter(
    (ongoing) => !isSpent(ongoing),
  );
}

/** A sheet asks several times for each of its moves. */
const effectsIn = perObject((world: WorldSnapshot) =>
  perObject((actor: ActorSnapshot) => allEffects(actor, world)),
);

/** Every lasting effect on a character: its traits, what it has gained, and what castmates' traits share. */
export const ongoingEffectsOf = (actor: ActorSnapshot, world: WorldSnapshot): readonly OngoingEffect[] =>
  effectsIn(world)(actor);

export const readBy = <R extends Reader>(
  effects: readonly OngoingEffect[],
  reader: R,
): OngoingEffectOf<KindsReadBy<R>>[] =>
  effects.filter((ongoing): ongoing is OngoingEffect & OngoingEffectOf<KindsReadBy<R>> =>
    isReadBy(ongoing.effect, reader),
  );

export const ofKind = <K extends LastingEffect["kind"]>(
  effects: readonly OngoingEffect[],
  kind: K,
): OngoingEffectOf<K>[] =>
  effects.filter((ongoing): ongoing is OngoingEffect & OngoingEffectOf<K> => ongoing.effect.kind === kind);

export function statusesOf(actor: ActorSnapshot, world: WorldSnapshot): Set<Status> {
  const statuses = readBy(ongoingEffectsOf(actor, world), "statuses").filter((ongoing) =>
    counts(ongoing, actor),
  );
  const cast: Status[] = actor.castAsLead ? ["lead"] : [];
  return new Set([...cast, ...statuses.map(({ effect }) => effect.status)]);
}

export function hasLeadRules(actor: ActorSnapshot, world: WorldSnapshot): boolean {
  const statuses = statusesOf(actor, world);
  return statuses.has("lead") || statuses.has("ensemble");
}

/** The stored base is never touched. Each step stops at the ends of the scale. */
export function statsOf<S extends Partial<Record<Stat, number>>>(base: S, holder: Holder): S {
  const changes = readBy([...ownTraits(holder), ...holder.state.effects], "stats").filter((ongoing) =>
    counts(ongoing, holder),
  );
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

/** What an actor's statuses do to rolls. Each counts once, however often it was marked, and its id is its name. */
export function statusEffectsOf(actor: ActorSnapshot, world: WorldSnapshot): OngoingEffect[] {
  return [...statusesOf(actor, world)].flatMap((status) => {
    const effect = actor.game.statusEffects[status];
    return effect ? [{ id: status, source: "", effect, against: "" }] : [];
  });
}
