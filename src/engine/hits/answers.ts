// A reaction is a card that names the hit that it answers. It lives in the ledger of whoever made it, who may
// be a friend of the victim, and its guards count for that hit and for nothing else.

import { uniqBy } from "es-toolkit";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Ledger } from "../ledger/entries.ts";
import type { Defender, Guard, HitLink } from "../ledger/hit.ts";
import { liveEntry } from "../ledger/ids.ts";
import { perObject } from "../per-object.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { isReadBy } from "../schema/effect.ts";
import { possibleEffectsOf, type Move } from "../schema/move.ts";
import { castmatesOf, moveOf, type ActorSnapshot, type MadeCard, type WorldSnapshot } from "../snapshots.ts";

/** The cards that stand, by the key of the hit, the miss or the debt that they answer. */
export const answersIn = perObject((ledger: Ledger): ReadonlyMap<string, readonly CardEntries[]> => {
  const byHit = new Map<string, CardEntries[]>();
  for (const card of cardsIn({ ledger }).values()) {
    const { answers } = card.posted;
    if (answers && !card.isStruck) byHit.set(answers.key, [...(byHit.get(answers.key) ?? []), card]);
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

/** The card on which an actor has tried a move against a hit, if they have. */
export const findTry = (actor: ActorSnapshot, link: HitLink, slug: string): CardEntries | undefined =>
  answersBy(actor, link).find(({ posted }) => posted.kind !== "hold" && posted.slug === slug);

export const hasTried = (actor: ActorSnapshot, link: HitLink, slug: string): boolean =>
  findTry(actor, link, slug) !== undefined;

/** The reactions of a victim and their castmates to one hit, each with whoever made it. */
function answersTo(link: HitLink, world: WorldSnapshot): MadeCard[] {
  const victim = world.find(link.victim);
  if (victim?.side !== "player") return [];
  return [victim, ...castmatesOf(victim, world)].flatMap((holder) =>
    answersBy(holder, link).map((card) => ({ holder, card })),
  );
}

/** A reaction that is still hidden changes nothing until it is released. */
const releasedAnswersTo = (link: HitLink, world: WorldSnapshot): MadeCard[] =>
  answersTo(link, world).filter(({ card }) => !card.posted.isWithheld);

export const guardsAgainst = (link: HitLink, world: WorldSnapshot): Guard[] =>
  releasedAnswersTo(link, world).flatMap(({ card }) => liveRows(card).flatMap(({ guards = [] }) => guards));

/** Those who have stepped in to take one hit, each with the key of the card on which they did. */
export const defendersOf = (link: HitLink, world: WorldSnapshot): { defender: Defender; card: string }[] =>
  releasedAnswersTo(link, world).flatMap(({ holder, card }) =>
    liveRows(card).flatMap(({ takesOver }) =>
      takesOver?.uuid === holder.uuid ? [{ defender: takesOver, card: card.key }] : [],
    ),
  );

/** A hit stays with whoever has applied it, so nobody can step in until they undo that. */
export function refusalToStepIn(link: HitLink | null, world: WorldSnapshot): Refusal | null {
  const victim = link && world.find(link.victim);
  return victim && liveEntry(victim.ledger, link.key) ? refuse("appliedElsewhere", victim.name) : null;
}

/** Whether any result of a move could change a hit. */
export const canGuard = (move: Move | undefined): boolean =>
  move !== undefined && possibleEffectsOf(move).some((effect) => isReadBy(effect, "defense"));

/** Whether a hit's amount hangs on a roll that is still hidden. It goes by the move, so a miss looks like a 10+. */
export const awaitsHiddenRoll = (link: HitLink, world: WorldSnapshot): boolean =>
  answersTo(link, world).some(
    ({ holder, card: { posted } }) => posted.isWithheld && canGuard(moveOf(holder, posted.slug)),
  );
