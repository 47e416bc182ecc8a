// Defend PC gives +1 against whatever dealt the hit, and that may not be known when it is rolled. Ben, who faces the
// Bouncer, steps in for Ada. The Sniper then hits her, and Ben's +1 has to be against the Sniper.

import type { Change } from "../ledger/change.ts";
import { liveRowsOf, type Row, type Write } from "../ledger/entries.ts";
import { effectId } from "../ledger/ids.ts";
import type { HitDelivery } from "./delivery.ts";

/** Ties what a hit's defender gained by stepping in to its attacker. Only an owner of the defender can write that. */
export function tieToAttacker({ recipient, hit, victim, defendedBy, isMeant, final }: HitDelivery): Write[] {
  const { attacker } = hit;
  if (!recipient?.owned || !isMeant || final || !attacker) return [];
  const rows = liveRowsOf(recipient.ledger);
  const gavePromise = ({ id, changes = [] }: Row): boolean =>
    changes.some((_, index) => effectId(id, index) === victim.promise);
  const defense = victim.promise ? rows.find(gavePromise)?.card : defendedBy.at(-1);
  const isAstray = (change: Change): boolean =>
    change.op === "gain" && change.effect.tied && change.against !== attacker;
  return rows.flatMap(({ id, card, changes = [] }): Write[] => {
    if (!defense || card !== defense || !changes.some(isAstray)) return [];
    const tied = changes.map((change) => (isAstray(change) ? { ...change, against: attacker } : change));
    return [{ uuid: recipient.uuid, id, entry: { changes: tied } }];
  });
}
