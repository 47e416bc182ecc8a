// An older world may have drafts in a Director's browser. They move into the world when that browser next opens it.

import { mapKeys, mapValues, omit, omitBy, pickBy } from "es-toolkit";
import * as v from "valibot";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";
import { allMovies } from "./current-model.ts";
import { draftOf, PITCH, saveDrafts } from "./drafts.ts";

/** These were stored beside the drafts, and are no part of the preparation. */
const REMINDERS = /^(ballot-\d+|quickStart)$/;

/** A browser held the whole pitch as one draft. */
function partsOf(pitch: string | undefined): Record<string, string> {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.unknown())), pitch);
  const notes = mapValues(read.success ? read.output : {}, (note) => JSON.stringify(note));
  return mapKeys(notes, (_, part) => `${PITCH}${part}`);
}

async function bringOver(movie: Movie): Promise<void> {
  const all = game.settings.get(SYSTEM_ID, "drafts");
  const prefix = `${movie.system.lastingId}-`;
  const own = pickBy(all, (choice, key) => key.startsWith(prefix) && typeof choice === "string");
  if (Object.keys(own).length === 0) return;
  const { pitch, ...others } = mapKeys(own as Record<string, string>, (_, key) => key.slice(prefix.length));
  // What the world has already was chosen later.
  const drafts = omitBy(
    { ...others, ...partsOf(pitch) },
    (_, subject) => REMINDERS.test(subject) || draftOf(movie, subject) !== undefined,
  ) as Record<string, string>;
  await saveDrafts(movie, drafts);
  // A module can decline a write without an error. The browser then keeps its copy for next time.
  if (Object.keys(drafts).every((subject) => draftOf(movie, subject) !== undefined))
    await game.settings.set(SYSTEM_ID, "drafts", omit(all, Object.keys(own)));
}

/** One browser can hold the drafts of several worlds, so those of movies that are not here are left alone. */
export async function bringDraftsOver(): Promise<void> {
  for (const movie of allMovies()) if (!movie.system.isFinished) await bringOver(movie);
}
