// Reads a Movie's set from the world.

import { memberSnapshot, membersOf, type PresentMember } from "../../../engine/set/members.ts";
import { isStanding } from "../../../engine/set/tally.ts";
import type { FindActor, ActorSnapshot } from "../../../engine/snapshots.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { actorsOfType, findActor, findProduction } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { onSet } from "./rules.ts";

/** Someone who has no sheet, by the uuid that hits know them by. */
export function findMember(uuid: string): ActorSnapshot | undefined {
  for (const movie of actorsOfType("movie")) {
    const member = membersOf(movie.system).find((each) => !each.actor && each.uuid === uuid);
    if (member) return memberSnapshot(member, movie.snapshot, "extra", findProduction);
  }
  return undefined;
}

export const presentIn = (movie: Movie, find: FindActor = findActor): PresentMember[] =>
  onSet(movie.snapshot, movie.system.villain.uuid, find);

/** Whom a player can aim a hit at without a token: those on set who are standing, the Villain, and any mook that they can see. */
export function foesInReach(production: string): string[] {
  const movie = actorAt(production);
  const present = movie?.isType("movie") ? presentIn(movie).filter(({ actor }) => isStanding(actor)) : [];
  const villain = movie?.isType("movie") ? findActor(movie.system.villain.uuid) : undefined;
  return [
    ...present.map(({ actor }) => actor),
    ...(villain && isStanding(villain) ? [villain] : []),
    ...actorsOfType("extra").filter(({ visible }) => visible),
  ].map(({ uuid }) => uuid);
}
