// A hit is a record in the ledger of the actor whose card made it. It holds all that its amount depends on, as
// that stood when the hit was made, so that a Cut!, a lost weapon or a deleted foe cannot change it afterwards.
//
// Dolph swings a Nightstick (2) with Brutal Force (+1) at a mook in a vest (1). The record holds `base` 2, one
// entry in `bonuses`, and one in `victims` with `armor` 1. `damageOf` makes that 2, on every client and at any
// later time. Only three things change it: a pick on the same card, a reaction to it, and an edit.

import { sortBy, sumBy } from "es-toolkit";
import type { AttackTag, Quality } from "../schema/constants.ts";
import type { KindsReadBy, Effect, EffectOf, LastingEffect } from "../schema/effect.ts";
import type { Attack } from "../schema/move.ts";
import { stableId } from "../stable-id.ts";
import type { OngoingEffectOf, Change } from "./change.ts";

/** One named number of a roll or a hit: `label` is content, and `why` is a key under `AMW.Term`. */
export interface Term {
  readonly label: string;
  readonly why: string;
  readonly amount: number;
}

export const totalOf = (terms: readonly Term[]): number => sumBy(terms, ({ amount }) => amount);

/** An ongoing effect as a hit keeps it. `isOn` is how its switch stood, if it has one. */
type Modifier<K extends LastingEffect["kind"]> = Omit<OngoingEffectOf<K>, "card" | "protects"> & {
  readonly isOn: boolean;
};

export type HitBonus = Modifier<KindsReadBy<"attack">>;

export type Guard = Modifier<KindsReadBy<"defense">> & {
  /** For a guard that turns harm into a forward: what it gave as it was raised. With 0, it pays at Apply. */
  readonly forwarded: number;
};

/** Someone whom a hit is aimed at, with their defenses as they stood then. */
export interface Victim {
  readonly uuid: string;
  readonly order: number;
  /** The hit has since been aimed at someone else. */
  readonly isDropped: boolean;
  /** A hit on a player's character lapses when this movie of theirs ends. */
  readonly movieIndex: number;
  readonly isVillain: boolean;
  readonly isSafe: boolean;
  readonly armor: number;
  /** For someone on set: how many of them had come. The hit never reaches a later reinforcement. */
  readonly headcount?: number;
  readonly guards: readonly Guard[];
  /** A castmate who had stepped in before the hit was made, and so takes it. */
  readonly defender?: Defender | null;
}

/** Someone who takes a hit in its victim's place, with their own defenses as they stood then. */
export interface Defender extends Omit<Victim, "defender"> {
  /** If they stepped in ahead of the hit: the id of the effect that says so, which this hit uses up. */
  readonly promise?: string;
}

export interface Hit {
  readonly effect: EffectOf<"harm">;
  /** The uuid of whoever deals it, or "" for someone who has no sheet. */
  readonly attacker: string;
  readonly isByLead: boolean;
  /** How the card's move was rolled. */
  readonly attack: Attack;
  /** The id of the weapon, or "". */
  readonly weapon: string;
  readonly wasEmpty: boolean;
  readonly base: Term;
  readonly tags: readonly AttackTag[];
  readonly qualities: readonly Quality[];
  /** All that the attacker had. Which of them count depends on the weapon and the victim. */
  readonly bonuses: readonly HitBonus[];
  /** By a hash of the uuid, since Foundry splits a key at its dots. */
  readonly victims: Readonly<Record<string, Victim>>;
  /** An amount that someone typed in place of the base. */
  readonly editedBase: number | null;
  /** The switches that someone has set on the card, by `Switch.id`. */
  readonly switches: Readonly<Record<string, boolean>>;
  /** What it costs its attacker: one-use bonuses, and an emptied gun. */
  readonly changes: readonly Change[];
}

export type HitPatch = Partial<Omit<Hit, "victims">> & {
  readonly victims?: Readonly<Record<string, Partial<Victim>>>;
};

/** Names one hit on one victim. */
export interface HitLink {
  /** The uuid of the actor whose ledger holds the hit. */
  readonly holder: string;
  readonly key: string;
  readonly victim: string;
}

/** What a victim's ledger keeps of a hit that was applied. */
export interface AppliedDamage {
  readonly terms: readonly Term[];
  readonly total: number;
  readonly qualities: readonly Quality[];
}

/** A blow with a weapon or by a foe, as opposed to a move's price or a counterblow. */
export const isAttack = ({ from }: Hit["effect"]): boolean => from === "weapon" || from === "foe";

/** Harm that a card's actor deals to a foe with no weapon. */
export const isCounterblow = ({ from, who, track }: Hit["effect"]): boolean =>
  from === "fixed" && who === "target" && track !== "stress";

/** A term that comes from the victim's side of a hit. */
export const isDefenseTerm = ({ why }: Term): boolean => ["armor", "guard", "safe"].includes(why);

/** An effect that changes the hit on its own card, and no later one. */
export const isForThisHit = (effect: Effect): effect is HitBonus["effect"] =>
  "thisHit" in effect && effect.thisHit;

export const victimKey = (uuid: string): string => stableId(uuid);

/** Whom it is aimed at now, in the order in which they were chosen. */
export const victimsOf = ({ victims }: Hit): Victim[] =>
  sortBy(
    Object.values(victims).filter(({ isDropped }) => !isDropped),
    ["order"],
  );

/** Stands for the victim of a hit that is aimed at nobody in particular, such as a mook who has no sheet. */
export const NO_SHEET: Victim = {
  uuid: "no-sheet",
  order: 0,
  isDropped: false,
  movieIndex: 0,
  isVillain: false,
  isSafe: false,
  armor: 0,
  guards: [],
};

/**
 * Stands for the foe of an attack that could have meant any of several. Nobody has this uuid, so the hit lands on
 * nobody, and its card asks whom until it is aimed.
 */
export const UNDECIDED = "undecided";
