// Works out a hit's amount from its record alone. The order is the weapon and its bonuses, then the best armor,
// then guards that take off some harm, and last guards that stop the rest.

import { partition, sortBy } from "es-toolkit";
import { isSwitch, matches } from "../effects/conditions.ts";
import {
  isAttack,
  isCounterblow,
  totalOf,
  type Guard,
  type Hit,
  type HitBonus,
  type Term,
  type Victim,
} from "../ledger/hit.ts";
import type { Quality } from "../schema/constants.ts";
import { isReadBy } from "../schema/effect.ts";
import { stableId } from "../stable-id.ts";

/** A box that can be ticked on a hit. */
export interface Switch {
  readonly id: string;
  /** The question that an effect asks. It is empty if the id is a quality, `ranged` or `autofire`. */
  readonly label: string;
  readonly isOn: boolean;
  /** It belongs to the victim, so it is shown only to those who may know the victim's defenses. */
  readonly isDefense: boolean;
}

export interface Damage {
  readonly terms: readonly Term[];
  readonly total: number;
  readonly qualities: readonly Quality[];
  readonly isRanged: boolean;
  readonly switches: readonly Switch[];
  readonly usedBonuses: readonly HitBonus[];
  readonly usedGuards: readonly { readonly guard: Guard; readonly amount: number }[];
}

/** What bears on a hit besides its record. */
export interface HitSurroundings {
  /** From the picks of its own card. */
  readonly picks: readonly HitBonus[];
  /** From the reactions to it. */
  readonly reactions: readonly Guard[];
  /** The qualities that the game lets the table switch. */
  readonly hitQualities: readonly Quality[];
}

const isOn = (hit: Hit, modifier: HitBonus | Guard): boolean =>
  hit.switches[stableId(modifier.id)] ?? modifier.isOn;

function bonusesFor(hit: Hit, victim: Victim, picks: readonly HitBonus[]): HitBonus[] {
  const isWeapon = hit.effect.from === "weapon" && hit.effect.track !== "stress";
  return [...(isWeapon ? picks : []), ...hit.bonuses].filter(
    ({ effect, against }) =>
      (effect.against === "anyone" || (effect.against === "villain") === victim.isVillain) &&
      matches(effect.attacks, hit.tags) &&
      (!against || against === victim.uuid),
  );
}

function attackOf(
  hit: Hit,
  bonuses: readonly HitBonus[],
  switchable: readonly Quality[],
): { terms: Term[]; qualities: Set<Quality> } {
  const qualities = new Set(hit.qualities);
  const set = (quality: Quality, has: boolean): unknown =>
    has ? qualities.add(quality) : qualities.delete(quality);
  const terms = bonuses.flatMap(({ source, effect }): Term[] => {
    switch (effect.kind) {
      case "damage":
        return [{ label: source, why: "bonus", amount: effect.amount }];
      case "quality":
        for (const quality of effect.qualities) set(quality, !effect.waived);
        return [];
    }
  });
  for (const quality of switchable) set(quality, hit.switches[quality] ?? qualities.has(quality));
  if (isSpraying(hit)) qualities.add("area");
  // S-harm disables, and deals nothing whatever the bonuses.
  if (qualities.has("s-harm")) return { terms: [{ ...hit.base, amount: 0 }], qualities };
  return { terms: [{ ...hit.base, amount: hit.editedBase ?? hit.base.amount }, ...terms], qualities };
}

const canSpray = ({ qualities, wasEmpty }: Hit): boolean => qualities.includes("autofire") && !wasEmpty;

/** An autofire weapon may make an area attack, and is then empty. */
export const isSpraying = (hit: Hit): boolean => canSpray(hit) && hit.switches["autofire"] === true;

function defenseOf(
  incoming: number,
  armor: number,
  guards: readonly Guard[],
): Pick<Damage, "terms" | "usedGuards"> {
  const terms: Term[] = [];
  const usedGuards: Damage["usedGuards"][number][] = [];
  const use = (guard: Guard, amount: number): void => {
    terms.push({ label: guard.source, why: "guard", amount: -amount });
    usedGuards.push({ guard, amount });
  };
  const [weaknesses, shields] = partition(guards, ({ effect }) => !effect.all && effect.amount < 0);
  for (const guard of weaknesses) use(guard, guard.effect.amount);
  if (armor > 0) terms.push({ label: "", why: "armor", amount: -armor });
  // What costs nothing goes first, so that no one-use guard is spent on harm that was stopped anyway.
  for (const guard of sortBy(shields, [
    ({ effect }) => Number(effect.once),
    ({ effect }) => Number(effect.all),
  ])) {
    const stopped = Math.min(guard.effect.all ? Infinity : guard.effect.amount, incoming + totalOf(terms));
    if (stopped > 0) use(guard, stopped);
  }
  return { terms, usedGuards };
}

export function damageOf(
  hit: Hit,
  victim: Victim,
  { picks, reactions, hitQualities }: HitSurroundings,
): Damage {
  const { effect } = hit;
  const switchable = isAttack(effect) && effect.track !== "stress" ? hitQualities : [];
  const bonuses = bonusesFor(hit, victim, picks);
  const usedBonuses = bonuses.filter((bonus) => isOn(hit, bonus));
  const attack = attackOf(hit, usedBonuses, switchable);
  const incoming = totalOf(attack.terms);
  const stuns = attack.qualities.has("s-harm");

  const isRanged = hit.switches["ranged"] ?? hit.tags.includes("ranged");
  const tags = [
    ...hit.tags.filter((tag) => tag !== "melee" && tag !== "ranged"),
    isRanged ? "ranged" : "melee",
  ];
  const guards = [...victim.guards, ...reactions].filter((guard) =>
    matches<string>(guard.effect.attacks, tags),
  );
  const meetsArmor =
    (isAttack(effect) || isCounterblow(effect)) && effect.track !== "stress" && !attack.qualities.has("ap");
  const defense: Pick<Damage, "terms" | "usedGuards"> =
    victim.isSafe || stuns
      ? { terms: stuns ? [] : [{ label: "", why: "safe", amount: -incoming }], usedGuards: [] }
      : defenseOf(
          incoming,
          meetsArmor ? victim.armor : 0,
          guards.filter((guard) => isOn(hit, guard)),
        );

  const question = (modifier: HitBonus | Guard): Switch => ({
    id: stableId(modifier.id),
    label: modifier.effect.ask || modifier.source,
    isOn: isOn(hit, modifier),
    isDefense: isReadBy(modifier.effect, "defense"),
  });
  const box = (id: string, on: boolean): Switch => ({ id, label: "", isOn: on, isDefense: false });
  const terms = [...attack.terms, ...defense.terms];
  return {
    terms,
    total: Math.max(0, totalOf(terms)),
    qualities: [...attack.qualities],
    isRanged,
    switches: [
      ...[...bonuses, ...guards].filter(isSwitch).map(question),
      ...switchable.map((quality) => box(quality, attack.qualities.has(quality))),
      // A weapon's data says whether it is ranged. A foe has no weapon, so its hit gets a switch.
      ...(effect.from === "foe" && switchable.length > 0 ? [box("ranged", isRanged)] : []),
      ...(canSpray(hit) ? [box("autofire", isSpraying(hit))] : []),
    ],
    usedBonuses: stuns ? usedBonuses.filter((bonus) => bonus.effect.kind !== "damage") : usedBonuses,
    usedGuards: defense.usedGuards,
  };
}
