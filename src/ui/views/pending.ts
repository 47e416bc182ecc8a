import { poolsOf, type Pool } from "../../engine/effects/holds.ts";
import { isSwitch } from "../../engine/effects/conditions.ts";
import { ongoingEffectsOf } from "../../engine/effects/ongoing.ts";
import { outsideSteps } from "../../engine/effects/outside-changes.ts";
import type { OngoingEffect } from "../../engine/ledger/change.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { localize, signed } from "../../foundry/text.ts";
import { describe, statName } from "./effects.ts";

interface OngoingEffectView {
  readonly id: string;
  readonly label: string;
  readonly source: string;
  readonly against: string | undefined;
  /** The question beside its box, if it has one. */
  readonly ask: string;
  readonly on: boolean;
  readonly canClear: boolean;
}

export interface PendingView {
  readonly actor: string;
  readonly effects: readonly OngoingEffectView[];
  /** What Active Effects do to the stats. */
  readonly outside: readonly { readonly uuid: string; readonly label: string; readonly source: string }[];
  readonly pools: readonly Pool[];
}

/** The words for an effect that someone holds. */
export function describeHeld(
  { effect, protects }: Pick<OngoingEffect, "effect" | "protects">,
  world: WorldSnapshot,
  isTrait = false,
): string {
  return protects
    ? localize("AMW.Card.protects", { name: world.find(protects)?.name ?? "" })
    : describe(effect, { isTrait, bare: true });
}

/** What will count on coming rolls and hits: gains, switches about the fiction, and holds. */
export function pendingView(actor: ActorSnapshot, world: WorldSnapshot): PendingView {
  const { state } = actor;
  const effects = ongoingEffectsOf(actor, world)
    .map((ongoing) => ({ ongoing, gained: state.effects.some(({ id }) => id === ongoing.id) }))
    .filter(({ ongoing, gained }) => gained || isSwitch(ongoing))
    .map(({ ongoing, gained }) => ({
      id: ongoing.id,
      label: describeHeld(ongoing, world, !gained),
      source: ongoing.source,
      against: world.find(ongoing.against)?.name,
      ask: isSwitch(ongoing) ? ongoing.effect.ask || localize("AMW.Pending.inPlay") : "",
      on: state.switchedOn.includes(ongoing.id),
      canClear: gained,
    }));
  const outside = Object.keys(actor.baseStats)
    .flatMap((stat) => outsideSteps(actor, stat))
    .map(({ uuid, source, stat, amount }) => ({
      uuid,
      source,
      label: `${signed(amount)} ${statName(stat)}`,
    }));
  return { actor: actor.uuid, effects, outside, pools: poolsOf(actor, world).filter(({ held }) => held > 0) };
}
