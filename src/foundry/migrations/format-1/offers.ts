import { range, uniq } from "es-toolkit";
import { recipientsOf, type CardState, type StepState } from "../../../engine/cards/read.ts";
import type { Ledger, Offer } from "../../../engine/ledger/entries.ts";
import { isForThisHit, type HitBonus } from "../../../engine/ledger/hit.ts";
import { attemptId, currentAttempt, effectId, offerKey, type Attempt } from "../../../engine/ledger/ids.ts";
import type { Effect } from "../../../engine/schema/effect.ts";

/** The ids of all the entries that one key has in a ledger, oldest first, with those that were undone. */
export const attemptIds = (ledger: Ledger, key: string): string[] =>
  range(currentAttempt(ledger, key).number + 1)
    .map((number) => attemptId(key, number))
    .filter((id) => id in ledger);

/** They keep format 1's ids, by which the table may have switched them. */
export const hitBonusesOf = ({ key, step }: StepState): HitBonus[] =>
  step.effects.flatMap((effect, index) =>
    isForThisHit(effect)
      ? [
          {
            id: effectId(key, index),
            source: step.text || step.source.name,
            against: "",
            effect,
            isOn: !effect.ask,
          },
        ]
      : [],
  );

/** What the attempt at a step with this entry id sent to others. Of an undone one, only what still stands. */
export function offersOf({ card, actor, world }: CardState, { key, step }: StepState, id: string): Offer[] {
  const { choice = "", undone = false } = actor.ledger[id] ?? {};
  const receiptOn = (uuid: string): Attempt => currentAttempt(world.find(uuid)?.ledger ?? {}, offerKey(key));

  // Format 1 ended a scene on each actor in turn. If it has yet to reach one, it is now offered to the Movie.
  const reachOfCut = (effect: Extract<Effect, { kind: "cut" }>): string[] => {
    const named = { everyone: [...card.cast, ...card.foes], others: card.cast }[String(effect.who)] ?? [];
    const others = named.filter((uuid) => uuid !== card.actor && world.find(uuid));
    const isWaiting = others.map(receiptOn).some((receipt) => !receipt.live && !receipt.undone);
    return [...others.filter((uuid) => receiptOn(uuid).live), ...(isWaiting ? [card.production] : [])];
  };
  const reachOf = (effect: Effect): readonly string[] =>
    effect.kind === "cut" ? reachOfCut(effect) : recipientsOf(effect, card, choice);

  const effects = step.effects.filter((effect) => effect.kind !== "harm" && !isForThisHit(effect));
  return uniq(effects.flatMap(reachOf))
    .filter((to) => to !== "" && to !== card.actor && (!undone || receiptOn(to).live))
    .map((to) => ({
      key: offerKey(key),
      to,
      movieIndex: world.find(to)?.state.movieIndex ?? 0,
      effects: effects.filter((effect) => reachOf(effect).includes(to)),
      source: step.source,
      against: card.foes[0] ?? "",
    }));
}
