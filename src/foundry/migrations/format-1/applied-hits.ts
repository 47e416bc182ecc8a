// A hit that was applied must still come to what its receipt says, or it would ask to be applied again. The sheets
// may have changed since: a Cut! has switched Brutal Force off, or the vest is gone. So its record is fitted to
// the terms in the receipt.

import { partition } from "es-toolkit";
import { damageOf, type Damage } from "../../../engine/hits/damage.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import {
  isDefenseTerm,
  totalOf,
  victimKey,
  type AppliedDamage,
  type Guard,
  type Hit,
  type Term,
  type Victim,
} from "../../../engine/ledger/hit.ts";
import { effectId } from "../../../engine/ledger/ids.ts";
import type { Quality } from "../../../engine/schema/constants.ts";
import { anEffect } from "../../../engine/schema/effect.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import type { Sum } from "./old-fields.ts";
import type { OldHit, OldVictim } from "./old-hits.ts";

export const spentIn = (changes: readonly Change[] = []): string[] =>
  changes.flatMap((change) => (change.op === "spend" ? [change.id] : []));

/** What a hit comes to before any reaction. */
export const damageTo = (victim: Victim, hit: Hit, { picks, state }: OldHit): Damage =>
  damageOf(hit, victim, { picks, reactions: [], hitQualities: state.actor.game.hitQualities });

/** A guard that is still known keeps its id, so that an Undo and a new Apply spend it again. */
function withDefenses(victim: Victim, terms: readonly Term[], spent: readonly string[]): Victim {
  const unused = victim.guards.filter(({ id, effect }) => !effect.once || spent.includes(id));
  const guards = terms
    .filter(({ why }) => why === "guard")
    .map(({ label, amount }, index): Guard => {
      const place = unused.findIndex(({ source }) => source === label);
      const [known] = place < 0 ? [] : unused.splice(place, 1);
      const effect = { ...(known?.effect ?? anEffect({ kind: "guard" })), amount: -amount };
      const id = known?.id ?? effectId("applied-guard", index);
      return { id, source: label, against: "", isOn: true, forwarded: 0, effect };
    });
  const armor = Math.abs(totalOf(terms.filter(({ why }) => why === "armor")));
  return { ...victim, guards, armor, isSafe: terms.some(({ why }) => why === "safe") };
}

/** Drops from the attacker's side what no receipt names. For a hit that waits for nobody else. */
export function withAttackOf(hit: Hit, sums: readonly Sum[]): Hit {
  const terms = sums.flatMap((sum) => sum.terms);
  const [base] = terms;
  if (!base) return hit;
  const isStopped = (quality: Quality): boolean =>
    hit.qualities.includes(quality) &&
    (quality === "ap" ? terms.some(({ why }) => why === "armor") : quality === "s-harm" && base.amount > 0);
  return {
    ...hit,
    base: hit.editedBase === null && !hit.qualities.includes("s-harm") ? base : hit.base,
    qualities: hit.qualities.filter((quality) => !isStopped(quality)),
    bonuses: hit.bonuses.flatMap((bonus) => {
      const isNamed = terms.some(({ why, label }) => why === "bonus" && label === bonus.source);
      if (bonus.effect.kind !== "damage") return [bonus];
      return isNamed || bonus.effect.ask ? [{ ...bonus, isOn: isNamed }] : [];
    }),
  };
}

/** Gives one victim the defenses in their receipt. What the attack still lacks becomes a bonus against them alone. */
export function fittedTo(hit: Hit, old: OldHit, { uuid, receipt, sum }: OldVictim): Hit {
  const aimed = hit.victims[victimKey(uuid)];
  if (!sum || !aimed) return hit;
  const [defense, attack] = partition(sum.terms, isDefenseTerm);
  const spent = spentIn(old.state.world.find(uuid)?.ledger[receipt.id]?.changes);
  const victim = withDefenses(aimed, defense, spent);
  const now = damageTo(victim, hit, old).terms.filter((term) => !isDefenseTerm(term));
  const amount = totalOf(attack) - totalOf(now);
  const missing = attack.filter(({ label }) => label && !now.some((term) => term.label === label));
  const rest = {
    id: effectId(`applied-to ${uuid}`, 0),
    source: missing.map(({ label }) => label).join(", ") || old.state.card.title,
    against: uuid,
    isOn: true,
    effect: { ...anEffect({ kind: "damage" }), amount },
  };
  return {
    ...hit,
    bonuses: amount === 0 ? hit.bonuses : [...hit.bonuses, rest],
    victims: { ...hit.victims, [victimKey(uuid)]: victim },
  };
}

/** The qualities that a receipt's changes give away. */
const qualitiesIn = (changes: readonly Change[]): Quality[] =>
  changes.flatMap((change): Quality[] => {
    if (change.op === "die" || change.op === "open-death") return ["deadly"];
    return change.op === "gain" && change.effect.kind === "status" ? ["s-harm"] : [];
  });

/** A receipt's `sum` as `damage`. Format 1 kept no qualities, so they are the hit's unless it has changed since. */
export function appliedDamage(
  { ledger }: ActorSnapshot,
  receipt: string,
  { terms, total }: Sum,
  qualities: readonly Quality[] | undefined,
): AppliedDamage {
  return { terms, total, qualities: qualities ?? qualitiesIn(ledger[receipt]?.changes ?? []) };
}
