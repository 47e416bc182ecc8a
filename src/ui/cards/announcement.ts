import type { Card } from "../../engine/cards/card.ts";
import { totalRolled } from "../../engine/rolls/plan.ts";
import { localize } from "../../foundry/text.ts";
import { cardTitle } from "./delivery-view.ts";

/** What a screen reader says of a new card. */
export function announcementOf(card: Card): string {
  const { roll, actorName: name, texts } = card;
  const words = { name, title: cardTitle(card), text: texts.join(" ") };
  if (!roll) return localize("AMW.Announce.card", words);
  const total = roll.dice.length > 0 ? totalRolled(roll.dice, roll.terms) : localize(`AMW.Tier.${roll.tier}`);
  return localize("AMW.Announce.roll", { ...words, total, verdict: localize(`AMW.Verdict.${roll.tier}`) });
}
