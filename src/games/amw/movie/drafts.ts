// What a Director has in mind for a movie, such as its Villain. It stays in their browser, where it outlasts a
// reload and surprises the players.

import { pickBy } from "es-toolkit";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";
import { allMovies } from "./current-model.ts";

export const draftOf = (movie: Movie, subject: string): string | undefined =>
  game.settings.get(SYSTEM_ID, "drafts")[`${movie.system.lastingId}-${subject}`];

/** Also forgets the drafts of movies that are finished or gone. */
export async function saveDraft(movie: Movie, subject: string, choice: string): Promise<void> {
  const open = allMovies().filter(({ system }) => !system.isFinished);
  const kept = pickBy(game.settings.get(SYSTEM_ID, "drafts"), (_, key) =>
    open.some((each) => key.startsWith(each.system.lastingId)),
  );
  await game.settings.set(
    SYSTEM_ID,
    "drafts",
    Object.assign({}, kept, { [`${movie.system.lastingId}-${subject}`]: choice }),
  );
}
