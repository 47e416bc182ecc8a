import type { Card } from "../cards/card.ts";
import {
  counts,
  isSwitch,
  matches,
  ofKind,
  ongoingEffectsOf,
  type OngoingEffectOf,
} from "../effects/ongoing.ts";
import type { Aim, Change, Sum, Term } from "../ledger/entries.ts";
import type { OngoingEffect } from "../ledger/replay.ts";
import { totalOf } from "../rolls/plan.ts";
import type { Quality } from "../schema/constants.ts";
import type { EffectOf } from "../schema/effect.ts";
import type { ActorSnapshot, CarriedGear, WorldSnapshot } from "../snapshots.ts";
import { stableId } from "../stable-id.ts";
import { defend, NO_DEFENSE, wound } from "./defense.ts";
import { attackTags } from "./weapons.ts";

/** One harm effect of a card, as the table has set it up. */
export interface Blow {
  readonly card: Card;
  readonly effect: EffectOf<"harm">;
  readonly aim: Aim;
  readonly actor: ActorSnapshot;
  /** What the card's picks add to this hit. */
  readonly extras: readonly OngoingEffectOf<"damage" | "quality">[];
}

interface Switch {
  readonly id: string;
  /** Content, or empty for a quality. */
  readonly label: string;
  readonly on: boolean;
}

export interface Reckoning extends Sum {
  readonly base: number;
  readonly weapon: CarriedGear | undefined;
  readonly qualities: readonly Quality[];
  readonly switches: readonly Switch[];
  readonly victimChanges: readonly Change[];
  /** The ids of the attacker's one-use bonuses that it takes. */
  readonly spends: readonly string[];
}

/** Harm that the card's actor deals to a foe with no weapon, such as a counterblow. */
const isCounterblow = ({ from, who, track }: Blow["effect"]): boolean =>
  from === "fixed" && who === "target" && track !== "stress";

function baseOf({ card, effect, actor }: Blow, world: WorldSnapshot, weapon: CarriedGear | undefined): Term {
  switch (effect.from) {
    case "fixed":
      return { label: "", why: "base", amount: effect.amount };
    case "incoming":
      return { label: "", why: "base", amount: card.answers?.amount ?? 1 };
    case "foe": {
      const foe = world.find(card.foes[0] ?? "");
      return { label: "", why: "foe", amount: foe?.attack ?? actor.game.namelessFoeHarm };
    }
    case "weapon":
      if (weapon) return { label: weapon.name, why: "weapon", amount: weapon.harm };
      if (actor.attack !== null) return { label: "", why: "rating", amount: actor.attack };
      return {
        label: "",
        why: card.attack === "ranged" ? "improvised" : "unarmed",
        amount: world.rules.unarmedHarm,
      };
  }
}

/** The attacker's lasting effects that could touch this hit. A counterblow takes only the standing ones. */
function edgesOf(
  blow: Blow,
  world: WorldSnapshot,
  weapon: CarriedGear | undefined,
  victim: ActorSnapshot | undefined,
): Blow["extras"] {
  const { from, track } = blow.effect;
  if (track === "stress" || (from !== "weapon" && !isCounterblow(blow.effect))) return [];
  const tags = from === "weapon" ? attackTags(blow.card.attack, weapon) : [];
  const boons = ongoingEffectsOf(blow.actor, world);
  const all = [
    ...(from === "weapon" ? blow.extras : []),
    ...ofKind(boons, "damage"),
    ...ofKind(boons, "quality"),
  ];
  return all.filter(({ effect, against }) => {
    const wanted =
      effect.against === "anyone" ||
      (effect.against === "villain") === (victim?.kind === blow.actor.game.villainType);
    return (
      wanted &&
      matches(effect.attacks, tags) &&
      (from === "weapon" || !effect.once) &&
      (!against || against === victim?.uuid)
    );
  });
}

/** Weapon and extras, then the best armor, then reductions, and last whatever cancels the rest. */
export function reckon(blow: Blow, victim: ActorSnapshot | undefined, world: WorldSnapshot): Reckoning {
  const { card, effect, aim, actor } = blow;
  const weapon =
    effect.from === "weapon" ? actor.gear.find(({ id }) => id === (aim.weapon ?? card.weapon)) : undefined;
  const isOn = (boon: OngoingEffect, holder: ActorSnapshot, foes: readonly string[]): boolean =>
    aim.switches?.[stableId(boon.id)] ?? counts(boon, holder, foes);

  const edges = edgesOf(blow, world, weapon, victim);
  const used = edges.filter((boon) => isOn(boon, actor, victim ? [victim.uuid] : []));
  const qualities = new Set(weapon?.qualities);
  for (const { effect: edge } of ofKind(used, "quality")) {
    for (const quality of edge.qualities) qualities[edge.waived ? "delete" : "add"](quality);
  }
  const isBlow = effect.from === "weapon" || effect.from === "foe";
  const telling = isBlow ? actor.game.hitQualities : [];
  for (const quality of telling) {
    if (aim.switches?.[quality] !== undefined) qualities[aim.switches[quality] ? "add" : "delete"](quality);
  }

  const base = baseOf(blow, world, weapon);
  const stuns = qualities.has("s-harm");
  const terms: Term[] = stuns ? [{ ...base, amount: 0 }] : [{ ...base, amount: aim.base ?? base.amount }];
  const damage = stuns ? [] : ofKind(used, "damage");
  terms.push(...damage.map(({ source, effect: { amount } }) => ({ label: source, why: "bonus", amount })));

  const guards = victim && effect.track !== "stress" ? ofKind(ongoingEffectsOf(victim, world), "guard") : [];
  const raised = victim ? guards.filter((guard) => isOn(guard, victim, card.foes)) : [];
  const armored = (isBlow || isCounterblow(effect)) && effect.track !== "stress" && !qualities.has("ap");
  const defense = victim && !stuns ? defend(victim, world, totalOf(terms), raised, armored) : NO_DEFENSE;
  terms.push(...defense.terms);

  const total = Math.max(0, totalOf(terms));
  const asked = [
    ...edges.map((boon) => ({ boon, on: used.includes(boon) })),
    ...guards.map((boon) => ({ boon, on: raised.includes(boon) })),
  ];
  const attacker = effect.from === "weapon" || isCounterblow(effect) ? actor : undefined;
  return {
    base: aim.base ?? base.amount,
    weapon,
    terms,
    total,
    basis: stableId(
      JSON.stringify([
        aim.weapon,
        aim.base,
        aim.switches,
        effect.from === "weapon" && blow.extras.map(({ id }) => id),
      ]),
    ),
    qualities: [...qualities],
    switches: [
      ...asked
        .filter(({ boon }) => isSwitch(boon))
        .map(({ boon, on }) => ({ id: stableId(boon.id), label: boon.effect.ask || boon.source, on })),
      ...telling.map((quality) => ({ id: quality, label: "", on: qualities.has(quality) })),
    ],
    victimChanges: victim
      ? [...wound(victim, attacker, world, effect.track, total, qualities), ...defense.changes]
      : [],
    spends: [...damage, ...ofKind(used, "quality")].filter(({ effect }) => effect.once).map(({ id }) => id),
  };
}
