// A step has its author's text, and a chip for each effect that the text leaves unsaid. "A terrible blow: +1 harm"
// needs no chip saying "+1 harm dealt". "Wink", which gives its target -3, does: anyone can write a card's text.

import type { Step } from "../../engine/cards/card.ts";
import { CHOSEN, isReadBy, whoOf, type Effect } from "../../engine/schema/effect.ts";
import { localize } from "../../foundry/text.ts";
import { describe, SEPARATOR } from "../views/effects.ts";

export interface StepWords {
  readonly text: string;
  readonly labels: readonly string[];
}

/** The words and signed numbers that carry the meaning, between spaces. */
function gist(text: string): string {
  const fillers = localize("AMW.Card.fillerWords").split(" ");
  const words =
    text
      .toLowerCase()
      .replaceAll("−", "-")
      .match(/[+-]?\d+\+?|\p{L}+/gu) ?? [];
  return ` ${words.filter((word) => !fillers.includes(word)).join(" ")} `;
}

/** What the text leaves unsaid of an effect: all of it, only its limits, or nothing. */
function chipFor(effect: Effect, text: string): string {
  // A note is only words, and a foe's blow waits on a line of its own, with its amount.
  if (effect.kind === "note" || (effect.kind === "harm" && effect.from === "foe")) return "";
  const said = gist(text);
  const isSaid = (part: string): boolean =>
    part
      .split(": ")
      .map(gist)
      .every((words) => words.trim() === "" || said.includes(words));
  // Whoever picks a castmate does it by name.
  const bare = whoOf(effect) === "self" || CHOSEN.includes(whoOf(effect));
  const [headline = "", ...limits] = describe(effect, { bare }).split(SEPARATOR);
  return (isSaid(headline) ? limits.filter((limit) => !isSaid(limit)) : [headline, ...limits]).join(
    SEPARATOR,
  );
}

export function wordsOf({ text, effects, takesHit }: Step): StepWords {
  const labelOf = (effect: Effect): string => {
    if (takesHit && isReadBy(effect, "defense")) return localize("AMW.Card.takesHit");
    return text ? chipFor(effect, text) : describe(effect);
  };
  return { text, labels: effects.map(labelOf).filter(Boolean) };
}
