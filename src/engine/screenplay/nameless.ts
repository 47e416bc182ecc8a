// A hero who attacks when no foe is on set hits a mook whom nobody has listed. There is no ledger to hold that
// death, so it is read from the hit.

import { sumBy } from "es-toolkit";
import { damageOf } from "../hits/damage.ts";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import { NO_SHEET } from "../ledger/hit.ts";
import { sendingsOf } from "../offers/sendings.ts";
import { cardHoldersIn, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

/** By card. One that a write left alone stays the same object, so a long movie is not read again. */
const known = new WeakMap<CardEntries, number>();

function killsOn(card: CardEntries, { game: { harmRule, hitQualities } }: ActorSnapshot): number {
  const picks = liveRows(card).flatMap(({ hitBonuses = [] }) => hitBonuses);
  return sendingsOf(card).filter(
    (sent) =>
      "hit" in sent &&
      sent.isMeant &&
      sent.uuid === NO_SHEET.uuid &&
      sent.hit.effect.who === "target" &&
      harmRule.killsMook?.(damageOf(sent.hit, sent.victim, { picks, reactions: [], hitQualities })),
  ).length;
}

/** How many of them the heroes have killed in this production. A hidden roll's would tell its result, and is left out. */
export function namelessKills(production: ActorSnapshot, world: WorldSnapshot): number {
  const heroes = cardHoldersIn(world).filter(({ side }) => side === "player");
  return sumBy(heroes, (hero) =>
    sumBy([...cardsIn(hero).values()], (card) => {
      if (card.posted.seenBy.length > 0 || card.when.production !== production.uuid) return 0;
      const kills = known.get(card) ?? killsOn(card, hero);
      known.set(card, kills);
      return kills;
    }),
  );
}
