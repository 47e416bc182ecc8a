import { range } from "es-toolkit";
import { shownValue } from "../../engine/effects/changes.ts";
import { poolsOf, type Pool } from "../../engine/effects/holds.ts";
import { isSwitch, ongoingEffectsOf } from "../../engine/effects/ongoing.ts";
import { currentStats, outsideSteps } from "../../engine/effects/outside-changes.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { localize, rating, signed } from "../../foundry/text.ts";
import { counterName, describe, statName } from "./effects.ts";

export interface StatView {
  readonly stat: string;
  readonly label: string;
  readonly score: string;
  readonly base: number | undefined;
  readonly highlighted: boolean;
}

export interface StepperView {
  readonly actor: string;
  readonly counter: Counter;
  readonly label: string;
  readonly tip: string;
  readonly value: number;
  /** Why it cannot be changed here, or "". */
  readonly lock: string;
}

export interface TrackView extends StepperView {
  readonly max: number;
  readonly boxes: readonly { readonly full: boolean; readonly value: number; readonly label: string }[];
}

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

export function statViews(actor: ActorSnapshot): StatView[] {
  return Object.entries(currentStats(actor)).map(([stat, score]) => ({
    stat,
    label: statName(stat),
    score: rating(score),
    base: actor.baseStats[stat as keyof ActorSnapshot["baseStats"]],
    highlighted: stat === actor.primaryStat || stat === actor.highlight,
  }));
}

export const stepperView = (actor: ActorSnapshot, counter: Counter): StepperView => ({
  actor: actor.uuid,
  counter,
  label: counterName(counter),
  tip: game.i18n.has(`AMW.Tip.${counter}`) ? localize(`AMW.Tip.${counter}`) : "",
  value: shownValue(actor, counter),
  lock: actor.uuid.startsWith("Compendium.") ? localize("AMW.Refusal.inPack") : "",
});

/** A track longer than this is a number, not a row of boxes. */
const MOST_BOXES = 12;

/** Pressing a box fills the track to it; pressing the last full one clears it. */
export function trackView(actor: ActorSnapshot, counter: Counter, max: number): TrackView {
  const value = shownValue(actor, counter);
  const boxes = range(1, (max > MOST_BOXES ? 0 : max) + 1).map((box) => ({
    full: box <= value,
    value: box === value ? box - 1 : box,
    label: localize("AMW.Sheet.box", { track: counterName(counter), box }),
  }));
  return { ...stepperView(actor, counter), max, boxes };
}

/** What will count on coming rolls and hits: gains, switches about the fiction, and holds. */
export function pendingView(actor: ActorSnapshot, world: WorldSnapshot): PendingView {
  const { state } = actor;
  const effects = ongoingEffectsOf(actor, world)
    .map((ongoing) => ({ ongoing, gained: state.effects.includes(ongoing) }))
    .filter(({ ongoing, gained }) => gained || isSwitch(ongoing))
    .map(({ ongoing, gained }) => ({
      id: ongoing.id,
      label: describe(ongoing.effect, { isTrait: !gained, bare: true }),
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

export interface NameView {
  /** The character's name during a movie, and otherwise the actor's own. */
  readonly name: string;
  /** The star's own name, for small print, if that is another. */
  readonly starName: string;
}

export const nameView = (actor: ActorSnapshot): NameView => ({
  name: screenName(actor),
  starName: screenName(actor) === actor.name ? "" : actor.name,
});

/** Both names as one text, for a list of choices, which has no small print. */
export function fullName(actor: ActorSnapshot): string {
  const { name, starName } = nameView(actor);
  return starName ? localize("AMW.Card.playedBy", { name, starName }) : name;
}
