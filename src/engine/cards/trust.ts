import { FACES, tierOf, totalRolled } from "../rolls/plan.ts";
import { stableId } from "../stable-id.ts";
import type { Card } from "./card.ts";

/** A card as its message stores it. */
export type Stored = Readonly<Record<string, unknown>>;

const sealOf = ({ salt, actor, steps, groups, cost }: Stored): string =>
  stableId(JSON.stringify([salt, actor, steps, groups, cost]));

/**
 * A card's key names its ledger entries, so it is worked out from what the card does. A card that borrows
 * another's key, or is rewritten after it was applied, then cannot undo entries that it does not show.
 */
export function sealed(card: Card): Stored {
  const salted = { ...card, salt: card.key };
  return { ...salted, key: sealOf(salted) };
}

export const isSealed = (stored: Stored): boolean => stored["key"] === sealOf(stored);

const DICE = 2;

/** A result with no dice says so on the card, and names what forced it. */
export function followsDice({ roll }: Card): boolean {
  if (!roll || roll.dice.length === 0) return true;
  const { dice, terms, tier } = roll;
  const isThrow = dice.length === DICE && dice.every((face) => FACES.includes(face));
  return isThrow && tier === tierOf(totalRolled(dice, terms));
}
