import type { Card } from "../cards/card.ts";
import { baseCard, holdCard, moveCard, type ActionContext } from "../cards/compose.ts";
import type { Reading } from "../cards/read.ts";
import { cancelCard } from "../cards/settle.ts";
import { poolsOf } from "../effects/holds.ts";
import type { Write } from "../ledger/entries.ts";
import { isLimit, isRefusal, refuse, type Refusal } from "../refusal.ts";
import { ROLL_STATS } from "../schema/constants.ts";
import type { Move } from "../schema/move.ts";
import { LIMITS } from "../schema/primitives.ts";
import { afterWrites, moveOf } from "../snapshots.ts";
import { isIncapacitated, isUsable, refusalFor, rerollFor } from "./availability.ts";
import { planRoll, rollOptionsFor, totalOf } from "./plan.ts";

export interface RollRequest {
  /** Any of the character's stats. The move's first by default. */
  readonly stat?: string | undefined;
  readonly attack?: string | undefined;
  readonly modifier?: number | string | undefined;
  readonly answers?: Card["answers"];
}

/** A move that may go ahead, and needs only its dice. */
export interface Declared {
  /** What is added to 2d6, or `null` if no dice are thrown. */
  readonly bonus: number | null;
  readonly cardFor: (dice: readonly number[]) => Card;
  /** Whether even its cost would give a blind result away. */
  readonly costTells: boolean;
}

const withoutDice = (card: Card): Declared => ({ bonus: null, cardFor: () => card, costTells: false });

export const textCard = (context: ActionContext, { name, slug, text }: Move): Card =>
  baseCard(context, { kind: "text", title: name, slug, texts: [text] });

export function declareMove(
  usual: ActionContext,
  move: Move,
  options: RollRequest = {},
  overruled = false,
): Declared | Refusal {
  const answers = options.answers ?? null;
  // An answer to a hit is made against whoever struck it.
  const context = { ...usual, answers, foes: answers?.source ? [answers.source] : usual.foes };
  const { actor, world, foes } = context;
  if (!isUsable(move) && move.category !== "director") return withoutDice(textCard(context, move));
  const bar = refusalFor(actor, world, move);
  if (bar && !(overruled && isLimit(bar))) return bar;
  if (move.rolls.length === 0) return withoutDice(moveCard(context, move));

  const ways = rollOptionsFor(actor, world, move, foes).filter(
    ({ attack }) => !options.attack || attack === options.attack,
  );
  const way = ways.find(({ stat }) => stat === options.stat) ?? ways[0];
  const stat = ROLL_STATS.find((each) => each === (options.stat ?? way?.stat));
  if (!way || !stat || (stat !== way.stat && !(stat in actor.baseStats)))
    return refuse("badStat", options.stat ?? options.attack);
  const modifier = Number(
    String(options.modifier ?? 0)
      .replace("−", "-")
      .replaceAll(" ", ""),
  );
  if (!Number.isInteger(modifier) || Math.abs(modifier) > LIMITS.amount)
    return refuse("badModifier", String(options.modifier));

  const attempt = { move, stat, attack: way.attack, foes, modifier };
  const plan = planRoll(actor, world, attempt);
  const cardFor = (dice: readonly number[]): Card => moveCard(context, move, { ...attempt, plan, dice });
  if (plan.forced) return withoutDice(cardFor([]));
  const costTells = [move.strong, move.weak, move.miss].some(({ refund }) => refund);
  return { bonus: totalOf(plan.terms), cardFor, costTells };
}

export function declareHold(
  context: ActionContext,
  slug: string,
  index: number,
  overruled = false,
): Card | Refusal {
  const { actor, world } = context;
  const pool = poolsOf(actor, world).find((each) => each.slug === slug);
  const option = pool?.options[index];
  if (!pool || !option) return refuse("unknownMove", slug);
  if (isIncapacitated(actor, world) && !overruled) return refuse("incapacitated", actor.name);
  if (pool.held === 0 && !overruled) return refuse("noHold", pool.label);
  if (option.used && !overruled) return refuse("alreadyUsed", option.text);
  return holdCard(context, pool, option);
}

export interface Reroll {
  /** Strikes the old card, with all that it did. */
  readonly writes: Write[];
  readonly cardFor: (face: number) => Card;
}

/** Spends an Advantage on one die. The new card, under `key`, follows the new total. */
export function declareReroll(reading: Reading, die: number, key: string): Reroll | Refusal {
  const { card, actor } = reading;
  const { roll } = card;
  const advantage = rerollFor(actor, reading.world, card);
  const move = moveOf(actor, card.slug);
  if (roll?.dice[die] === undefined || !advantage || !move || reading.cancelled) return refuse("notOnOffer");
  const writes = cancelCard(reading);
  if (isRefusal(writes)) return writes;
  const world = afterWrites(reading.world, writes);
  const context = { ...card, key, world, actor: world.find(card.actor) ?? actor };
  const plan = { terms: roll.terms, forced: null, spent: [...card.cost.boons, advantage] };
  const thrown = { stat: roll.stat, attack: card.attack, plan, rerolled: true };
  return {
    writes,
    cardFor: (face) => moveCard(context, move, { ...thrown, dice: roll.dice.with(die, face) }),
  };
}
