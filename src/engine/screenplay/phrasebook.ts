// The rules know no language. Whoever asks them for the story hands over a phrasebook, which has the words.

import { mapValues, minBy } from "es-toolkit";
import { fillSlots, slotsIn, type Slots } from "../schema/slots.ts";
import { stableId } from "../stable-id.ts";

export interface Phrasebook {
  /** The ways of saying one thing, with their slots still open. */
  wordings(phrase: string): readonly string[];
  /** "Vic, Carla and Doyle". */
  list(names: readonly string[]): string;
  /** "nine". */
  number(count: number): string;
  /** "Hired Guns", from "Hired Gun" or from "Hired Guns". */
  plural(name: string): string;
  /** Keeps a name that runs right to left from turning the sentence around it. */
  isolated(name: string): string;
  /** What the table calls an actor, even one who has left the scene. */
  publicName(uuid: string): string;
}

export type Say = (phrase: string, slots?: Slots) => string;

export const capitalised = (text: string): string => text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());

export const filled = (wording: string, slots: Slots, book: Phrasebook): string =>
  fillSlots(
    wording,
    mapValues(slots, (value) => book.isolated(value)),
  );

/** Says each phrase in all its wordings before it repeats one. The same `seed` gives the same words on every client. */
export function speaker(book: Phrasebook, seed: string): Say {
  const uses = new Map<string, number>();
  return (phrase, slots = {}) => {
    const wordings = book.wordings(phrase);
    const turn = uses.get(phrase) ?? Number.parseInt(stableId(`${phrase} ${seed}`).slice(0, 6), 36);
    uses.set(phrase, turn + 1);
    return filled(wordings[turn % wordings.length] ?? "", slots, book);
  };
}

/** Of the wordings whose slots can all be filled, the one that says most. */
export const fullestWording = (wordings: readonly string[], slots: Slots): string | undefined =>
  minBy(
    wordings.filter((wording) => slotsIn(wording).every((slot) => slots[slot])),
    (wording) => -slotsIn(wording).length,
  );
