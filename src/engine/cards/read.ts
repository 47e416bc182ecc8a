import { uniq } from "es-toolkit";
import type { OngoingEffectOf } from "../effects/ongoing.ts";
import { reckon, type Blow, type Reckoning } from "../hits/hit.ts";
import { currentAttempt, firstAttempt, isLive, type Aim, type Sum } from "../ledger/entries.ts";
import type { Stat, Who } from "../schema/constants.ts";
import type { Effect } from "../schema/effect.ts";
import { withoutEntries, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { stableId } from "../stable-id.ts";
import type { Card, Group, Step } from "./card.ts";
import { CHOSEN, whoOf } from "./compose.ts";

type Standing = "waiting" | "applied" | "undone";

/** What one step does to one actor. */
export interface Part {
  /** Unique on the card. */
  readonly ref: string;
  /** The id of its entry in the target's ledger. */
  readonly id: string;
  readonly target: ActorSnapshot | undefined;
  readonly effects: readonly Effect[];
  readonly standing: Standing;
  /** The take of its step that it answers. */
  readonly take: number;
}

/** One victim's line of a harm effect. With no target it is a mook who has no sheet, or someone who is gone. */
export interface Hit extends Part {
  readonly uuid: string;
  readonly reckoning: Reckoning;
  /** The sum as it was applied, until the line is changed. */
  readonly applied: Sum | undefined;
  /** Applied, but its line or the card's picks have changed since. */
  readonly stale: boolean;
}

export interface Strike {
  /** The id of the entry that holds the aim, in the ledger of the card's actor. */
  readonly aimId: string;
  readonly blow: Blow;
  readonly hits: readonly Hit[];
}

export interface ReadStep {
  readonly key: string;
  /** The id of its entry in the ledger of the card's actor. That entry is what makes it taken. */
  readonly id: string;
  readonly step: Step;
  readonly standing: Standing;
  /** Whom the player may choose, if the step needs a castmate. */
  readonly candidates: readonly ActorSnapshot[] | null;
  readonly choice: string;
  /** A pick that another pick has ruled out. */
  readonly barred: boolean;
  readonly own: readonly Effect[];
  /** Whom else taking it would touch at once. */
  readonly reach: readonly string[];
  readonly parts: readonly Part[];
  readonly strikes: readonly Strike[];
}

type Taken = Pick<ReadStep, "key" | "step" | "choice">;

/** A card with what the ledgers say of it. */
export interface Reading {
  readonly card: Card;
  readonly actor: ActorSnapshot;
  readonly world: WorldSnapshot;
  readonly cost: Part | null;
  readonly steps: readonly ReadStep[];
  readonly groups: readonly (Omit<Group, "options"> & { readonly options: readonly ReadStep[] })[];
  readonly cancelled: boolean;
}

export const NO_SHEET = "no-sheet";

export const cancelledKey = (card: Card): string => `${card.key}-struck`;

export const attackerId = (hit: Hit): string => `${hit.id}-by${stableId(hit.uuid)}`;

export const allSteps = ({ steps, groups }: Pick<Reading, "steps" | "groups">): ReadStep[] => [
  ...steps,
  ...groups.flatMap(({ options }) => options),
];

export const allParts = ({ parts, strikes }: ReadStep): Part[] => [
  ...parts,
  ...strikes.flatMap(({ hits }) => hits),
];

/** What was undone under an earlier take of its step waits again under this one. */
function partOf(target: ActorSnapshot | undefined, key: string, effects: readonly Effect[], take = 0): Part {
  const ledger = target?.ledger ?? {};
  const { id, live, undone, take: tries } = currentAttempt(ledger, key);
  const isUndone = undone && (ledger[`${key}_${tries - 1}`]?.take ?? 0) >= take;
  return {
    ref: key,
    id,
    target,
    effects,
    take,
    standing: live ? "applied" : isUndone ? "undone" : "waiting",
  };
}

/** Whom it has landed on. An Apply may have crossed an Undo or a change of target, and must stay in sight. */
const holdersOf = (key: string, card: Card, world: WorldSnapshot, others: readonly string[] = []): string[] =>
  [card.movie, ...card.cast, ...card.foes, ...others].filter(
    (uuid) => currentAttempt(world.find(uuid)?.ledger ?? {}, key).live,
  );

function recipientsOf(effect: Effect, card: Card, choice: string): readonly string[] {
  if (effect.kind === "count" && effect.counter === "camaraderie") return [card.movie];
  const others = card.cast.filter((uuid) => uuid !== card.actor);
  switch (whoOf(effect)) {
    case "self":
      return [card.actor];
    case "target":
      return card.foes;
    case "everyone":
      // A scene ends for the foes in it too.
      return [card.actor, ...others, ...(effect.kind === "cut" ? card.foes : [])];
    case "others":
      return others;
    default:
      return choice ? [choice] : [];
  }
}

const chooserOf = (step: Step): Who | undefined =>
  step.effects.map(whoOf).find((who) => CHOSEN.includes(who));

/** The dead are out of the action, and a second friend is never the first. */
function candidatesFor(
  step: Step,
  card: Card,
  world: WorldSnapshot,
  taken: readonly Taken[],
): ActorSnapshot[] | null {
  const who = chooserOf(step);
  if (!who) return null;
  const rival = who === "friend" ? "second-friend" : who === "second-friend" ? "friend" : null;
  const chosen = taken.filter((other) => chooserOf(other.step) === rival).map(({ choice }) => choice);
  const others = card.cast
    .filter((uuid) => uuid !== card.actor && !chosen.includes(uuid))
    .filter((uuid) => !world.find(uuid)?.state.dead);
  return (who === "anyone" ? [card.actor, ...others] : others).flatMap((uuid) => world.find(uuid) ?? []);
}

const soleStat = ({ effects: [effect, ...rest] }: Step): Stat | null =>
  effect?.kind === "stat" && rest.length === 0 ? effect.stat : null;

/** Two picks that do nothing but move a stat must move different ones. */
const clashes = (key: string, step: Step, taken: readonly Taken[]): boolean =>
  soleStat(step) !== null &&
  taken.some((other) => other.key !== key && soleStat(other.step) === soleStat(step));

function readStrike(
  blow: Blow,
  aimId: string,
  meant: readonly string[],
  { key: stepId, take }: { key: string; take: number },
  world: WorldSnapshot,
): Strike {
  const victims = uniq([...meant, ...holdersOf(stepId, blow.card, world, blow.aim.targets)]);
  // Worked out as if it had landed on nobody yet: it can be applied afresh, and one bonus serves every victim.
  const before = withoutEntries(world, `${stepId}_`);
  const fresh = { ...blow, actor: before.find(blow.actor.uuid) ?? blow.actor };
  const hits = victims.map((uuid): Hit => {
    const victim = world.find(uuid);
    const part = { ...partOf(victim, stepId, [blow.effect], take), ref: `${stepId} ${uuid}` };
    const entry = victim?.ledger[part.id];
    const reckoning = reckon(fresh, before.find(uuid), before);
    const stale = isLive(entry) && meant.includes(uuid) && entry.sum?.basis !== reckoning.basis;
    return { ...part, uuid, reckoning, stale, applied: stale ? undefined : entry?.sum };
  });
  return { aimId, blow, hits };
}

function readStep(
  card: Card,
  actor: ActorSnapshot,
  world: WorldSnapshot,
  key: string,
  step: Step,
  extras: Blow["extras"],
  taken: readonly Taken[],
): ReadStep {
  const { id, standing } = partOf(actor, key, step.effects);
  // What is left of an undone step belongs to the take that was undone, not to the next.
  const take = currentAttempt(actor.ledger, key).take - Number(standing === "undone");
  const choice = actor.ledger[id]?.choice ?? "";
  const deliveries = step.effects
    .filter(({ kind }) => kind !== "harm")
    .flatMap((effect) => recipientsOf(effect, card, choice).map((uuid) => ({ uuid, effect })));
  const own = deliveries.filter(({ uuid }) => uuid === card.actor).map(({ effect }) => effect);
  const candidates = candidatesFor(step, card, world, taken);
  // A castmate whom the card answers for is chosen with no click.
  const answered = candidates?.find(({ uuid }) => uuid === card.answers?.victim)?.uuid ?? [];
  const reach = uniq(deliveries.map(({ uuid }) => uuid).concat(answered)).filter(
    (uuid) => uuid !== card.actor,
  );
  const base = { key, id, step, standing, choice, own, reach, candidates, barred: false };
  if (standing === "waiting") return { ...base, parts: [], strikes: [] };

  const isTaken = standing === "applied";
  const sent = `${firstAttempt(id)}-to`;
  const meant = isTaken ? deliveries.map(({ uuid }) => uuid) : [];
  const parts = uniq([...meant, ...holdersOf(sent, card, world)])
    .filter((uuid) => uuid !== card.actor)
    .map((uuid): Part => {
      const effects = step.effects.filter(
        (effect) => effect.kind !== "harm" && recipientsOf(effect, card, uuid).includes(uuid),
      );
      return { ...partOf(world.find(uuid), sent, effects, take), ref: `${firstAttempt(id)} ${uuid}` };
    });
  const strikes = step.effects.flatMap((effect, index) => {
    if (effect.kind !== "harm") return [];
    const aimId = `${key}-aim${index}`;
    const aim: Aim = actor.ledger[aimId]?.aim ?? {};
    const named = (effect.who === "target" && aim.targets) || recipientsOf(effect, card, choice);
    const victims = !isTaken ? [] : named.length > 0 ? named : [NO_SHEET];
    const receipt = { key: `${firstAttempt(id)}-hit${index}`, take };
    const strike = readStrike({ card, effect, aim, actor, extras }, aimId, victims, receipt, world);
    return strike.hits.length > 0 ? [strike] : [];
  });
  return { ...base, parts, strikes };
}

/** Nothing, if the card's actor is gone. */
export function readCard(card: Card, world: WorldSnapshot): Reading | undefined {
  const actor = world.find(card.actor);
  if (!actor) return undefined;
  const sure = card.steps.map((step, index) => ({ key: `${card.key}-s${index}`, step }));
  const picks = card.groups.map(({ options }, group) =>
    options.map((step, index) => ({ key: `${card.key}-p${group}x${index}`, step })),
  );
  const taken = [...sure, ...picks.flat()].flatMap(({ key, step }): Taken[] => {
    const { id, live } = currentAttempt(actor.ledger, key);
    return live ? [{ key, step, choice: actor.ledger[id]?.choice ?? "" }] : [];
  });
  const extras = taken.flatMap(({ key, step }) =>
    step.effects.flatMap((effect, index): OngoingEffectOf<"damage" | "quality">[] =>
      "thisHit" in effect && effect.thisHit
        ? [{ id: `${key}~${index}`, source: step.text || step.source.name, effect, against: "" }]
        : [],
    ),
  );
  const read = ({ key, step }: { key: string; step: Step }): ReadStep =>
    readStep(card, actor, world, key, step, extras, taken);
  const picked = taken.filter(({ key }) => !sure.some((each) => each.key === key));
  const readPick = (pick: { key: string; step: Step }): ReadStep => ({
    ...read(pick),
    barred: clashes(pick.key, pick.step, picked),
  });
  const { boons, uses, hold } = card.cost;
  return {
    card,
    actor,
    world,
    cost: boons.length + uses.length > 0 || hold ? partOf(actor, `${card.key}-cost`, []) : null,
    steps: sure.map(read),
    groups: card.groups.map((group, index) => ({ ...group, options: (picks[index] ?? []).map(readPick) })),
    cancelled: currentAttempt(actor.ledger, cancelledKey(card)).live,
  };
}

/** A card from a movie that has been wrapped can be read, and nothing more. */
export const isArchived = (card: Card, actor: ActorSnapshot): boolean =>
  card.movieIndex !== actor.state.movieIndex;
