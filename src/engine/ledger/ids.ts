// Entry ids are worked out from what the entry is for, so a second click or a second tab writes the same key
// and changes nothing. They are only ever built and compared: links between entries are fields.
//
// An undone entry keeps its id, so the thing that it was for has a *key*, and each attempt at it adds a number.
// Picking the second option of the card "K", undoing that and picking it again leaves `K-p0x1_0`, which is
// undone, and `K-p0x1_1`.

import type { Counter, Duration } from "../schema/constants.ts";
import { stableId } from "../stable-id.ts";
import { highestSeq, type Ledger, type SceneDate } from "./entries.ts";

export interface Attempt {
  readonly id: string;
  /** How many earlier attempts were undone. */
  readonly number: number;
  readonly live: boolean;
  /** The last attempt was undone, and no new one has been made. */
  readonly undone: boolean;
}

export const attemptId = (key: string, number: number): string => `${key}_${number}`;

/** The attempt that stands, or else the one to make next. */
export function currentAttempt(ledger: Ledger, key: string): Attempt {
  let number = 0;
  while (ledger[attemptId(key, number)]?.undone) number += 1;
  const id = attemptId(key, number);
  return { id, number, live: id in ledger, undone: number > 0 && !(id in ledger) };
}

/** The entry of the attempt that stands, if one does. */
export const liveEntry = (ledger: Ledger, key: string): Ledger[string] | undefined =>
  ledger[currentAttempt(ledger, key).id];

/** The entry of the latest attempt, if that was undone and no new one has been made. */
export function lastUndone(ledger: Ledger, key: string): Ledger[string] | undefined {
  const { number, undone } = currentAttempt(ledger, key);
  return undone ? ledger[attemptId(key, number - 1)] : undefined;
}

export const stepKey = (card: string, index: number): string => `${card}-s${index}`;

export const pickKey = (card: string, list: number, index: number): string => `${card}-p${list}x${index}`;

export const costKey = (card: string): string => `${card}-cost`;

export const struckKey = (card: string): string => `${card}-struck`;

/**
 * The key of the receipts for what a step offers. If a pick is undone and made again, its offers keep the first
 * attempt's key. Otherwise an Apply still in flight from the first attempt would count as well.
 */
export const offerKey = (step: string): string => `${attemptId(step, 0)}-to`;

/** The same for a hit. `index` is the place of its effect in the step. */
export const hitKey = (step: string, index: number): string => `${attemptId(step, 0)}-hit${index}`;

/** The key of a hit once someone has taken it in this victim's place. They may be one of its victims already. */
export const defendedKey = (hit: string, victim: string): string => `${hit}-for-${stableId(victim)}`;

/** For a castmate's answer to a card that invites them. With its holder, so that nobody can borrow another's yes. */
export const consentId = (holder: string, card: string): string => `${card}-with-${stableId(holder)}`;

/** For the entry that brings a count back up to zero, after two clicks that crossed left it below. */
export const shortfallId = (ledger: Ledger): string => `shortfall-${highestSeq(ledger)}`;

/** For the guards that a hit used up although it was dismissed. */
export const dismissalId = (receipt: string): string => `${receipt}-guards`;

/** For the forward that a guard gives when a hit is applied. */
export const forwardId = (hit: string, guard: string): string => `${hit}-forward-${guard}`;

/** The id of the ongoing effect that an entry's change gives. */
export const effectId = (entry: string, index: number): string => `${entry}~${index}`;

/** Two people who have seen the same entries and type the same number mean the same correction. */
export const correctionKey = (ledger: Ledger, counter: Counter, value: number): string =>
  `hand-${counter}-${highestSeq(ledger)}-${value}`;

export const endingId = ({ production, scene }: SceneDate, duration: Duration): string =>
  `end-${duration}-${scene}-${stableId(production)}`;

/** Someone on set who has no sheet goes by this in place of a document's uuid. */
export const memberUuid = (entry: string): string => `OnSet.${entry}`;

/** An actor is on a Movie's set under one id, however often they are put there. */
export const presenceId = (uuid: string): string => `set-${stableId(uuid)}`;

/** For a production's note that someone was in a scene. */
export const appearanceId = (uuid: string, scene: number): string => `seen-${scene}-${stableId(uuid)}`;

/** For a production's note of someone's death. */
export const deathId = (uuid: string): string => `death-${stableId(uuid)}`;
