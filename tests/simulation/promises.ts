// What each button of a card promises, read from the effects printed on the card.

import type { Card, Step } from "../../src/engine/cards/card.ts";
import type { Source } from "../host/common/protocol.ts";
import type { Effect } from "./oracle.ts";

const NO_TRACE = ["harm", "offer", "spare", "exhaust", "die"];

function marksOf(effect: Source): string[] {
  if (NO_TRACE.includes(effect.kind) || effect.thisHit) return [];
  const { counter, track, amount, all } = effect;
  const special: Record<string, string> = {
    count: `${counter} ${amount}`,
    heal: `${track} ${all ? -5 : -amount}`,
    hold: `hold ${amount}`,
    gear: "item",
    cut: "end scene",
  };
  return [special[effect.kind] ?? "boon"];
}

function receiversOf(effect: Source, card: Card, choice: string): string[] {
  if (effect.counter === "camaraderie") return [card.movie];
  const others = card.cast.filter((uuid) => uuid !== card.actor);
  const fixed: Record<string, string[]> = {
    self: [card.actor],
    target: card.foes,
    everyone: [card.actor, ...others],
    others,
  };
  return fixed[effect.who ?? "self"] ?? [choice];
}

/** A step as a click names it: `key` is the button's `data-step`. */
export interface Named {
  key: string;
  step: Step;
}

export function onTarget(card: Card, { key, step }: Named, choice: string, target: string): Effect {
  const marks = step.effects
    .filter((each) => receiversOf(each, card, choice).includes(target))
    .flatMap(marksOf);
  return { name: `${key} on ${target}`, cause: card.key, target, marks };
}

export const hitOn = (card: Card, { key }: Named, index: number, target: string): Effect => ({
  name: `${key} hit ${index} on ${target}`,
  cause: card.key,
  target,
  marks: ["hit"],
});

/** Taking a step reaches its own star, and everyone else whom the user owns. Hits wait. */
export function onTaking(
  card: Card,
  named: Named,
  choice: string,
  owns: (uuid: string) => boolean,
): Effect[] {
  const reached = named.step.effects
    .filter(({ kind }) => kind !== "harm")
    .flatMap((effect) => receiversOf(effect, card, choice));
  return [...new Set([card.actor, ...reached.filter(owns)])].map((uuid) =>
    onTarget(card, named, choice, uuid),
  );
}

export const costOf = ({ key, actor, cost }: Card): Effect => ({
  name: `${key} cost`,
  cause: key,
  target: actor,
  marks: [...cost.uses.map(() => "use"), ...(cost.hold ? ["hold -1"] : [])],
});

/** A move's own price in harm may land unasked. */
export const priceOf = (card: Card, named: Named): Effect[] =>
  named.step.effects
    .filter(({ kind }) => kind === "harm")
    .flatMap((effect: Source, index) =>
      effect.from === "fixed" && effect.who === "self" ? [hitOn(card, named, index, card.actor)] : [],
    );

export const needsChoice = ({ effects }: Step): boolean =>
  effects.some((effect: Source) => ["friend", "second-friend", "anyone"].includes(effect.who));
