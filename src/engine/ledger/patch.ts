import { cloneDeep, mapValues, mergeWith } from "es-toolkit";
import { highestSeq, type EntryPatch, type Ledger, type Write } from "./entries.ts";
import type { Moment } from "./scenes.ts";

/** As Foundry merges an update: objects key by key, and arrays whole. */
export function merged<T extends object>(stored: T, patch: object): T {
  const arraysWhole = (_: unknown, value: unknown): unknown => (Array.isArray(value) ? value : undefined);
  return mergeWith(cloneDeep(stored), cloneDeep(patch), arraysWhole);
}

/**
 * The keys to send for one actor's writes. New entries go after all that this client has seen, and are dated
 * `now` unless they bring a date of their own.
 */
export function patchFor(ledger: Ledger, writes: readonly Write[], now?: Moment): Record<string, EntryPatch> {
  let seq = highestSeq(ledger);
  const patch: Record<string, EntryPatch> = {};
  for (const { id, entry } of writes) {
    const start = patch[id] ?? (id in ledger ? {} : { seq: ++seq, ...(now && { when: now }) });
    patch[id] = merged(start, entry);
  }
  return patch;
}

export const patched = (ledger: Ledger, patch: Readonly<Record<string, EntryPatch>>): Ledger => ({
  ...ledger,
  ...mapValues(patch, (entry, id) => merged(ledger[id] ?? {}, entry)),
});
