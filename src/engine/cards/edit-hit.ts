// The deliberate edits of a hit. Each is written to the hit's record, so whoever applies it sees the same sum.

import { whyFinal } from "../final.ts";
import { liveRows } from "../ledger/card-entries.ts";
import type { Change } from "../ledger/change.ts";
import type { Write } from "../ledger/entries.ts";
import { NO_SHEET, victimKey, victimsOf, type HitPatch } from "../ledger/hit.ts";
import { merged } from "../ledger/patch.ts";
import { guardsUsedBy, landsAtOnce } from "../offers/apply.ts";
import { deliveriesOf, isHit, type HitDelivery } from "../offers/delivery.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import type { WorldSnapshot } from "../snapshots.ts";
import { aimAt, costOf, foeSide, guardsOf, weaponSide } from "./make-hit.ts";

function refusalToEdit({ holder, row, isLocked }: HitDelivery, world: WorldSnapshot): Refusal | null {
  if (!holder.owned) return refuse("notYours", holder.name);
  return whyFinal(holder, row, world) ?? (isLocked ? refuse("directorOnly") : null);
}

/** A one-use guard that the hit had no need of may since have gone to another, and must not stop this one too. */
function withoutGuardsGone({ holder, card, hit, hitKey }: HitDelivery, world: WorldSnapshot): HitPatch {
  const lines = deliveriesOf(holder, card, world)
    .filter(isHit)
    .filter(({ key }) => key === hitKey);
  const victims = lines.flatMap((line) => {
    const { recipient, victim } = line;
    if (!recipient || !victim.guards.some(({ effect }) => effect.once)) return [];
    const spent = recipient.ledger[line.receipt.id]?.changes?.filter((change) => change.op === "spend") ?? [];
    const held = [...spent, ...guardsOf(recipient, hit.attacker, world)];
    const free = [...guardsUsedBy(line), ...held.map(({ id }) => id)];
    const guards = victim.guards.filter(({ id, effect }) => !effect.once || free.includes(id));
    return [[victimKey(victim.uuid), { guards }]];
  });
  return { victims: Object.fromEntries(victims) };
}

function editing(delivery: HitDelivery, world: WorldSnapshot, edit: HitPatch): Write[] | Refusal {
  const { holder, card, row, hitKey, hit } = delivery;
  const refusal = refusalToEdit(delivery, world);
  if (refusal) return refusal;
  const patch = merged(withoutGuardsGone(delivery, world), edit);
  // What a blind roll spends would tell its result, so that is filled in when the roll is released.
  const isSecret = card.posted.isBlind && card.posted.isWithheld;
  const cost = !isSecret && costOf(merged(hit, patch), holder, world);
  return [{ uuid: holder.uuid, id: row.id, entry: { hits: { [hitKey]: { ...patch, ...cost } } } }];
}

/** `null` goes back to the weapon's or the foe's own figure. */
export function setBase(delivery: HitDelivery, world: WorldSnapshot, base: number | null): Write[] | Refusal {
  const isValid = base === null || (Number.isInteger(base) && base >= 0 && base <= LIMITS.amount);
  return isValid ? editing(delivery, world, { editedBase: base }) : refuse("badModifier", String(base));
}

/** Whether one of their own defenses counts is for the victim to say, even on a Director's card. */
export function setSwitch(
  delivery: HitDelivery,
  world: WorldSnapshot,
  id: string,
  on: boolean,
): Write[] | Refusal {
  const isDefense = delivery.damage.switches.some((each) => each.id === id && each.isDefense);
  return editing({ ...delivery, isLocked: delivery.isLocked && !isDefense }, world, {
    switches: { [id]: on },
  });
}

export const setWeapon = (delivery: HitDelivery, world: WorldSnapshot, id: string): Write[] | Refusal =>
  editing(delivery, world, {
    ...weaponSide(delivery.holder, world, delivery.hit.attack, id),
    editedBase: null,
  });

/** A card is against whomever its attack is aimed at. That foe is who hits back, and whom its effects are tied to. */
function changeFoes({ holder, card }: HitDelivery, foes: readonly string[], world: WorldSnapshot): Write[] {
  const [foe = ""] = foes;
  const renamed: Write = { uuid: holder.uuid, id: card.key, entry: { posted: { foes } } };
  if (foe === (card.posted.foes[0] ?? "")) return [renamed];
  const isTied = (change: Change): boolean => change.op === "gain" && change.effect.tied;
  const followers = liveRows(card).flatMap(({ id, hits = {}, changes = [] }): Write[] => {
    const returned = Object.keys(hits).filter((key) => hits[key]?.effect.from === "foe");
    const entry = {
      ...(returned.length > 0 && {
        hits: Object.fromEntries(returned.map((key) => [key, foeSide(holder, world, foe)])),
      }),
      ...(changes.some(isTied) && {
        changes: changes.map((change) => (isTied(change) ? { ...change, against: foe } : change)),
      }),
    };
    return Object.keys(entry).length > 0 ? [{ uuid: holder.uuid, id, entry }] : [];
  });
  return [renamed, ...followers];
}

/** Aims the hit at `to` in place of this delivery's victim, or as well. A victim whose owner has applied it stays. */
export function retarget(
  delivery: HitDelivery,
  world: WorldSnapshot,
  to: string,
  how: "swap" | "add",
): Write[] | Refusal {
  const { hit, aimedAt: victim, status, holder, card } = delivery;
  if (to !== NO_SHEET.uuid && !world.find(to)) return refuse("missing");
  const drops =
    how === "swap" &&
    victim !== NO_SHEET &&
    victim.uuid !== to &&
    (status !== "applied" || landsAtOnce(delivery));
  const isNew = to !== NO_SHEET.uuid && !victimsOf(hit).some(({ uuid }) => uuid === to);
  const order = drops ? victim.order : Object.keys(hit.victims).length;
  const victims = {
    ...(drops && { [victimKey(victim.uuid)]: { isDropped: true } }),
    ...(isNew && { [victimKey(to)]: { defender: null, ...aimAt(to, order, hit, world) } }),
  };
  const writes = editing(delivery, world, { victims });
  // The hit of a late pick can be aimed, but the rest of its card is final.
  const isCardFinal = whyFinal(holder, holder.ledger[card.key] ?? {}, world);
  if (isRefusal(writes) || hit.effect.who !== "target" || isCardFinal) return writes;
  const foes = victimsOf(merged(hit, { victims })).map(({ uuid }) => uuid);
  return [...writes, ...changeFoes(delivery, foes, world)];
}
