// The supporting cast: everyone with a name whom the table saw, and who is neither a star nor the Villain.

import { uniqWith } from "es-toolkit";
import { isSameName } from "../../../engine/identity.ts";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { summariesOf } from "../../../engine/screenplay/summary.ts";
import { debtsIn } from "../../../engine/set/debts.ts";
import { membersOf } from "../../../engine/set/members.ts";
import { partnerName } from "../../../engine/set/partners.ts";
import { castOf, screenName, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";
import type { SupportingCredit } from "./credits-rules.ts";

/** Those who mattered most to the heroes come first. */
const BILLING_ORDER = ["lover", "ally", "henchman", "thug"] as const;

/** Whom each star has named on a public card that asks with whom. */
function affairsIn(movie: ActorSnapshot, world: WorldSnapshot): { lover: string; hero: string }[] {
  return castOf(movie.uuid, world).flatMap((star) =>
    [...cardsIn(star).values()].flatMap(({ key, posted, when, isStruck }) => {
      const isSeen = !isStruck && posted.seenBy.length === 0;
      const isHere = world.find(when.production)?.uuid === movie.uuid;
      const lover = isSeen && isHere && partnerName(star, key, world);
      return lover ? [{ lover, hero: screenName(star) }] : [];
    }),
  );
}

/**
 * It follows the scenes' record, with the Director's corrections. A lover who was only ever named on a card is in no
 * scene's record, and is dead once their doom has been paid off. `billed` has the names of the stars and the Villain.
 */
export function supportingCast(
  movie: ActorSnapshot,
  world: WorldSnapshot,
  foes: readonly string[],
  billed: readonly string[],
): SupportingCredit[] {
  const summaries = summariesOf(movie, scenesOf(movie), world, foes).flatMap((summary) => summary ?? []);
  const died = summaries.flatMap(({ deaths }) => deaths.map(({ name }) => name));
  const seen = new Set([...summaries.flatMap(({ present }) => present), ...died]);
  const doomed = debtsIn(movie, world).flatMap(({ debt, whom, isPaidOff }) =>
    isPaidOff && debt.payoff === "doom" ? [whom] : [],
  );
  const isAmong = (names: readonly string[], name: string): boolean =>
    names.some((each) => isSameName(each, name));
  const affairs = affairsIn(movie, world);
  const heroOf = (name: string): string =>
    affairs.findLast(({ lover }) => isSameName(lover, name))?.hero ?? "";

  const onSet = membersOf(movie).flatMap(({ name, img, role }): SupportingCredit[] =>
    role !== "horde" && role !== "villain" && seen.has(name)
      ? [{ name, img, role: heroOf(name) ? "lover" : role, dead: isAmong(died, name), lovedBy: heroOf(name) }]
      : [],
  );
  const onlyNamed = affairs.map(({ lover: name }): SupportingCredit => {
    const dead = isAmong([...doomed, ...died], name);
    return { name, img: "", role: "lover", dead, lovedBy: heroOf(name) };
  });
  const everyone = uniqWith([...onSet, ...onlyNamed], (a, b) => isSameName(a.name, b.name));
  return BILLING_ORDER.flatMap((role) =>
    everyone.filter((person) => person.role === role && !isAmong(billed, person.name)),
  );
}
