// Format 1 worked a waiting hit out afresh from the sheets each time that it was drawn, and spent one-use bonuses
// at Apply. Here it is worked out one last time and becomes a record, which spends them at once. The terms and
// their order are the same in both formats, so the engine's own `makeHit` does the sum.

import { mapValues, uniq } from "es-toolkit";
import { attackerChanges, makeHit } from "../../../engine/cards/make-hit.ts";
import { ongoingEffectsOf } from "../../../engine/effects/ongoing.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import { isLive } from "../../../engine/ledger/entries.ts";
import { victimKey, type Hit } from "../../../engine/ledger/hit.ts";
import { castOf, type ActorSnapshot } from "../../../engine/snapshots.ts";
import { appliedDamage, damageTo, fittedTo, spentIn, withAttackOf } from "./applied-hits.ts";
import type { Draft } from "./draft.ts";
import { spendingId, type OldHit } from "./old-hits.ts";

const spending = (ids: readonly string[]): Change[] => uniq(ids).map((id) => ({ op: "spend", id }));

/** A castmate who applied a hit could not write to the attacker, and noted its bonuses as spent in their receipt. */
export function spendWhatCastmatesTook(attacker: ActorSnapshot, draft: Draft): void {
  const { world } = draft;
  const held = ongoingEffectsOf(attacker, world).map(({ id }) => id);
  for (const { uuid, ledger } of castOf(attacker.production, world)) {
    for (const [receipt, entry] of Object.entries(ledger)) {
      if (!isLive(entry) || entry.from !== attacker.uuid) continue;
      const { spends } = draft.oldFields(uuid, receipt);
      const ids = spends?.uuid === attacker.uuid ? spends.boons.filter((id) => held.includes(id)) : [];
      if (ids.length > 0 && !(spendingId(receipt, uuid) in attacker.ledger))
        draft.write(attacker.uuid, spendingId(receipt, uuid), { from: uuid, changes: spending(ids) });
    }
  }
}

/** The ids of the entries in which a hit has already spent bonuses. */
const spendingIds = ({ state, victims }: OldHit, draft: Draft): string[] =>
  victims
    .map(({ uuid, receipt }) => spendingId(receipt.id, uuid))
    .filter((id) => isLive(draft.ledgerOf(state.actor.uuid)[id]));

/** The hit as format 1 would draw it now: with its edits, and as if it had landed on nobody yet. */
export function asDrawn(old: OldHit, draft: Draft): Hit {
  const { state, effect, aim, victims } = old;
  const world = draft.worldWithout([
    ...victims.filter(({ receipt }) => receipt.live).map(({ uuid, receipt }) => ({ uuid, id: receipt.id })),
    ...spendingIds(old, draft).map((id) => ({ uuid: state.actor.uuid, id })),
  ]);
  const card = { ...state.card, weapon: aim.weapon ?? state.card.weapon };
  const uuids = victims.map(({ uuid }) => uuid);
  const hit = makeHit(effect, uuids, card, world.find(card.actor) ?? state.actor, world);
  const isDropped = (uuid: string): boolean => victims.some((each) => each.uuid === uuid && !each.isMeant);
  return {
    ...hit,
    editedBase: aim.base ?? null,
    switches: aim.switches ?? {},
    victims: mapValues(hit.victims, (victim) => ({ ...victim, isDropped: isDropped(victim.uuid) })),
  };
}

/** Only a hit that waits may take a one-use bonus that is still to be had. Any other keeps what it took. */
export function recordHit(old: OldHit, draft: Draft): void {
  const { actor } = old.state;
  const spentAtApply = spendingIds(old, draft);
  const spent = spentAtApply.flatMap((id) => spentIn(draft.ledgerOf(actor.uuid)[id]?.changes));
  const drawn = asDrawn(old, draft);
  const isWaiting = old.victims.some(({ isDue }) => isDue);
  const kept = drawn.bonuses.filter(({ id, effect }) => !effect.once || spent.includes(id));
  const sums = old.victims.flatMap(({ sum }) => sum ?? []);
  const attack = isWaiting ? drawn : withAttackOf({ ...drawn, bonuses: kept }, sums);
  const hit = old.victims.reduce((fitted, victim) => fittedTo(fitted, old, victim), attack);
  const changes = spending([...spent, ...(isWaiting ? spentIn(attackerChanges(hit, actor)) : [])]);
  draft.write(actor.uuid, old.entryId, { hits: { [old.key]: { ...hit, changes } } });
  // The hit now carries its own cost, so that undoing its step gives the bonuses back.
  if (old.victims.some(({ isMeant }) => isMeant))
    for (const id of spentAtApply) draft.write(actor.uuid, id, { changes: [] });
}

/** Gives each receipt of a recorded hit its `damage`. */
export function recordReceipts(old: OldHit, draft: Draft): void {
  const { actor, world } = old.state;
  const hit = draft.ledgerOf(actor.uuid)[old.entryId]?.hits?.[old.key];
  for (const { uuid, receipt, sum: unchanged } of old.victims) {
    const [recipient, victim] = [world.find(uuid), hit?.victims[victimKey(uuid)]];
    const { sum } = draft.oldFields(uuid, receipt.id);
    if (!hit || !victim || !recipient || !sum || recipient.ledger[receipt.id]?.damage) continue;
    const qualities = unchanged && damageTo(victim, hit, old).qualities;
    draft.write(uuid, receipt.id, { damage: appliedDamage(recipient, receipt.id, sum, qualities) });
  }
}
