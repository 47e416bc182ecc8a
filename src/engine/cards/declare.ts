import { poolsOf, type Pool } from "../effects/holds.ts";
import { findTry, hasTried } from "../hits/answers.ts";
import { cardsIn } from "../ledger/card-entries.ts";
import { totalOf, type HitLink } from "../ledger/hit.ts";
import { deliveriesOf, isDue, linkTo } from "../offers/delivery.ts";
import { canSeeCard, missingPicks } from "../offers/waiting.ts";
import { isLimit, isRefusal, refuse, type Refusal } from "../refusal.ts";
import { isUsable, refusalFor, refusalToAct } from "../rolls/availability.ts";
import { planRoll, rollOptionsFor } from "../rolls/plan.ts";
import { ROLL_STATS } from "../schema/constants.ts";
import { anEffect, isReadBy } from "../schema/effect.ts";
import type { Move } from "../schema/move.ts";
import { LIMITS } from "../schema/primitives.ts";
import { costsHold, debtsIn, doomedBy } from "../set/debts.ts";
import { productionOf } from "../snapshots.ts";
import type { Card } from "./card.ts";
import { baseCard, holdCard, moveCard, type ActionContext } from "./compose.ts";
import { findAnswered, hitsInPlay, type Answer, type Reaction } from "./reactions.ts";

export interface RollRequest {
  /** Any of the character's stats. The move's first by default. */
  readonly stat?: string | undefined;
  readonly attack?: string | undefined;
  readonly modifier?: number | string | undefined;
  /** The hit that it is a reaction to, or for a Director's move the card of a miss. */
  readonly answers?: HitLink | null;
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

const REACTION_EVENTS: readonly Move["offeredOn"][] = ["hit", "ranged-harm", "harm", "friend-harm"];

/** An answer to a hit is made against whoever dealt it. */
const answering = (context: ActionContext, answers: Answer | null): ActionContext => ({
  ...context,
  answers,
  foes: answers?.attacker ? [answers.attacker] : context.foes,
});

/** Ties a move to what it is a reaction to. Each hit, and each miss, can be answered once by each move. */
function contextFor(
  usual: ActionContext,
  move: Move,
  link: HitLink | null | undefined,
): ActionContext | Refusal {
  const { actor, world } = usual;
  if (link && hasTried(actor, link, move.slug)) return refuse("alreadyTried", move.name);
  if (move.offeredOn === "miss")
    return link
      ? { ...usual, answers: { ...link, amount: 0, attacker: "" } }
      : refuse("needsMiss", move.name);
  if (!REACTION_EVENTS.includes(move.offeredOn)) return move.unopposed ? { ...usual, foes: [] } : usual;
  const answers = findAnswered(
    actor,
    world,
    (reaction) => "move" in reaction && reaction.move.slug === move.slug,
    link,
  );
  if (answers) return answering(usual, answers);
  if (link) return refuse("notOnOffer");
  // Pressing it again on the sheet is no second try while the hit still hurts, or what the first try did still waits.
  const isRepeat = hitsInPlay(actor, world).some((hit) => {
    const tookIt = hit.defendedBy
      .map((key) => cardsIn(actor).get(key))
      .find((card) => card?.posted.slug === move.slug);
    const tried = tookIt ?? findTry(actor, linkTo(hit), move.slug);
    return tried && (hit.damage.total > 0 || deliveriesOf(actor, tried, world).some(isDue));
  });
  return isRepeat ? refuse("alreadyTried", move.name) : usual;
}

/** A roll incapacitates when too few conditions are left to mark, so those of the last roll must be marked first. */
function refusalForOwedPicks({ actor, world }: ActionContext, { slug, name }: Move): Refusal | null {
  const isOwed = [...cardsIn(actor).values()].some(
    (card) => card.posted.slug === slug && canSeeCard(card, world) && missingPicks(card, world).length > 0,
  );
  return isOwed ? refuse("picksOwed", name) : null;
}

export function declareMove(
  usual: ActionContext,
  move: Move,
  request: RollRequest = {},
  overruled = false,
): Declared | Refusal {
  const { actor, world } = usual;
  if (!isUsable(move) && move.category !== "director") return withoutDice(textCard(usual, move));
  const refusal = refusalFor(actor, world, move) ?? refusalForOwedPicks(usual, move);
  if (refusal && !(overruled && isLimit(refusal))) return refusal;
  const context = contextFor(usual, move, request.answers);
  if (isRefusal(context)) return context;
  const { foes } = context;
  if (move.rolls.length === 0) return withoutDice(moveCard(context, move));

  const choices = rollOptionsFor(actor, world, move, foes).filter(
    ({ attack }) => !request.attack || attack === request.attack,
  );
  const option = choices.find(({ stat }) => stat === request.stat) ?? choices[0];
  const stat = ROLL_STATS.find((each) => each === (request.stat ?? option?.stat));
  if (!option || !stat || (stat !== option.stat && !(stat in actor.baseStats)))
    return refuse("badStat", request.stat ?? request.attack);
  const modifier = Number(
    String(request.modifier ?? 0)
      .replace("−", "-")
      .replaceAll(" ", ""),
  );
  if (!Number.isInteger(modifier) || Math.abs(modifier) > LIMITS.amount)
    return refuse("badModifier", String(request.modifier));

  const planned = { move, stat, attack: option.attack, foes, modifier };
  const plan = planRoll(actor, world, planned);
  const cardFor = (dice: readonly number[]): Card => moveCard(context, move, { ...planned, plan, dice });
  if (plan.forced) return withoutDice(cardFor([]));
  const costTells = [move.strong, move.weak, move.miss].some(({ refund }) => refund);
  return { bonus: totalOf(plan.terms), cardFor, costTells };
}

/** A Director's move posts what it does and what the Director wrote, and never our advice on it. */
export function directorsCard(card: Card, words: string): Card {
  return { ...card, isDirectors: true, texts: words ? [words] : [] };
}

/** The card of a hold that pays a debt, if one is open: the one that `link` names, or else the oldest. */
function paymentCard(
  context: ActionContext,
  pool: Pool,
  option: Pool["options"][number],
  link: HitLink | null,
): Card | undefined {
  const { actor, world } = context;
  const movie = productionOf(actor, world);
  const owed = (movie ? debtsIn(movie, world) : [])
    .filter(({ debt, hero }) => hero?.uuid === actor.uuid && debt.move === pool.slug && costsHold(debt))
    .find(({ row, isPaidOff }) => !isPaidOff && (!link || link.key === row.id));
  if (!movie || !owed) return undefined;
  const answers = { holder: movie.uuid, key: owed.row.id, victim: "", amount: 0, attacker: "" };
  const doomed = doomedBy(owed, movie, world);
  if (!doomed) return holdCard({ ...context, answers }, pool, option);
  const effects = [anEffect({ kind: "die", who: "target" }), ...option.effects];
  return holdCard({ ...context, answers, foes: [doomed.uuid] }, pool, { ...option, effects });
}

export function declareHold(
  context: ActionContext,
  slug: string,
  index: number,
  link: HitLink | null = null,
  overruled = false,
): Card | Refusal {
  const { actor, world } = context;
  const pool = poolsOf(actor, world).find((each) => each.slug === slug);
  const option = pool?.options[index];
  if (!pool || !option) return refuse("unknownMove", slug);
  const unfit = refusalToAct(actor, world);
  if (unfit && !overruled) return unfit;
  if (pool.held === 0 && !overruled) return refuse("noHold", pool.label);
  if (option.used && !overruled) return refuse("alreadyUsed", option.text);
  const payment = index === 0 ? paymentCard(context, pool, option, link) : undefined;
  if (payment) return payment;
  const isMeant = (reaction: Reaction): boolean =>
    "hold" in reaction && reaction.hold.pool.slug === slug && reaction.hold.option.index === index;
  const answers = option.effects.some((effect) => isReadBy(effect, "defense"))
    ? findAnswered(actor, world, isMeant, link)
    : null;
  return link && !answers ? refuse("notOnOffer") : holdCard(answering(context, answers), pool, option);
}
