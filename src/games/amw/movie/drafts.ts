// What a Director has in mind for a movie, such as its Villain. It stays in their browser, where it outlasts a
// reload and surprises the players.

import { pickBy } from "es-toolkit";
import { idOf } from "../../../foundry/document-calls.ts";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";
import { allMovies } from "./current-model.ts";

export const draftOf = (movie: Movie, subject: string): string | undefined =>
  game.settings.get(SYSTEM_ID, "drafts")[`${movie.id}-${subject}`];

/** Also forgets the drafts of movies that are finished or gone. */
export async function saveDraft(movie: Movie, subject: string, choice: string): Promise<void> {
  const open = allMovies().filter(({ system }) => !system.isFinished);
  const kept = pickBy(game.settings.get(SYSTEM_ID, "drafts"), (_, key) =>
    open.some((each) => key.startsWith(idOf(each))),
  );
  await game.settings.set(
    SYSTEM_ID,
    "drafts",
    Object.assign({}, kept, { [`${movie.id}-${subject}`]: choice }),
  );
}
