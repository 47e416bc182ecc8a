// Advantage: one die of a roll is thrown again, and a new card takes the place of the old.

import { counts } from "../effects/conditions.ts";
import { ongoingEffectsOf, readBy } from "../effects/ongoing.ts";
import { refusalToStepIn } from "../hits/answers.ts";
import { cardsIn } from "../ledger/card-entries.ts";
import type { OngoingEffect } from "../ledger/change.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { afterWrites, moveOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { strikeCard } from "./strike.ts";
import type { Card, ShownCard } from "./card.ts";
import { moveCard } from "./compose.ts";
import type { CardState } from "./read.ts";

/** The Advantage that could reroll a die of this card. One reroll a roll, and never of a roll that came before it. */
export function rerollFor(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  { roll, slug, foes, key, message }: ShownCard,
): OngoingEffect | undefined {
  if (!roll || roll.rerolled || roll.dice.length === 0) return undefined;
  const isUnopposed = moveOf(actor, slug)?.unopposed;
  const isEarnedLater = ({ card = "" }: OngoingEffect): boolean => {
    const earnedAt = world.postedAt(cardsIn(actor).get(card)?.posted.message ?? "");
    if (earnedAt > 0) return earnedAt > world.postedAt(message);
    // Its message has been deleted, and the ledger still has the order of the two cards.
    return (actor.ledger[card]?.seq ?? 0) > (actor.ledger[key]?.seq ?? Infinity);
  };
  return readBy(ongoingEffectsOf(actor, world), "reroll").find(
    (ongoing) =>
      counts(ongoing, actor, foes) &&
      !(isUnopposed && ongoing.effect.tied) &&
      !ongoing.effect.except.includes(slug) &&
      ongoing.card !== key &&
      !isEarnedLater(ongoing),
  );
}

/**
 * Spends an Advantage on one die, and gives the maker of the new card. Settling that card strikes the old one in
 * the same write, so a reroll never leaves two cards standing, or none.
 */
export function declareReroll(
  state: CardState,
  die: number,
  key: string,
): ((face: number) => Card) | Refusal {
  const { card, actor } = state;
  const { roll } = card;
  const advantage = rerollFor(actor, state.world, card);
  const move = moveOf(actor, card.slug);
  if (roll?.dice[die] === undefined || !advantage || !move || state.isStruck) return refuse("notOnOffer");
  const tooLate = move.offeredOn === "friend-harm" && refusalToStepIn(card.answers, state.world);
  if (tooLate) return tooLate;
  const striking = strikeCard(state);
  if (isRefusal(striking)) return striking;
  const world = afterWrites(state.world, striking);
  const context = {
    key,
    world,
    actor: world.find(card.actor) ?? actor,
    foes: card.foes,
    answers: card.answers,
  };
  const plan = { terms: roll.terms, forced: null, spent: [...card.cost.effects, advantage] };
  const result = { stat: roll.stat, attack: card.attack, plan, rerolled: true };
  return (face) => ({
    ...moveCard(context, move, { ...result, dice: roll.dice.with(die, face) }),
    replaces: card.key,
  });
}
