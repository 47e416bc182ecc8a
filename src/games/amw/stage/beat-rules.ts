// A beat is a second of action on the stage. Nobody sends one: each page finds them in the entries that are new
// in the ledger of someone on stage. They follow from what an entry does, and never from the name of its move.

import { rowsOf, type Ledger, type Row } from "../../../engine/ledger/entries.ts";
import { isDefenseTerm, totalOf, type AppliedDamage } from "../../../engine/ledger/hit.ts";
import { isStanding, setTally } from "../../../engine/set/tally.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";

export type Beat = { readonly uuid: string } & (
  | { readonly kind: "roll" | "fall" | "explosion" | "slowMotion" }
  /** `amount` is null for a stun, which has no number. */
  | { readonly kind: "hit"; readonly amount: number | null }
);

/** A grenade or a rocket: it covers an area, does harm, and is used up. */
const isBlast = ({ qualities }: AppliedDamage): boolean =>
  qualities.includes("area") && qualities.includes("refill") && !qualities.includes("s-harm");

/** A pick that makes a hit loud is the one that blows something up. */
const addsBang = ({ hitBonuses = [] }: Row): boolean =>
  hitBonuses.some(({ effect }) => effect.kind === "quality" && effect.qualities.includes("loud"));

/** As on a card, a foe's armor is left out for those who may not know it. */
function amountShown({ terms, total, qualities }: AppliedDamage, isArmorKnown: boolean): number | null {
  if (qualities.includes("s-harm")) return null;
  return isArmorKnown ? total : Math.max(0, totalOf(terms.filter((term) => !isDefenseTerm(term))));
}

function isFelledBy(row: Row, actor: ActorSnapshot): boolean {
  if (actor.storedIn) return (setTally(actor).dropped[row.id] ?? 0) > 0;
  return !isStanding(actor) && (row.changes ?? []).some(({ op }) => op === "die");
}

/** What has happened to someone, or been done by them, since their ledger was `before`. */
export function beatsSince(before: Ledger, actor: ActorSnapshot, isArmorKnown: boolean): Beat[] {
  if (before === actor.ledger) return [];
  const { uuid, ledger } = actor;
  return rowsOf(ledger)
    .filter(({ id, undone, why }) => !(id in before) && !undone && why !== "private")
    .flatMap((row): Beat[] => {
      const { damage, titleCard, card = "" } = row;
      const victim = ledger[card]?.posted?.foes[0] ?? uuid;
      const beats: (Beat | false | undefined)[] = [
        Boolean(titleCard) && { kind: "slowMotion", uuid },
        addsBang(row) && { kind: "explosion", uuid: victim },
        damage && isBlast(damage) && { kind: "explosion", uuid },
        damage && { kind: "hit", uuid, amount: amountShown(damage, isArmorKnown) },
        isFelledBy(row, actor) && { kind: "fall", uuid },
      ];
      return beats.filter((beat) => typeof beat === "object");
    });
}
