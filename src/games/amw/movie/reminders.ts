// What this browser was in the middle of, such as a ballot, so that it can carry on after a reload.

import { pickBy } from "es-toolkit";
import { SYSTEM_ID } from "../../../foundry/system.ts";
import type { Movie } from "../documents.ts";
import { allMovies } from "./current-model.ts";

export const reminderOf = (movie: Movie, subject: string): string | undefined =>
  game.settings.get(SYSTEM_ID, "reminders")[`${movie.id}-${subject}`];

/** Also forgets the reminders of movies that are finished or gone. */
export async function saveReminder(movie: Movie, subject: string, note: string): Promise<void> {
  const open = allMovies().filter(({ system }) => !system.isFinished);
  const kept = pickBy(game.settings.get(SYSTEM_ID, "reminders"), (_, key) =>
    open.some(({ id }) => key.startsWith(`${id}-`)),
  );
  await game.settings.set(
    SYSTEM_ID,
    "reminders",
    Object.assign({}, kept, { [`${movie.id}-${subject}`]: note }),
  );
}
