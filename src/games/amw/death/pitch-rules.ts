import type { CardState } from "../../../engine/cards/read.ts";
import { takeStep } from "../../../engine/cards/take.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";

/** Aims a crew job's card at a hero, and puts the idea on it. That is not a line of the movie, so it is not kept. */
export function pitchTo(state: CardState, hero: string, words: string): Write[] | Refusal {
  const step = state.steps.find(({ candidates }) => candidates);
  const writes = step ? takeStep(state, step, hero) : [];
  if (isRefusal(writes) || !words || !state.entries) return writes;
  return [...writes, { uuid: state.actor.uuid, id: state.card.key, entry: { spoken: words } }];
}
