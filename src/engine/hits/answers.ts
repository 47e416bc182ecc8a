// A reaction is a card that names the hit that it answers. It lives in the ledger of whoever made it, who may
// be a friend of the victim, and its guards count for that hit and for nothing else.

import { uniqBy } from "es-toolkit";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Ledger } from "../ledger/entries.ts";
import { perObject } from "../per-object.ts";
import { castmatesOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import type { Guard, HitLink } from "./hit.ts";

/** The cards that stand, by the key of the hit, the miss or the debt that they answer. */
export const answersIn = perObject((ledger: Ledger): ReadonlyMap<string, readonly CardEntries[]> => {
  const byHit = new Map<string, CardEntries[]>();
  for (const card of cardsIn({ ledger }).values()) {
    const { answers } = card.posted;
    if (answers && !card.isCancelled) byHit.set(answers.key, [...(byHit.get(answers.key) ?? []), card]);
  }
  return byHit;
});

/** One actor's reactions to a hit. A move is tried once, so if two tabs both rolled it only the first counts. */
function answersBy({ ledger }: ActorSnapshot, link: HitLink): CardEntries[] {
  const answers = (answersIn(ledger).get(link.key) ?? []).filter(
    ({ posted: { answers: to } }) => to?.holder === link.holder && to.victim === link.victim,
  );
  return uniqBy(answers, ({ key, posted }) => (posted.kind === "hold" ? key : posted.slug));
}

/** Those who can react for a victim. Most hits are never answered, and this is asked about every one. */
const defendersIn = perObject((world: WorldSnapshot) =>
  perObject((victim: ActorSnapshot) =>
    [victim, ...castmatesOf(victim, world)].filter(({ ledger }) => answersIn(ledger).size > 0),
  ),
);

export const hasTried = (actor: ActorSnapshot, link: HitLink, slug: string): boolean =>
  answersBy(actor, link).some(({ posted }) => posted.kind !== "hold" && posted.slug === slug);

/** The guards that the victim and their castmates have raised against one hit. */
export function guardsAgainst(link: HitLink, world: WorldSnapshot): Guard[] {
  const victim = world.find(link.victim);
  if (victim?.side !== "player") return [];
  return defendersIn(world)(victim)
    .flatMap((actor) => answersBy(actor, link))
    .filter(({ posted }) => !posted.isWithheld)
    .flatMap(liveRows)
    .flatMap(({ guards = [] }) => guards);
}
