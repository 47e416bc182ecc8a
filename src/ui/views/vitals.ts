import { range } from "es-toolkit";
import { shownValue } from "../../engine/effects/changes.ts";
import { currentStats } from "../../engine/effects/outside-changes.ts";
import { TRACKS, type Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot } from "../../engine/snapshots.ts";
import { localize, rating } from "../../foundry/text.ts";
import { counterName, statName } from "./effects.ts";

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

export const trackViews = (actor: ActorSnapshot): TrackView[] =>
  TRACKS.flatMap((track) => (actor.tracks[track] ? [trackView(actor, track, actor.tracks[track])] : []));
