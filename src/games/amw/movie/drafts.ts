// What a Director has in mind for a movie: its Villain, its pitch and each star's highlighted stat. Drafts are kept
// with the outline, so every Director has them in any browser, and no player's window draws them.

import { pickBy } from "es-toolkit";
import { writeOutline } from "../../../foundry/screenplay/outline-writes.ts";
import { outlineOf } from "../../../foundry/screenplay/outline.ts";
import type { Movie } from "../documents.ts";

export const draftOf = (movie: Movie, subject: string): string | undefined =>
  outlineOf(movie.uuid).drafts[subject];

/** One write at most. Each subject is a key of its own, so two Directors can prepare different things at once. */
export async function saveDrafts(movie: Movie, choices: Readonly<Record<string, string>>): Promise<void> {
  const drafts = pickBy(choices, (choice, subject) => choice !== draftOf(movie, subject));
  if (Object.keys(drafts).length > 0) await writeOutline(movie.uuid, movie.name, { drafts });
}

/** Each part of a pitch is a draft, whose subject starts with this. */
export const PITCH = "pitch-";

export const hasPitch = (movie: Movie): boolean =>
  Object.entries(outlineOf(movie.uuid).drafts).some(([subject, note]) => subject.startsWith(PITCH) && note);
