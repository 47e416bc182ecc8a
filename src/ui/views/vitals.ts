import { range } from "es-toolkit";
import { poolsOf } from "../../engine/effects/holds.ts";
import { isSwitch, ongoingEffectsOf, statsOf } from "../../engine/effects/ongoing.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { localize, rating } from "../../foundry/text.ts";
import { counterName, describe, statName } from "./effects.ts";

export function statViews(actor: ActorSnapshot): object[] {
  return Object.entries(statsOf(actor.baseStats, actor)).map(([stat, score]) => ({
    stat,
    label: statName(stat),
    score: rating(score),
    base: actor.baseStats[stat as keyof ActorSnapshot["baseStats"]],
    highlighted: stat === actor.primaryStat || stat === actor.highlight,
  }));
}

export const stepperView = ({ uuid, state }: ActorSnapshot, counter: Counter): object => ({
  actor: uuid,
  counter,
  label: counterName(counter),
  tip: game.i18n.has(`AMW.Tip.${counter}`) && localize(`AMW.Tip.${counter}`),
  value: state.counters[counter],
});

/** A track longer than this is a number, not a row of boxes. */
const MOST_BOXES = 12;

/** Pressing a box fills the track to it; pressing the last full one clears it. */
export function trackView(actor: ActorSnapshot, counter: Counter, max: number): object {
  const value = actor.state.counters[counter];
  const boxes = range(1, (max > MOST_BOXES ? 0 : max) + 1).map((box) => ({
    full: box <= value,
    value: box === value ? box - 1 : box,
    label: localize("AMW.Sheet.box", { track: counterName(counter), box }),
  }));
  return { ...stepperView(actor, counter), max, boxes };
}

/** What will count on coming rolls and hits: gains, switches about the fiction, and holds. */
export function pendingView(
  actor: ActorSnapshot,
  world: WorldSnapshot,
): { actor: string; boons: object[]; pools: object[] } {
  const { state } = actor;
  const boons = ongoingEffectsOf(actor, world)
    .map((boon) => ({ boon, gained: state.boons.includes(boon) }))
    .filter(({ boon, gained }) => gained || isSwitch(boon))
    .map(({ boon, gained }) => ({
      id: boon.id,
      label: describe(boon.effect, { isTrait: !gained, bare: true }),
      source: boon.source,
      against: world.find(boon.against)?.name,
      ask: isSwitch(boon) && (boon.effect.ask || localize("AMW.Pending.inPlay")),
      on: state.switchedOn.includes(boon.id),
      canClear: gained,
    }));
  return { actor: actor.uuid, boons, pools: poolsOf(actor, world).filter(({ held }) => held > 0) };
}
