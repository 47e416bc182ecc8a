// A hero who attacks when no foe is on set hits a mook whom nobody has listed. There is no ledger to hold that
// death, so it is read from the hit.

import { sumBy } from "es-toolkit";
import type { GameDefinition } from "../game.ts";
import { damageOf } from "../hits/damage.ts";
import { hitBonusesOn, type CardEntries } from "../ledger/card-entries.ts";
import { NO_SHEET } from "../ledger/hit.ts";
import { sendingsOf } from "../offers/sendings.ts";
import { perObject } from "../per-object.ts";
import { cardsMadeIn, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

/** Kept by card, so that a long movie is not read again at each write. */
const killsOn = perObject(({ harmRule, hitQualities }: GameDefinition) =>
  perObject((card: CardEntries): number => {
    const surroundings = { picks: hitBonusesOn(card), reactions: [], hitQualities };
    return sendingsOf(card).filter(
      (sent) =>
        "hit" in sent &&
        sent.isMeant &&
        sent.uuid === NO_SHEET.uuid &&
        sent.hit.effect.who === "target" &&
        harmRule.killsMook?.(damageOf(sent.hit, sent.victim, surroundings)),
    ).length;
  }),
);

/** How many of them the heroes have killed in this production. A hidden roll's would tell its result, and is left out. */
export const namelessKills = (production: ActorSnapshot, world: WorldSnapshot): number =>
  sumBy(cardsMadeIn(production, world), ({ holder, card }) =>
    holder.side === "player" && card.posted.seenBy.length === 0 ? killsOn(holder.game)(card) : 0,
  );
