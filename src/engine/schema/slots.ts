import { uniq } from "es-toolkit";

/** The names in braces that a text leaves open, in alphabetical order: `foe` and `hero` in "{hero} stalls {foe}." */
export const slotsIn = (text: string): string[] => uniq(text.match(/(?<=\{)\w+(?=\})/g) ?? []).toSorted();

export type Slots = Readonly<Record<string, string>>;

/** A slot that has no name, such as one that the Director typed, stays as it is. */
export const fillSlots = (text: string, names: Slots): string =>
  text.replaceAll(/\{(\w+)\}/g, (slot, key: string) => (Object.hasOwn(names, key) && names[key]) || slot);

/** What a player typed, ready to stand before the full stop of a sentence. */
export const asClause = (words: string): string => words.replace(/[\s.!]+$/u, "");
