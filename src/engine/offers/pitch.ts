// A pitch is the offer that a crew job makes: a dead player's idea, and a bonus for the castmate who goes along with it.

import { sumBy } from "es-toolkit";
import { moveOf, type WorldSnapshot } from "../snapshots.ts";
import { isHit, type Delivery } from "./delivery.ts";
import { canSeeCard } from "./waiting.ts";

/** The bonus that a pitch offers, or null if this is no pitch. A private roll's gift never says what made it. */
export function pitchBonus(delivery: Delivery, world: WorldSnapshot): number | null {
  const { holder, card } = delivery;
  if (isHit(delivery) || !canSeeCard(card, world)) return null;
  if (moveOf(holder, card.posted.slug)?.category !== "assistant") return null;
  const bonuses = delivery.offer.effects.filter((effect) => effect.kind === "bonus");
  // Anything more than a bonus is described in full, beside a plain Apply.
  const isOnlyBonus = bonuses.length > 0 && bonuses.length === delivery.offer.effects.length;
  return isOnlyBonus ? sumBy(bonuses, ({ amount }) => amount) : null;
}

export const pitchWords = ({ holder, card }: Delivery): string => holder.ledger[card.key]?.spoken ?? "";
