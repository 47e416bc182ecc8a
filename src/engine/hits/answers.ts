// A reaction is a card that names the hit that it answers. It lives in the ledger of whoever made it, who may
// be a friend of the victim, and its guards count for that hit and for nothing else.

import { groupBy, uniqBy } from "es-toolkit";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Ledger } from "../ledger/entries.ts";
import { castmatesOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import type { Guard, HitLink } from "./hit.ts";

const linkText = ({ holder, key, victim }: HitLink): string => `${holder} ${key} ${victim}`;

const answersByLedger = new WeakMap<Ledger, Readonly<Record<string, readonly CardEntries[]>>>();

/** One actor's reactions to a hit. A move is tried once, so if two tabs both rolled it only the first counts. */
function answersBy(actor: ActorSnapshot, link: HitLink): CardEntries[] {
  const byHit =
    answersByLedger.get(actor.ledger) ??
    groupBy(
      [...cardsIn(actor).values()].filter(({ posted, isCancelled }) => posted.answers && !isCancelled),
      ({ posted: { answers } }) => (answers ? linkText(answers) : ""),
    );
  answersByLedger.set(actor.ledger, byHit);
  return uniqBy(byHit[linkText(link)] ?? [], ({ key, posted }) =>
    posted.kind === "hold" ? key : posted.slug,
  );
}

export const hasTried = (actor: ActorSnapshot, link: HitLink, slug: string): boolean =>
  answersBy(actor, link).some(({ posted }) => posted.kind !== "hold" && posted.slug === slug);

/** The guards that the victim and their castmates have raised against one hit. */
export function guardsAgainst(link: HitLink, world: WorldSnapshot): Guard[] {
  const victim = world.find(link.victim);
  if (victim?.side !== "player") return [];
  return [victim, ...castmatesOf(victim, world)]
    .flatMap((actor) => answersBy(actor, link))
    .filter(({ posted }) => !posted.isWithheld)
    .flatMap(liveRows)
    .flatMap(({ guards = [] }) => guards);
}
