import { cloneDeep, mapValues, mergeWith } from "es-toolkit";
import {
  hasChange,
  highestSeq,
  type EntryPatch,
  type Ledger,
  type SceneDate,
  type Write,
} from "./entries.ts";

/** As Foundry merges an update: objects key by key, and arrays whole. */
export function merged<T extends object>(stored: T, patch: object): T {
  const arraysWhole = (_: unknown, value: unknown): unknown => (Array.isArray(value) ? value : undefined);
  return mergeWith(cloneDeep(stored), cloneDeep(patch), arraysWhole);
}

/**
 * The end of a movie leaves this much room before it. A hit that is applied in the same instant as the wrap then
 * sorts before the wrap, and is wiped with the rest, instead of opening the next movie.
 */
const ROOM_FOR_LATE_ENTRIES = 1000;

/**
 * The keys to send for one actor's writes. New entries go after all that this client has seen, and are dated
 * `now` unless they bring a date of their own.
 */
export function patchFor(
  ledger: Ledger,
  writes: readonly Write[],
  now?: SceneDate,
): Record<string, EntryPatch> {
  let seq = highestSeq(ledger);
  const patch: Record<string, EntryPatch> = {};
  for (const { id, entry } of writes) {
    const isNew = !(id in patch || id in ledger);
    if (isNew) seq += hasChange(entry, "end") ? ROOM_FOR_LATE_ENTRIES : 1;
    const start = isNew ? { seq, ...(now && { when: now }) } : (patch[id] ?? {});
    patch[id] = merged(start, entry);
  }
  return patch;
}

export const patched = (ledger: Ledger, patch: Readonly<Record<string, EntryPatch>>): Ledger => ({
  ...ledger,
  ...mapValues(patch, (entry, id) => merged(ledger[id] ?? {}, entry)),
});
