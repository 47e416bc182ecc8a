// The deliberate edits of a hit. Each is written to the hit's record, so whoever applies it sees the same sum.

import { liveRows } from "../ledger/card-entries.ts";
import type { Change } from "../ledger/change.ts";
import type { Write } from "../ledger/entries.ts";
import { NO_SHEET, victimKey, victimsOf, type HitPatch } from "../ledger/hit.ts";
import { merged } from "../ledger/patch.ts";
import { landsAtOnce } from "../offers/apply.ts";
import type { HitDelivery } from "../offers/delivery.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { LIMITS } from "../schema/primitives.ts";
import type { WorldSnapshot } from "../snapshots.ts";
import { aimAt, attackerChanges, foeSide, weaponSide } from "./make-hit.ts";

function editing({ holder, card, row, key, hit, isLocked }: HitDelivery, patch: HitPatch): Write[] | Refusal {
  if (!holder.owned) return refuse("notYours", holder.name);
  if (isLocked) return refuse("directorOnly");
  // What a blind roll spends would tell its result, so that is filled in when the roll is released.
  const isSecret = card.posted.isBlind && card.posted.isWithheld;
  const changes = isSecret ? [] : attackerChanges(merged(hit, patch), holder);
  return [{ uuid: holder.uuid, id: row.id, entry: { hits: { [key]: { ...patch, changes } } } }];
}

/** `null` goes back to the weapon's or the foe's own figure. */
export function setBase(delivery: HitDelivery, base: number | null): Write[] | Refusal {
  const isValid = base === null || (Number.isInteger(base) && base >= 0 && base <= LIMITS.amount);
  return isValid ? editing(delivery, { editedBase: base }) : refuse("badModifier", String(base));
}

/** Whether one of their own defenses counts is for the victim to say, even on a Director's card. */
export function setSwitch(delivery: HitDelivery, id: string, on: boolean): Write[] | Refusal {
  const isDefense = delivery.damage.switches.some((each) => each.id === id && each.isDefense);
  return editing({ ...delivery, isLocked: delivery.isLocked && !isDefense }, { switches: { [id]: on } });
}

export const setWeapon = (delivery: HitDelivery, world: WorldSnapshot, id: string): Write[] | Refusal =>
  editing(delivery, { ...weaponSide(delivery.holder, world, delivery.hit.attack, id), editedBase: null });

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
  const { hit, victim, status } = delivery;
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
    ...(isNew && { [victimKey(to)]: aimAt(to, order, hit, world) }),
  };
  const writes = editing(delivery, { victims });
  if (isRefusal(writes) || hit.effect.who !== "target") return writes;
  const foes = victimsOf(merged(hit, { victims })).map(({ uuid }) => uuid);
  return [...writes, ...changeFoes(delivery, foes, world)];
}
