import { baseCard, hitCard, type ActionContext } from "../../engine/cards/compose.ts";
import {
  declareHold,
  declareMove,
  directorsCard,
  textCard,
  type RollRequest,
} from "../../engine/cards/declare.ts";
import { canHurtFoe, hurtsFoe } from "../../engine/cards/whom.ts";
import { findNamed } from "../../engine/identity.ts";
import { UNDECIDED, type HitLink } from "../../engine/ledger/hit.ts";
import { pendingCorrections } from "../../engine/offers/corrections.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/refusal.ts";
import { refusalToAct } from "../../engine/rolls/availability.ts";
import type { Move } from "../../engine/schema/move.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { moveOf, productionOf, type WorldSnapshot } from "../../engine/snapshots.ts";
import { enqueue, tryTransact } from "../commit.ts";
import { findActor, refusalToChange } from "../world.ts";
import { post, PUBLIC, throwDice, toDirectors, type Posted } from "./post.ts";

const targetsOf = (actor: Actor.Implementation): string[] =>
  [...game.user.targets].flatMap((token) => token.actor?.uuid ?? []).filter((uuid) => uuid !== actor.uuid);

/** Targeted tokens; or else the NPC that a character is facing, or a foe who is on set. */
export function foesOf(actor: Actor.Implementation): string[] {
  const targeted = targetsOf(actor);
  if (targeted.length > 0) return targeted;
  const usual = findActor(actor.model.usualFoe);
  return usual ? [usual.uuid] : [];
}

/** Leaves the foe open, if this is an attack and this user has not said which of several they mean. */
function askingWhom<T extends { readonly foes: readonly string[] }>(
  actor: Actor.Implementation,
  made: T,
  isAttack: boolean,
): T {
  const isInDoubt = isAttack && actor.model.isFoeInDoubt && targetsOf(actor).length === 0;
  return isInDoubt ? { ...made, foes: [UNDECIDED] } : made;
}

export function acting(
  actor: Actor.Implementation,
  act: (context: ActionContext, overruled: boolean) => Promise<Posted | Refusal> | Refusal,
): Promise<Posted> {
  return enqueue(async (world: WorldSnapshot, overruled) => {
    const foes = foesOf(actor);
    if (foes.length > LIMITS.list) return refuse("tooManyTargets", String(LIMITS.list));
    return (
      refusalToChange(actor) ??
      act({ key: foundry.utils.randomID(), actor: actor.snapshot, world, foes }, overruled)
    );
  });
}

async function make(
  context: ActionContext,
  move: Move,
  options: RollRequest,
  overruled: boolean,
): Promise<Posted | Refusal> {
  const declared = declareMove(context, move, options, overruled);
  if (isRefusal(declared)) return declared;
  const { bonus, cardFor, costTells } = declared;
  if (bonus === null) return post(cardFor([]), {});
  const { roll, dice } = await throwDice(`2d6 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`);
  return post(cardFor(dice), { roll, costTells });
}

/** Rolls a move, or uses one that has no dice. Every way of making a move comes through here. A macro's asks nothing. */
export function rollMove(
  actor: Actor.Implementation,
  slug: string,
  options: RollRequest = {},
  by: "click" | "macro" = "macro",
): Promise<Posted> {
  return acting(actor, (context, overruled) => {
    const move = findNamed(context.actor.moves, slug);
    if (!move) return refuse("unknownMove", slug);
    return make(askingWhom(actor, context, by === "click" && canHurtFoe(move)), move, options, overruled);
  });
}

/** Shows a move to the table, and spends nothing. */
export function showMove(actor: Actor.Implementation, slug: string): Promise<Posted> {
  return acting(actor, (context) => {
    const move = moveOf(context.actor, slug);
    return move ? post(textCard(context, move)) : refuse("unknownMove", slug);
  });
}

/** `miss` is the key of the card that the move answers, if it was made from one. */
export async function makeDirectorMove(
  star: Actor.Implementation,
  move: Move,
  miss: string,
  words: string,
): Promise<Posted> {
  const endsScene = move.always.effects.some(({ kind }) => kind === "cut");
  if (endsScene && !(await tryTransact((world) => pendingCorrections(world, star.snapshot.production))))
    return null;
  const answers =
    miss && move.offeredOn === "miss" ? { holder: star.uuid, key: miss, victim: star.uuid } : null;
  return acting(star, (context, overruled) => {
    const declared = declareMove(askingWhom(star, context, canHurtFoe(move)), move, { answers }, overruled);
    return isRefusal(declared) ? declared : post(directorsCard(declared.cardFor([]), words), PUBLIC);
  });
}

/** Posts a line in an actor's name, such as the Director's own words in the Movie's. */
export const postLine = (actor: Actor.Implementation, title: string, words: string): Promise<Posted> =>
  acting(actor, (context) =>
    post(baseCard({ ...context, foes: [] }, { kind: "text", title, texts: words ? [words] : [] }), PUBLIC),
  );

export function spendHold(
  actor: Actor.Implementation,
  slug: string,
  index: number,
  link: HitLink | null = null,
): Promise<Posted> {
  return acting(actor, (context, overruled) => {
    const card = declareHold(context, slug, index, link, overruled);
    return isRefusal(card) ? card : post(askingWhom(actor, card, !link && hurtsFoe(card.steps)));
  });
}

/** With a weapon, the actor attacks. Without one, the actor is hit. */
export function postHit(actor: Actor.Implementation, weaponId?: string): Promise<Posted> {
  return acting(actor, (context, overruled) => {
    if (productionOf(context.actor, context.world)?.isFinished) return refuse("finished");
    const weapon = context.actor.gear.find(({ id }) => id === weaponId);
    const unfit = weapon && refusalToAct(context.actor, context.world);
    if (unfit && !overruled) return unfit;
    const isDirectors = !weapon && context.actor.side === "player" && context.actor.isAnothersToPlay;
    return post(
      { ...hitCard(askingWhom(actor, context, Boolean(weapon)), weapon), isDirectors },
      actor.model.isOffstage ? toDirectors() : PUBLIC,
    );
  });
}
