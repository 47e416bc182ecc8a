// What deleting a Movie or a star does to the movie that is being shot.

import { isEqual, omit } from "es-toolkit";
import { commit } from "../../../foundry/commit.ts";
import { runLongStep } from "../../../foundry/long-step.ts";
import { replaceFields, storedSystemOf } from "../../../foundry/migrations/stored-documents.ts";
import { localize } from "../../../foundry/text.ts";
import type { Movie } from "../documents.ts";
import { departureOf, endingRoles } from "../role/commands.ts";
import { copiesOf } from "./current-model.ts";

/** What a copy keeps as its own. The rest is the state of play, which has to agree with the stars' ledgers. */
const OWN_WORDS = ["notes", "tagline"];

/** The stars cannot go back to when the copy was made. So the copy is brought forward, or scenes would be played twice. */
function handOver(movie: Movie, heir: Movie): Promise<boolean> {
  const caughtUp = (): object => ({
    ...storedSystemOf(heir),
    ...omit(storedSystemOf(movie), [...OWN_WORDS, "originalId"]),
  });
  const isBehind = (): boolean => !isEqual(caughtUp(), storedSystemOf(heir));
  return runLongStep({
    title: "AMW.Movie.delete",
    check: () =>
      isBehind() ? [localize("AMW.Movie.copyCatchesUp", { name: movie.name, copy: heir.name })] : [],
    run: async () => isBehind() && replaceFields(heir, { system: structuredClone(caughtUp()) }),
  });
}

/** A deleted Movie ends its roles, unless a copy carries on. A deleted star who had died is still mourned. */
export async function beforeDeleting(actor: Actor.Implementation): Promise<boolean> {
  if (actor.pack || actor.isToken) return true;
  if (actor.isType("star")) {
    const movie = actor.system.shooting;
    if (movie?.system.stars.includes(actor)) await commit(departureOf(movie, actor));
  }
  if (!actor.isType("movie") || actor.system.isSpare) return true;
  const heir = copiesOf(actor.system.lastingId).find((copy) => copy !== actor);
  return heir
    ? handOver(actor, heir)
    : runLongStep({ ...endingRoles(() => actor.system.starsWithRoles), title: "AMW.Movie.delete" });
}
