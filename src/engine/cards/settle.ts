import { sortBy } from "es-toolkit";
import { changesFor, grantsFor } from "../effects/changes.ts";
import { counts, ofKind, ongoingEffectsOf } from "../effects/ongoing.ts";
import { currentAttempt, undoing, type Change, type Write } from "../ledger/entries.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { guardOptions } from "../rolls/availability.ts";
import type { Effect } from "../schema/effect.ts";
import { afterWrites, castOf, type ActorSnapshot } from "../snapshots.ts";
import {
  allParts,
  allSteps,
  attackerId,
  cancelledKey,
  readCard,
  type Hit,
  type Part,
  type Reading,
  type ReadStep,
} from "./read.ts";

// Each export gives the writes for one click. All of them are harmless to send twice.

const isHit = (part: Part): part is Hit => "reckoning" in part;

/** A history can be read by those who could not see the card. */
const reasonOf = ({ card }: Reading): Pick<Write["entry"], "reason" | "why"> =>
  card.isPrivate
    ? { reason: "", why: "private" }
    : { reason: card.title, why: card.kind === "hit" || card.kind === "death" ? card.kind : "" };

const answering = ({ take }: Part, write: Write): Write =>
  take > 0 ? { ...write, entry: { ...write.entry, take } } : write;

function deliver(
  reading: Reading,
  { step }: ReadStep,
  to: ActorSnapshot,
  id: string,
  effects: readonly Effect[],
): Write {
  const changes = effects.flatMap((effect) =>
    changesFor(effect, to, reading.world, step.source, reading.card.foes[0]),
  );
  const { uuid: from, name } = reading.actor;
  const by = to.uuid === from ? {} : { from, by: reading.card.isPrivate ? "" : name };
  return {
    uuid: to.uuid,
    id,
    entry: { ...reasonOf(reading), ...by, changes },
    grants: effects.flatMap((effect) => grantsFor(effect, step.source)),
  };
}

function land(reading: Reading, hit: Hit, victim: ActorSnapshot): Write[] {
  const { terms, total, basis, victimChanges, spends } = hit.reckoning;
  // A stale hit is replaced by its next take.
  const id = hit.stale ? hit.id.replace(/\d+$/, (take) => String(Number(take) + 1)) : hit.id;
  const { actor, world } = reading;
  const entry = {
    ...reasonOf(reading),
    from: actor.uuid,
    changes: victimChanges,
    sum: { terms, total, basis },
    ...(hit.take > 0 && { take: hit.take }),
  };
  const writes = hit.stale ? withdraw(reading, hit) : [];
  if (spends.length === 0) return [...writes, { uuid: victim.uuid, id, entry }];
  if (castOf(actor.production, world).some(({ uuid }) => uuid === victim.uuid))
    return [
      ...writes,
      { uuid: victim.uuid, id, entry: { ...entry, spends: { uuid: actor.uuid, boons: spends } } },
    ];
  const changes = spends.map((boon): Change => ({ op: "spend", boon }));
  return [
    ...writes,
    { uuid: victim.uuid, id, entry },
    ...(actor.owned
      ? [{ uuid: actor.uuid, id: attackerId({ ...hit, id }), entry: { from: victim.uuid, changes } }]
      : []),
  ];
}

export const isDue = (part: Part): boolean => part.standing === "waiting" || (isHit(part) && part.stale);

export function applyPart(reading: Reading, step: ReadStep, part: Part): Write[] {
  if (!part.target?.owned || (part.standing === "applied" && !isDue(part))) return [];
  return isHit(part)
    ? land(reading, part, part.target)
    : [answering(part, deliver(reading, step, part.target, part.id, part.effects))];
}

/** Undoes a part that has landed, or turns down one that waits. */
export function withdraw({ actor }: Reading, part: Part): Write[] {
  if (!part.target?.owned || part.standing === "undone") return [];
  const spent = isHit(part) && actor.owned && attackerId(part) in actor.ledger;
  return [
    answering(part, undoing(part.target.uuid, part.id)),
    ...(spent ? [undoing(actor.uuid, attackerId(part))] : []),
  ];
}

/** Harm and death wait for a click. The exception is a move's own price, when nothing could answer it. */
function landsUnasked({ actor, world }: Reading, part: Part): boolean {
  const [effect] = part.effects;
  if (effect?.kind !== "harm") return !part.effects.some(({ kind }) => kind === "die");
  const guarded = ofKind(ongoingEffectsOf(actor, world), "guard").some((guard) => counts(guard, actor));
  return (
    effect.from === "fixed" && effect.who === "self" && !guarded && guardOptions(actor, world).length === 0
  );
}

export function payCost(reading: Reading): Write[] {
  const { cost, card, actor } = reading;
  if (!cost || cost.standing === "applied" || !actor.owned) return [];
  const changes: Change[] = [
    ...card.cost.boons.map(({ id }) => ({ op: "spend" as const, boon: id })),
    ...card.cost.uses.map((use) => ({ op: "use" as const, ...use })),
    ...(card.cost.hold
      ? [{ op: "hold" as const, move: card.cost.hold, amount: -1, lasts: "movie" as const }]
      : []),
  ];
  return [{ uuid: actor.uuid, id: cost.id, entry: { ...reasonOf(reading), changes } }];
}

/** Marks steps as taken, and delivers what follows from them to every actor that this user owns. */
function take(reading: Reading, chosen: readonly (readonly [ReadStep, string])[]): Write[] {
  const marks = chosen.map(([{ id }, choice]) => ({ uuid: reading.actor.uuid, id, entry: { choice } }));
  const after = marks.length > 0 && readCard(reading.card, afterWrites(reading.world, marks));
  if (!after) return [];
  return allSteps(after)
    .filter(({ id }) => marks.some((mark) => mark.id === id))
    .flatMap((step) => {
      const own = deliver(after, step, after.actor, step.id, step.own);
      const parts = allParts(step).filter((part) => part.standing === "waiting" && landsUnasked(after, part));
      return [
        step.choice ? { ...own, entry: { ...own.entry, choice: step.choice } } : own,
        ...parts.flatMap((part) => applyPart(after, step, part)),
      ];
    });
}

/** Everything on the card that needs no decision. */
export function settle(reading: Reading): Write[] {
  if (!reading.actor.owned || reading.cancelled) return [];
  const victim = reading.card.answers?.victim ?? "";
  const sure = reading.steps
    .filter(({ standing }) => standing === "waiting")
    .filter(({ candidates }) => !candidates || candidates.some(({ uuid }) => uuid === victim))
    .map((step) => [step, step.candidates ? victim : ""] as const);
  return [...(reading.cost?.standing === "waiting" ? payCost(reading) : []), ...take(reading, sure)];
}

export function takeStep(
  reading: Reading,
  step: ReadStep,
  choice = "",
  overruled = false,
): Write[] | Refusal {
  if (!reading.actor.owned) return refuse("notYours", reading.actor.name);
  if (step.standing === "applied" || reading.cancelled) return [];
  if (step.barred) return refuse("notOnOffer");
  if (step.candidates && !step.candidates.some(({ uuid }) => uuid === choice)) return refuse("missing");
  if (step.own.length === 0 && step.reach.length > 0 && !step.reach.some((uuid) => reading.world.find(uuid)))
    return refuse("missing");
  const group = reading.groups.find(({ options }) => options.includes(step));
  const taken = group?.options.filter(({ standing }) => standing === "applied").length ?? 0;
  if (group && taken >= group.count && !overruled) return refuse("picksFull");
  return take(reading, [[step, step.candidates ? choice : ""]]);
}

/** All or nothing: it is refused while some of it has landed on an actor that this user cannot write. */
export function undoSteps(reading: Reading, steps: readonly ReadStep[]): Write[] | Refusal {
  if (!reading.actor.owned) return refuse("notYours", reading.actor.name);
  const taken = steps.filter(({ standing }) => standing === "applied");
  const landed = steps.flatMap(allParts).filter(({ standing }) => standing === "applied");
  const beyond = landed.find(({ target }) => !target?.owned);
  if (beyond) return refuse("appliedElsewhere", beyond.target?.name);
  return [
    ...landed.flatMap((part) => withdraw(reading, part)),
    ...taken.map(({ id }) => undoing(reading.actor.uuid, id)),
  ];
}

/** Takes back the whole card, its cost and its tick included. */
export function cancelCard(reading: Reading): Write[] | Refusal {
  const undone = undoSteps(reading, allSteps(reading));
  if (!Array.isArray(undone) || reading.cancelled) return undone;
  const { actor, card, cost } = reading;
  const mark = {
    uuid: actor.uuid,
    id: currentAttempt(actor.ledger, cancelledKey(card)).id,
    entry: { changes: [] },
  };
  return [...undone, ...(cost?.standing === "applied" ? withdraw(reading, cost) : []), mark];
}

export interface Waiting {
  readonly step: ReadStep;
  readonly part: Part | Hit;
}

export function waitingOn(reading: Reading): Waiting[] {
  return allSteps(reading).flatMap((step) =>
    allParts(step)
      .filter((part) => part.target && isDue(part))
      .map((part) => ({ step, part })),
  );
}

/** Whether a blind roll or a dropped connection has left the card's sure effects unapplied. */
export const isUnsettled = (reading: Reading): boolean =>
  !reading.cancelled &&
  (reading.cost?.standing === "waiting" ||
    reading.steps.some(({ standing, candidates }) => standing === "waiting" && !candidates));

/** One part after another, each seeing the last: a one-use guard then stops one hit, and not every hit. */
export function applyAll(reading: Reading, wanted: (part: Part) => boolean = () => true): Write[] {
  const writes = settle(reading);
  const readNow = (): Reading =>
    (writes.length > 0 && readCard(reading.card, afterWrites(reading.world, writes))) || reading;
  // A guard that the card hands out must be in place before its hits land.
  const due = sortBy(waitingOn(readNow()), [({ part }) => Number(isHit(part))]);
  // A hit whose line was not drawn yet has a sum and a victim that nobody has seen.
  const drawn = waitingOn(reading).map(({ part }) => part.ref);
  const isShown = (part: Part): boolean => !isHit(part) || drawn.includes(part.ref);
  for (const { ref } of due.map(({ part }) => part).filter((part) => isShown(part) && wanted(part))) {
    const now = readNow();
    const next = waitingOn(now).find(({ part }) => part.ref === ref);
    if (next) writes.push(...applyPart(now, next.step, next.part));
  }
  return writes;
}

/** Brings a struck card back at its cost. Each of its effects can then be applied again. */
export function restoreCard(reading: Reading): Write[] {
  const { actor, card, cancelled } = reading;
  if (!cancelled || !actor.owned) return [];
  return [undoing(actor.uuid, currentAttempt(actor.ledger, cancelledKey(card)).id), ...payCost(reading)];
}

/** Points that still wait on a card are paid at the wrap, unless taking them would also be a death. */
export const isOwedAtWrap = ({ effects }: Part): boolean =>
  effects.some(({ kind }) => kind === "count") && !effects.some(({ kind }) => kind === "die");
