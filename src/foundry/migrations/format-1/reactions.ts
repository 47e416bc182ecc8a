// A format 1 reaction named its victim, the attacker and an amount, but no hit, and its guard went to whichever
// hit was applied next. Here it is tied to the hit that it was rolled for.

import { partition, sortBy } from "es-toolkit";
import { asGuard } from "../../../engine/cards/make-hit.ts";
import { allSteps, type CardState } from "../../../engine/cards/read.ts";
import { counts } from "../../../engine/effects/conditions.ts";
import { ofKind } from "../../../engine/effects/ongoing.ts";
import { hasTried } from "../../../engine/hits/answers.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import { victimKey, type Guard, type HitLink } from "../../../engine/ledger/hit.ts";
import { currentAttempt, effectId, lastUndone } from "../../../engine/ledger/ids.ts";
import type { Effect } from "../../../engine/schema/effect.ts";
import { damageTo } from "./applied-hits.ts";
import type { Draft } from "./draft.ts";
import type { OldHit } from "./old-hits.ts";
import { asDrawn } from "./record-hits.ts";

export interface AnsweredHit {
  readonly link: HitLink;
  readonly isWaiting: boolean;
}

const attackerOf = ({ effect, state: { card } }: OldHit): string =>
  effect.from === "weapon" || effect.who === "target" ? card.actor : (card.foes[0] ?? "");

/** What a hit came to before its victim had any one-use guard. */
function unguardedTotal(old: OldHit, uuid: string, draft: Draft): number | undefined {
  const hit = asDrawn(old, draft);
  const victim = hit.victims[victimKey(uuid)];
  return (
    victim &&
    damageTo({ ...victim, guards: victim.guards.filter(({ effect }) => !effect.once) }, hit, old).total
  );
}

/** Of the earlier hits by that attacker on that victim: one that waits, with that amount, untried, and the latest. */
export function findAnsweredHit(
  { card }: CardState,
  earlier: readonly OldHit[],
  draft: Draft,
): AnsweredHit | undefined {
  const { answers } = card;
  const actor = draft.world.find(card.actor);
  if (!answers || !actor) return undefined;
  const candidates = earlier.flatMap((old) => {
    const victim = old.victims.find(({ uuid }) => uuid === answers.victim);
    if (!victim || attackerOf(old) !== answers.attacker) return [];
    const link = { holder: old.state.actor.uuid, key: old.key, victim: victim.uuid };
    const isWaiting = victim.isDue && !victim.receipt.live;
    const total = isWaiting ? unguardedTotal(old, victim.uuid, draft) : victim.sum?.total;
    return hasTried(actor, link, card.slug)
      ? []
      : [{ link, isWaiting, isSameAmount: total === answers.amount }];
  });
  // A guard that has been used went to a hit that no longer waits.
  const isUsed = actor.state.spent.some((id) => guardIdsOf(card.key, draft, card.actor).includes(id));
  return sortBy(candidates, [
    ({ isWaiting }) => Number(isWaiting !== isUsed),
    ({ isSameAmount }) => Number(isSameAmount),
  ]).at(-1);
}

const isOneUseGuard = (effect: Effect): effect is Guard["effect"] => effect.kind === "guard" && effect.once;

const guardIdsOf = (card: string, draft: Draft, uuid: string): string[] =>
  Object.entries(draft.ledgerOf(uuid)).flatMap(([id, entry]) =>
    entry.card === card
      ? (entry.changes ?? []).flatMap((change, index) =>
          change.op === "gain" && isOneUseGuard(change.effect) ? [effectId(id, index)] : [],
        )
      : [],
  );

/** A dodge: the guard leaves the victim's pending effects. The entry's other effects keep their ids. */
function tieOwnGuards({ actor, world }: CardState, id: string, draft: Draft): void {
  const named = (actor.ledger[id]?.changes ?? []).map((change, index): Change =>
    change.op === "gain" ? { ...change, id: effectId(id, index) } : change,
  );
  const isGained = (change: Change, guard: { id: string }): boolean =>
    change.op === "gain" && change.id === guard.id;
  const guards = ofKind(actor.state.effects, "guard")
    .filter((guard) => guard.effect.once && named.some((change) => isGained(change, guard)))
    .map((guard) => asGuard(guard, world, counts(guard, actor, [guard.against])));
  const changes = named.filter((change) => !guards.some((guard) => isGained(change, guard)));
  if (guards.length > 0) draft.write(actor.uuid, id, { guards, changes });
}

/** A friend who stepped in: the guard no longer waits for an Apply of its own. */
function tieOfferedGuards({ actor, world }: CardState, id: string, victim: string, draft: Draft): void {
  const [[offer], others] = partition(
    draft.ledgerOf(actor.uuid)[id]?.offers ?? [],
    ({ to }) => to === victim,
  );
  if (!offer || currentAttempt(draft.ledgerOf(victim), offer.key).live) return;
  const { attempt = 0 } = draft.ledgerOf(actor.uuid)[id] ?? {};
  const last = lastUndone(draft.ledgerOf(victim), offer.key);
  const isDismissed = last !== undefined && (last.attempt ?? 0) >= attempt;
  const guards = offer.effects
    .filter(isOneUseGuard)
    .map((effect, index) =>
      asGuard(
        { id: effectId(`${id}-guard`, index), source: offer.source.name, against: "", effect },
        world,
        true,
      ),
    );
  if (isDismissed || guards.length === 0) return;
  const effects = offer.effects.filter((effect) => !isOneUseGuard(effect));
  draft.write(actor.uuid, id, {
    guards,
    offers: effects.length > 0 ? [...others, { ...offer, effects }] : others,
  });
}

/** Makes a reaction's unused guards count for the waiting hit that it answers, and for no other. */
export function tieGuards(state: CardState, { victim }: HitLink, draft: Draft): void {
  for (const { attempt } of allSteps(state).filter(({ status }) => status === "applied")) {
    if (victim === state.actor.uuid) tieOwnGuards(state, attempt.id, draft);
    else tieOfferedGuards(state, attempt.id, victim, draft);
  }
}
