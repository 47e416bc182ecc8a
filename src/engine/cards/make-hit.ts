// Reads the sheets once, to make a hit's record. Nothing reads them for that hit again.

import { omit, uniq } from "es-toolkit";
import { changesForAll } from "../effects/changes.ts";
import { counts } from "../effects/conditions.ts";
import { hasLeadRules, ongoingEffectsOf, readBy, statusesOf } from "../effects/ongoing.ts";
import { damageOf, isSpraying } from "../hits/damage.ts";
import { attackTags, emptySwitch } from "../hits/weapons.ts";
import type { OngoingEffectOf, Change, OngoingEffect } from "../ledger/change.ts";
import { rowsOf } from "../ledger/entries.ts";
import {
  isCounterblow,
  NO_SHEET,
  victimKey,
  victimsOf,
  type Defender,
  type Guard,
  type Hit,
  type HitBonus,
  type Term,
  type Victim,
} from "../ledger/hit.ts";
import { replay } from "../ledger/replay.ts";
import { guardsUsedBy } from "../offers/apply.ts";
import { isHit } from "../offers/delivery.ts";
import { dueTo, isWithheld, waitingHitsOn } from "../offers/waiting.ts";
import type { KindsReadBy } from "../schema/effect.ts";
import type { Attack } from "../schema/move.ts";
import { castmatesOf, isVillain, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import type { Card } from "./card.ts";

/** The part of a hit that follows from its weapon. */
export function weaponSide(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  attack: Attack,
  id: string,
): Pick<Hit, "weapon" | "wasEmpty" | "base" | "tags" | "qualities"> {
  const weapon = actor.gear.find((gear) => gear.id === id);
  const bare: Term =
    actor.attack === null
      ? { label: "", why: attack === "ranged" ? "improvised" : "unarmed", amount: world.rules.unarmedHarm }
      : { label: "", why: "rating", amount: actor.attack };
  return {
    weapon: weapon?.id ?? "",
    wasEmpty: actor.state.switchedOn.includes(emptySwitch(id)),
    base: weapon ? { label: weapon.name, why: "weapon", amount: weapon.harm } : bare,
    tags: attackTags(attack, weapon),
    qualities: weapon?.qualities ?? [],
  };
}

/** The part of a foe's hit that follows from who the foe is. */
export function foeSide(
  actor: ActorSnapshot,
  world: WorldSnapshot,
  uuid = "",
): Pick<Hit, "attacker" | "base"> {
  return {
    attacker: uuid,
    base: { label: "", why: "foe", amount: world.find(uuid)?.attack ?? actor.game.namelessFoeHarm },
  };
}

/** A house rule can keep a guard that turns harm into a forward to one point of harm. */
export function asGuard(
  ongoing: OngoingEffectOf<KindsReadBy<"defense">>,
  world: WorldSnapshot,
  isOn: boolean,
): Guard {
  const { id, source, against, effect } = ongoing;
  const isLimited = effect.all && effect.asForward && !world.rules.smoothPointPerHit;
  return {
    id,
    source,
    against,
    isOn,
    forwarded: 0,
    effect: isLimited ? { ...effect, all: false, amount: 1 } : effect,
  };
}

/** What friends have offered a victim who has not pressed Apply yet. Each effect has the id that it will be gained under. */
const offeredTo = (victim: ActorSnapshot, world: WorldSnapshot): OngoingEffect[] =>
  dueTo(victim.uuid, world)
    .flatMap((delivery) =>
      isHit(delivery) || isWithheld(delivery)
        ? []
        : changesForAll(delivery.key, delivery.offer, victim, world),
    )
    .flatMap((change) => (change.op === "gain" ? [{ id: "", ...omit(change, ["op"]) }] : []))
    .filter(({ id }) => !victim.state.spent.includes(id));

/** The one-use effects of a victim on which a hit that waits already counts. */
const claimedFrom = (victim: ActorSnapshot, world: WorldSnapshot): string[] =>
  waitingHitsOn(victim, world).flatMap(guardsUsedBy);

/** A one-use guard that was gained or offered ahead of time goes to the first hit that needs it, and to no other. */
export function guardsOf(victim: ActorSnapshot, attacker: string, world: WorldSnapshot): Guard[] {
  const offered = victim.side === "player" ? offeredTo(victim, world) : [];
  const held = readBy([...ongoingEffectsOf(victim, world), ...offered], "defense");
  const claimed = held.some(({ effect }) => effect.once) ? claimedFrom(victim, world) : [];
  return held
    .filter(
      ({ id, protects, against }) => !protects && !claimed.includes(id) && (!against || against === attacker),
    )
    .map((guard) => asGuard(guard, world, counts(guard, victim, [attacker])));
}

/** Someone with their defenses as they stand now. */
export const asTarget = (
  victim: ActorSnapshot,
  order: number,
  attacker: string,
  world: WorldSnapshot,
): Victim => ({
  uuid: victim.uuid,
  order,
  isDropped: false,
  movieIndex: victim.state.movieIndex,
  isVillain: isVillain(victim),
  isSafe: statusesOf(victim, world).has("safe"),
  armor: Math.max(victim.armor, ...victim.gear.map(({ armor }) => armor)),
  ...(victim.storedIn && { headcount: victim.storedIn.count }),
  guards: guardsOf(victim, attacker, world),
});

/** The first castmate who has stepped in for the victim's next hit, and has not taken one yet. */
const defenderOf = (victim: ActorSnapshot, attacker: string, world: WorldSnapshot): Defender | undefined =>
  castmatesOf(victim, world).flatMap((friend) =>
    friend.state.effects
      .filter(({ id, protects }) => protects === victim.uuid && !claimedFrom(friend, world).includes(id))
      .map(({ id }) => ({ ...asTarget(friend, 0, attacker, world), promise: id })),
  )[0];

export function aimAt(
  uuid: string,
  order: number,
  { effect, attacker }: Pick<Hit, "effect" | "attacker">,
  world: WorldSnapshot,
): Victim {
  const victim = world.find(uuid);
  if (!victim) return { ...NO_SHEET, uuid, order };
  const target = asTarget(victim, order, attacker, world);
  if (effect.track === "stress") return { ...target, guards: [] };
  const defender = defenderOf(victim, attacker, world);
  return { ...target, ...(defender && { defender }) };
}

/** What a hit costs its attacker. One bonus serves all its victims. */
export function attackerChanges(hit: Hit, { game: { hitQualities } }: ActorSnapshot): Change[] {
  const aimedAt = victimsOf(hit);
  const surroundings = { picks: [], reactions: [], hitQualities };
  const spent = (aimedAt.length > 0 ? aimedAt : [NO_SHEET])
    .flatMap((victim) => damageOf(hit, victim, surroundings).usedBonuses)
    .filter(({ effect }) => effect.once);
  return [
    ...uniq(spent.map(({ id }) => id)).map((id): Change => ({ op: "spend", id })),
    ...(isSpraying(hit) ? [{ op: "toggle" as const, id: emptySwitch(hit.weapon), on: true }] : []),
  ];
}

/**
 * The same for a hit that was made earlier. It lists every bonus that its attacker had then, and a one-use bonus that
 * it did not spend may since have been spent on another hit, or undone. That one is taken off the list.
 */
export function costOf(
  hit: Hit,
  attacker: ActorSnapshot,
  world: WorldSnapshot,
): Pick<Hit, "bonuses" | "changes"> {
  // With nothing lapsed, since a Cut! never changes a hit.
  const held = ongoingEffectsOf(
    { ...attacker, state: replay(attacker.baseline, rowsOf(attacker.ledger)) },
    world,
  );
  const own = [...held, ...hit.changes.filter((change) => change.op === "spend")].map(({ id }) => id);
  const bonuses = hit.bonuses.filter(({ id, effect }) => !effect.once || own.includes(id));
  return { bonuses, changes: attackerChanges({ ...hit, bonuses }, attacker) };
}

function attackerSide(
  effect: Hit["effect"],
  card: Card,
  actor: ActorSnapshot,
  world: WorldSnapshot,
): Partial<Hit> {
  const isOwn = effect.from === "weapon" || isCounterblow(effect);
  // A counterblow takes no one-use bonus, and so leaves "your next attack" for the next attack.
  const bonuses = readBy(isOwn && effect.track !== "stress" ? ongoingEffectsOf(actor, world) : [], "attack")
    .filter((ongoing) => effect.from === "weapon" || !ongoing.effect.once)
    .map((ongoing): HitBonus => ({
      ...omit(ongoing, ["card", "protects"]),
      isOn: counts(ongoing, actor, [ongoing.against]),
    }));
  const own = isOwn && { attacker: actor.uuid, isByLead: hasLeadRules(actor, world), bonuses };
  switch (effect.from) {
    case "weapon":
      return { ...own, ...weaponSide(actor, world, card.attack, card.weapon) };
    case "foe":
      // A foe who is fought hand to hand hits back in the same way. Any other is taken to shoot.
      return { ...foeSide(actor, world, card.foes[0]), tags: [card.attack === "melee" ? "melee" : "ranged"] };
    case "incoming": {
      // Before the blow has been posted, the best guess at it is the foe's own figure.
      const amount = card.answers?.amount ?? foeSide(actor, world, card.foes[0]).base.amount;
      return { base: { label: "", why: "base", amount } };
    }
    case "fixed":
      return { ...own };
  }
}

export function makeHit(
  effect: Hit["effect"],
  victims: readonly string[],
  card: Card,
  actor: ActorSnapshot,
  world: WorldSnapshot,
): Hit {
  const unaimed: Hit = {
    effect,
    attacker: card.foes[0] ?? "",
    isByLead: false,
    attack: card.attack,
    weapon: "",
    wasEmpty: false,
    base: { label: "", why: "base", amount: effect.amount },
    tags: [],
    qualities: [],
    bonuses: [],
    victims: {},
    editedBase: null,
    switches: {},
    changes: [],
    ...attackerSide(effect, card, actor, world),
  };
  const aimed = victims.map((uuid, order) => [victimKey(uuid), aimAt(uuid, order, unaimed, world)]);
  const hit = { ...unaimed, victims: Object.fromEntries(aimed) };
  return { ...hit, changes: attackerChanges(hit, actor) };
}
