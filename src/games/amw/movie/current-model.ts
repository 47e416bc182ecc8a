import { actorsOfType } from "../../../foundry/world.ts";

/** Worked out and not stored, so that no copy, import or deletion can leave two or point at none. */
export function currentMovie(): Actor.OfType<"movie"> | undefined {
  const movies = actorsOfType("movie");
  const latest = Math.max(...movies.map(({ system }) => system.number));
  return movies
    .filter(({ system }) => system.number === latest)
    .sort((a, b) => (a.uuid < b.uuid ? -1 : 1))[0];
}
