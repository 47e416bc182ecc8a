// Foundry applies an Active Effect by writing to prepared data, which the rules never read: they start from the
// stored base. So the effects are read here instead, and reach the rules as part of an actor's snapshot.

import { sortBy } from "es-toolkit";
import { OPERATIONS } from "../engine/schema/constants.ts";
import type { OutsideChange } from "../engine/snapshots.ts";
import { isV13 } from "./versions.ts";

/** V13 numbers the operations that V14 names. Its 0 is left to modules. */
const V13_MODES = [undefined, "multiply", "add", "downgrade", "upgrade", "override"];

interface StoredChange {
  readonly key: string;
  readonly value: unknown;
  readonly mode?: number;
  readonly type?: string;
  readonly priority?: number | null;
}

/** The community types know only V13's place for them. */
function changesOf(effect: ActiveEffect.Implementation): readonly StoredChange[] {
  return (isV13() ? effect.changes : (effect.system as { changes?: StoredChange[] }).changes) ?? [];
}

/** What the effects that are switched on do to an actor's stats, in order. A value that is no number is passed over. */
export function outsideChangesOf(actor: Actor.Implementation): OutsideChange[] {
  if (actor.side !== "player") return [];
  const changes = actor.appliedEffects.flatMap((effect) =>
    changesOf(effect).flatMap(({ key, value: given, mode = 0, type = V13_MODES[mode], priority }) => {
      const stat = actor.game.stats.find((each) => key === `system.stats.${each}`);
      const operation = OPERATIONS.find((each) => each === type);
      const value = given === "" ? NaN : Number(given);
      if (!stat || !operation || !Number.isSafeInteger(Math.round(value))) return [];
      const usual = 10 * V13_MODES.indexOf(operation === "subtract" ? "add" : operation);
      return { uuid: effect.uuid, source: effect.name, stat, operation, value, order: priority ?? usual };
    }),
  );
  return sortBy(changes, ["order"]);
}

export const isActiveEffect = (given: unknown): given is ActiveEffect.Implementation =>
  given instanceof ActiveEffect;

export async function addActiveEffect(
  actor: Actor.Implementation,
  effect: ActiveEffect.Implementation,
): Promise<void> {
  await actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
}

/** Whether a sheet would show it. One that changes no stat could be neither seen nor removed there. */
export const changesStats = (actor: Actor.Implementation, effect: ActiveEffect.Implementation): boolean =>
  actor.side === "player" &&
  changesOf(effect).some(({ key }) => actor.game.stats.some((stat) => key === `system.stats.${stat}`));

export async function removeActiveEffect(actor: Actor.Implementation, uuid: string): Promise<void> {
  await actor.appliedEffects.find((effect) => effect.uuid === uuid)?.delete();
}
