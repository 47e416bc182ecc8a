// A module can veto a write from a hook such as `preUpdateActor`. Foundry then leaves that document out of the
// request, stores the others, and reports no error. A job that carried on would pay three stars and not the fourth.
// So the writes that jobs are made of check that they landed, and stop the job with `Declined` if they did not.

import { isEqual, isPlainObject } from "es-toolkit";
import { listed, toast, warningsShown } from "./text.ts";

/** The user has been told already, so whoever catches this only has to stop. */
export class Declined extends Error {}

export function unlessDeclined(error: unknown): null {
  if (error instanceof Declined) return null;
  throw error;
}

/** Sends a write, and stops the job if `missing` then names any document. */
export async function sendOrStop<T>(
  send: () => Promise<T>,
  missing: (result: T) => readonly string[],
): Promise<T> {
  const before = warningsShown();
  const result = await send();
  const names = missing(result);
  if (names.length === 0) return result;
  // When our own documents decline a write, they give a better reason than this.
  if (warningsShown() === before) toast("warn", "AMW.Declined", { names: listed(names) });
  throw new Declined(`Not saved: ${names.join(", ")}`);
}

/** Foundry refuses to create or delete an embedded document twice. That is no failure, if another user or tab got there first. */
export async function sendUnlessDone(send: () => Promise<unknown>, missing: () => string[]): Promise<void> {
  if (missing().length === 0) return;
  try {
    await sendOrStop(send, missing);
  } catch (error) {
    if (missing().length > 0) throw error;
  }
}

/**
 * Whether stored data lacks some of an update. Foundry also leaves out a document that an update would not change,
 * and this tells that from a veto. Deletions do not count, and Foundry may trim a text.
 */
export function lacks(stored: unknown, wanted: unknown): boolean {
  if (isPlainObject(wanted))
    return Object.entries(wanted).some(
      ([key, value]) =>
        !key.startsWith("-=") && lacks(isPlainObject(stored) ? stored[key] : undefined, value),
    );
  if (typeof wanted === "string") return typeof stored !== "string" || stored.trim() !== wanted.trim();
  if (Array.isArray(wanted))
    return (
      !Array.isArray(stored) ||
      stored.length !== wanted.length ||
      wanted.some((each, index) => lacks(stored[index], each))
    );
  return (typeof wanted === "number" || typeof wanted === "boolean") && !isEqual(stored, wanted);
}

/** The option of a write that lists the ids of the documents which must all be in it, or none. */
export const ALL_OF = "amwAllOf";

/** For `_preCreateOperation` and `_preUpdateOperation`, which Foundry calls with the documents that no hook has vetoed. */
export function isPartial(documents: readonly { id: string | null }[], operation: object): boolean {
  const { [ALL_OF]: wanted = [] }: { [ALL_OF]?: string[] } = operation;
  return wanted.some((id) => !documents.some((document) => document.id === id));
}
