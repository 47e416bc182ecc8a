import { groupBy, isEqual } from "es-toolkit";
import { optionKey, type Pool } from "../effects/holds.ts";
import { statusesOf } from "../effects/ongoing.ts";
import { weaponFor } from "../hits/weapons.ts";
import type { Source } from "../ledger/entries.ts";
import { tierOf, totalRolled, type RollOption, type RollPlan } from "../rolls/plan.ts";
import type { Tier } from "../schema/constants.ts";
import { anEffect, CHOSEN, isReadBy, whoOf, type Effect } from "../schema/effect.ts";
import type { Move, Outcome } from "../schema/move.ts";
import { castOf, productionOf, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { aCard, type Card, type CardInput, type PickList, type Step } from "./card.ts";
import { chooseSentences } from "./sentences.ts";

/** Who is acting, and against what. */
export interface ActionContext {
  readonly key: string;
  readonly actor: ActorSnapshot;
  readonly world: WorldSnapshot;
  readonly foes: readonly string[];
  readonly answers?: Card["answers"];
}

export interface RollResult extends RollOption {
  readonly plan: RollPlan;
  readonly dice: readonly number[];
  readonly rerolled?: boolean;
}

export function baseCard(
  { key, actor, world, foes, answers }: ActionContext,
  rest: Partial<CardInput>,
): Card {
  // Between the wrap and the next movie there is nothing for a card to change.
  const isOnlyDice = rest.kind !== "text" && productionOf(actor, world)?.isFinished;
  return aCard({
    key,
    game: actor.game.id,
    actor: actor.uuid,
    actorName: screenName(actor),
    movieIndex: actor.state.movieIndex,
    production: actor.production,
    cast: castOf(actor.production, world).map(({ uuid }) => uuid),
    foes: [...foes],
    answers,
    ...rest,
    ...(isOnlyDice && {
      kind: "dice",
      steps: [],
      lists: [],
      cost: {},
      asksWhom: "",
      asksWhat: "",
      answers: null,
    }),
  });
}

const shieldsCastmate = (effect: Effect): boolean =>
  isReadBy(effect, "defense") && effect.all && CHOSEN.includes(effect.who);

const takesIncoming = (effect: Effect): boolean =>
  effect.kind === "harm" && effect.from === "incoming" && effect.who === "self";

/** One step an effect, so that each has its own Undo; but effects on one chosen castmate share the choice. */
function stepsOf(effects: readonly Effect[], { name, slug }: Source, text = ""): Step[] {
  // To stop all of a castmate's harm and take it oneself is to become the hit's victim, so no amount is stored.
  const stepsIn = effects.some(shieldsCastmate) && effects.some(takesIncoming);
  const grouped = groupBy(stepsIn ? effects.filter((effect) => !takesIncoming(effect)) : effects, (effect) =>
    CHOSEN.includes(whoOf(effect)) ? whoOf(effect) : `alone ${effects.indexOf(effect)}`,
  );
  return Object.values(grouped).map((together, index) => ({
    text: index === 0 ? text : "",
    source: { name, slug },
    effects: together,
    ...(stepsIn && together.some(shieldsCastmate) && { takesHit: true as const }),
  }));
}

type Rider = Step & { readonly how: Move["riders"][number]["how"] };

function ridersOn(context: ActionContext, move: Move, tier: Tier | null): Rider[] {
  const { actor } = context;
  return actor.moves
    .filter(({ slug }) => !actor.state.exhausted.includes(slug))
    .flatMap(({ name, slug, riders }) =>
      riders
        .filter(({ moves, tiers }) => moves.includes(move.slug) && tier && tiers.includes(tier))
        .map(({ how, text, effects, titleCard, sentences }) => ({
          how,
          text,
          effects,
          source: { name, slug },
          ...(titleCard && { titleCard }),
          ...chooseSentences(sentences, context),
        })),
    );
}

function listsOf(context: ActionContext, move: Move, picks: Outcome["picks"], tier: Tier | null): PickList[] {
  const { actor, world } = context;
  const riders = ridersOn(context, move, tier);
  const statuses = statusesOf(actor, world);
  const isMoot = (effects: Effect[]): boolean =>
    effects.some(
      (effect) => effect.kind === "status" && whoOf(effect) === "self" && statuses.has(effect.status),
    ) ||
    riders.some(
      (rider) => rider.how === "automatic" && effects.length > 0 && isEqual(rider.effects, effects),
    );
  const own = picks.map(({ list: id, count, mode }, index): PickList => {
    const list = move.lists.find((each) => each.id === id);
    const options = (list?.options ?? [])
      .filter(({ disputed }) => !disputed || tier !== "weak" || world.rules.disputedPicksOnWeakHit)
      .filter(({ effects }) => !isMoot(effects))
      .map(({ text, effects, sentences }) => ({
        text,
        effects,
        source: { name: move.name, slug: move.slug },
        ...chooseSentences(sentences, context),
      }));
    const extra = index === 0 ? riders.filter(({ how }) => how === "option") : [];
    return { label: list?.label ?? "", count, mode, options: [...options, ...extra] };
  });
  const free = riders.filter(({ how }) => how === "free" || (how === "option" && own.length === 0));
  if (free.length === 0) return own;
  return [...own, { label: "", count: free.length, mode: "optional", options: free }];
}

/** A 10+ in the primary or the highlighted stat is a tick. It follows the stat rolled, not the move. */
function earnsTick({ actor, world }: ActionContext, { stat, plan }: RollResult, tier: Tier): boolean {
  const highlighted = stat === actor.primaryStat || stat === actor.highlight;
  return tier === "strong" && highlighted && (!plan.forced || world.rules.automaticResultsTick);
}

function rollOf({ stat, plan, dice, rerolled = false }: RollResult): NonNullable<Card["roll"]> {
  const tier = plan.forced?.tier ?? tierOf(totalRolled(dice, plan.terms));
  return { stat, dice: [...dice], terms: [...plan.terms], tier, forcedBy: plan.forced?.by ?? "", rerolled };
}

/** The card for a move, rolled or simply used. */
export function moveCard(context: ActionContext, move: Move, result?: RollResult): Card {
  const roll = result ? rollOf(result) : null;
  const tier = roll?.tier ?? null;
  const outcomes = tier ? [move[tier], move.always] : [move.always];
  const lists = listsOf(
    context,
    move,
    outcomes.flatMap(({ picks }) => picks),
    tier,
  );
  const fallsShort = lists.some(({ mode, count, options }) => mode === "required" && options.length < count);
  const effects = [
    ...outcomes.flatMap((outcome) => outcome.effects),
    ...(result && tier && earnsTick(context, result, tier)
      ? [anEffect({ kind: "count", counter: "ticks" })]
      : []),
    ...(fallsShort ? [anEffect({ kind: "status", status: "incapacitated" })] : []),
  ];
  const automatic = ridersOn(context, move, tier).filter(({ how }) => how === "automatic");
  const duration = move.oncePer === "none" || outcomes.some(({ refund }) => refund) ? null : move.oncePer;
  const attack = result?.attack ?? "none";
  return baseCard(context, {
    title: move.name,
    slug: move.slug,
    asksWhom: move.asksWhom,
    asksWhat: move.asksWhat,
    ...chooseSentences(
      outcomes.flatMap(({ sentences }) => sentences),
      context,
    ),
    texts: [tier ? "" : move.text, ...outcomes.map(({ text }) => text)].filter(Boolean),
    attack,
    weapon: weaponFor(context.actor, attack)?.id,
    roll,
    cost: {
      effects: (result?.plan.spent ?? []).map(({ id, source }) => ({ id, source })),
      uses: duration ? [{ key: move.slug, duration }] : [],
    },
    steps: [...stepsOf(effects, move), ...automatic],
    lists: lists.filter(({ options }) => options.length > 0),
  });
}

export function holdCard(context: ActionContext, pool: Pool, option: Pool["options"][number]): Card {
  const uses = option.oncePerMovie
    ? [{ key: optionKey(pool.slug, option.index), duration: "movie" as const }]
    : [];
  return baseCard(context, {
    kind: "hold",
    title: pool.label,
    slug: pool.slug,
    texts: [option.text],
    ...chooseSentences(option.sentences, context),
    // If the Director allows a spend from an empty pool it costs nothing, so the next hold is not used up by it.
    cost: { hold: pool.held > 0 ? pool.slug : "", holdLasts: pool.lasts, uses },
    steps: stepsOf(option.effects, pool),
  });
}

/** A hit without a roll: by one of the character's weapons, or else on the character. */
export function hitCard(context: ActionContext, weapon?: ActorSnapshot["gear"][number]): Card {
  const track = context.actor.game.harmTrack;
  const effect = anEffect(
    weapon ? { kind: "harm", track, from: "weapon", who: "target" } : { kind: "harm", track, from: "foe" },
  );
  const title = weapon?.name ?? "";
  return baseCard(context, {
    kind: "hit",
    title,
    weapon: weapon?.id,
    steps: stepsOf([effect], { name: title, slug: "" }),
  });
}
