// A module or a macro can change a stat from outside the rules, with one of Foundry's Active Effects. Such a change
// comes last, and may take the stat past the ends of the scale. With Muscles at +2, "Serum: add 1" counts as +1, and
// "Curse: override with 0" as -2. A roll shows each by its name.

import { mapValues, sumBy } from "es-toolkit";
import type { Operation } from "../schema/constants.ts";
import type { ActorSnapshot, OutsideChange } from "../snapshots.ts";
import { statsOf } from "./ongoing.ts";

const RESULTS: Readonly<Record<Operation, (score: number, value: number) => number>> = {
  multiply: (score, value) => score * value,
  add: (score, value) => score + value,
  subtract: (score, value) => score - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

/** Each outside change to one stat, with the whole number that it comes to. */
export function outsideSteps(actor: ActorSnapshot, stat: string): (OutsideChange & { amount: number })[] {
  const changes = actor.outsideChanges.filter((change) => change.stat === stat);
  let score = changes[0] ? (statsOf(actor.baseStats, actor)[changes[0].stat] ?? 0) : 0;
  return changes.map((change) => {
    const amount = Math.round(RESULTS[change.operation](score, change.value)) - score;
    score += amount;
    return { ...change, amount };
  });
}

/** The stats as they count on a roll. */
export const currentStats = (actor: ActorSnapshot): ActorSnapshot["baseStats"] =>
  mapValues(
    statsOf(actor.baseStats, actor),
    (score = 0, stat) => score + sumBy(outsideSteps(actor, stat), ({ amount }) => amount),
  );
