// What deleting a Movie, a star or a Villain does to the movie that is being shot.

import { isRefusal } from "../../../engine/refusal.ts";
import { commit } from "../../../foundry/commit.ts";
import type { LongStep } from "../../../foundry/long-step.ts";
import { localize } from "../../../foundry/text.ts";
import type { Movie, Star } from "../documents.ts";
import { departureOf, endingRoles } from "../role/commands.ts";
import { movieOfVillain } from "./current-model.ts";

type Deletion = Omit<LongStep, "title">;

function ofMovie(movie: Movie): Deletion {
  const roles = endingRoles(() => movie.system.starsWithRoles);
  return {
    ...roles,
    check() {
      const costs = roles.check();
      if (isRefusal(costs) || movie.system.phase !== "shooting") return costs;
      return [localize("AMW.Deletion.movie", { title: movie.name }), ...costs];
    },
  };
}

/** A star who had died is still mourned. */
const ofStar = (star: Star, movie: Movie): Deletion => ({
  check: () => [
    localize("AMW.Deletion.star", { name: star.name, title: movie.name }),
    ...(star.snapshot.castAsLead ? [localize("AMW.Deletion.lead", { title: movie.name })] : []),
  ],
  run: () => commit(departureOf(movie, star)),
});

/** Nothing, for an actor who is not in play. */
export function deletionOf(actor: Actor.Implementation): Deletion | undefined {
  if (actor.isType("movie")) return ofMovie(actor);
  if (actor.isType("star")) {
    const { shooting } = actor.system;
    return shooting?.system.stars.includes(actor) ? ofStar(actor, shooting) : undefined;
  }
  const movie = movieOfVillain(actor);
  if (movie?.system.phase !== "shooting" || actor.model.state.dead) return undefined;
  return {
    check: () => [localize("AMW.Deletion.villain", { name: actor.name, title: movie.name })],
    run: async () => {},
  };
}
