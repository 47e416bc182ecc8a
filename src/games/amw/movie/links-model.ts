// The documents that a Movie points to. Either may have been deleted since.

import type { Script } from "../../../engine/schema/content.ts";
import { actorAt, itemAt } from "../../../foundry/document-calls.ts";
import type { Movie } from "../documents.ts";

/** Nothing, if the movie has no Script or it cannot be found. */
export async function scriptOf(movie: Movie): Promise<Script | undefined> {
  const item = await itemAt(movie.system.script.uuid);
  return item?.isType("script") ? item.system.content : undefined;
}

export function villainOf(movie: Movie): Actor.OfType<"villain"> | undefined {
  const actor = actorAt(movie.system.villain.uuid);
  return actor?.isType("villain") ? actor : undefined;
}
