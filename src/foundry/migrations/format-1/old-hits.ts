// Format 1 stored no hit. It read one off a card's harm effect, the edits in its `aim`, and its victims' receipts.

import { uniq } from "es-toolkit";
import { allSteps, recipientsOf, type CardState } from "../../../engine/cards/read.ts";
import type { Hit, HitBonus } from "../../../engine/ledger/hit.ts";
import { currentAttempt, hitKey, lastUndone, type Attempt } from "../../../engine/ledger/ids.ts";
import { stableId } from "../../../engine/stable-id.ts";
import type { Draft } from "./draft.ts";
import { attemptIds, hitBonusesOf } from "./offers.ts";
import type { Aim, Sum } from "./old-fields.ts";

export interface OldVictim {
  readonly uuid: string;
  readonly receipt: Attempt;
  /** Whether the hit is still aimed at them. If not, it has landed on them all the same. */
  readonly isMeant: boolean;
  /** The hit as it was applied, unless an edit or a pick has changed it since. */
  readonly sum: Sum | undefined;
  /** Whether it asked for an Apply. */
  readonly isDue: boolean;
}

export interface OldHit {
  readonly state: CardState;
  /** The id of its step's entry. */
  readonly entryId: string;
  readonly key: string;
  readonly effect: Hit["effect"];
  readonly aim: Aim;
  readonly picks: readonly HitBonus[];
  readonly victims: readonly OldVictim[];
}

/** The id of the entry, in the attacker's ledger, that spent one-use bonuses when a hit was applied. */
export const spendingId = (receipt: string, victim: string): string => `${receipt}-by${stableId(victim)}`;

const basisOf = ({ aim, effect, picks }: Omit<OldHit, "victims">): string =>
  stableId(
    JSON.stringify([
      aim.weapon,
      aim.base,
      aim.switches,
      effect.from === "weapon" && picks.map(({ id }) => id),
    ]),
  );

function victimsOf(hit: Omit<OldHit, "victims">, draft: Draft): OldVictim[] {
  const { state, entryId, key, effect, aim } = hit;
  const { card, actor, world } = state;
  const { choice = "", attempt = 0, undone = false } = draft.ledgerOf(actor.uuid)[entryId] ?? {};
  const meant = undone ? [] : (effect.who === "target" && aim.targets) || recipientsOf(effect, card, choice);
  return uniq([...meant, ...card.cast, ...card.foes, ...(aim.targets ?? [])]).flatMap((uuid) => {
    const ledger = draft.ledgerOf(uuid);
    const [receipt, isMeant] = [currentAttempt(ledger, key), meant.includes(uuid)];
    const applied = receipt.live ? draft.oldFields(uuid, receipt.id).sum : undefined;
    const isChanged = receipt.live && isMeant && applied?.basis !== basisOf(hit);
    const isDismissed = receipt.undone && (lastUndone(ledger, key)?.attempt ?? 0) >= attempt;
    const isOpen = isMeant && world.find(uuid) !== undefined && !world.find(card.production)?.isFinished;
    const isDue = isOpen && (receipt.live ? isChanged : !isDismissed);
    return isMeant || receipt.live
      ? [{ uuid, receipt, isMeant, isDue, sum: isChanged ? undefined : applied }]
      : [];
  });
}

/** The hits of the steps that stand, and of undone ones whose harm is still on someone. */
export function oldHitsOf(state: CardState, draft: Draft): OldHit[] {
  const { uuid, ledger } = state.actor;
  const picks = allSteps(state)
    .filter(({ attempt }) => attempt.live)
    .flatMap(hitBonusesOf);
  return allSteps(state).flatMap(({ key, step, attempt }) => {
    const entryId = attemptIds(ledger, key).at(-1);
    return step.effects.flatMap((effect, index) => {
      if (effect.kind !== "harm" || !entryId) return [];
      const { aim = {} } = draft.oldFields(uuid, `${key}-aim${index}`);
      const hit = { state, entryId, key: hitKey(key, index), effect, aim, picks };
      const victims = victimsOf(hit, draft);
      return attempt.live || victims.length > 0 ? [{ ...hit, victims }] : [];
    });
  });
}
