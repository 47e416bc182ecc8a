// What a hit comes to and what came of it, in words that give away nothing which the viewer may not know.

import { outcomeOf } from "../../engine/ledger/history.ts";
import { isDefenseTerm, NO_SHEET, totalOf, type AppliedDamage, type Term } from "../../engine/ledger/hit.ts";
import type { State } from "../../engine/ledger/replay.ts";
import type { HitDelivery } from "../../engine/offers/delivery.ts";
import { hasFallen, setTally } from "../../engine/set/tally.ts";
import { isVillain, type ActorSnapshot } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { findActor } from "../../foundry/world.ts";
import { interfaceOf } from "../game-interface.ts";
import { unitName } from "../views/effects.ts";
import { isHiddenFromUser } from "./hidden.ts";

/** Whom a hit is being described to. */
interface Viewer {
  readonly isDirector: boolean;
  isHiddenFrom(uuid: string): boolean;
}

const thisUser = (): Viewer => ({ isDirector: game.user.isGM, isHiddenFrom: isHiddenFromUser });

/** Someone with no rights on any sheet. */
export const ANYONE: Viewer = { isDirector: false, isHiddenFrom: (uuid) => findActor(uuid) !== undefined };

/** A hit as it stands, or as it landed once that can no longer change. */
const shownDamage = ({ applied, damage, final, isMeant }: HitDelivery): AppliedDamage =>
  applied && (final || !isMeant) ? applied : damage;

/**
 * A foe's attack and armor are the Director's secret. So players see a hit on a foe before the foe's defenses.
 * Of a hit by a foe, the victim's player sees every term. The other players see only its total, and not even
 * that unless the victim is a player's character.
 */
export function visibleSum(
  delivery: HitDelivery,
  viewer = thisUser(),
): {
  terms: readonly Term[];
  total: number | string;
} {
  const { hit, recipient, uuid } = delivery;
  const { terms, total } = shownDamage(delivery);
  const isPlayers = recipient?.side === "player";
  if (recipient && !viewer.isHiddenFrom(uuid)) return { terms, total };
  if (hit.effect.from === "foe" && viewer.isHiddenFrom(hit.attacker))
    return { terms: [], total: isPlayers ? total : localize("AMW.Hit.unknown") };
  if (isPlayers || viewer.isDirector) return { terms, total };
  const open = terms.filter((term) => !isDefenseTerm(term));
  return { terms: open, total: Math.max(0, totalOf(open)) };
}

export function hitSummary(delivery: HitDelivery, viewer = thisUser()): string {
  const { total } = visibleSum(delivery, viewer);
  const { qualities } = shownDamage(delivery);
  const key = qualities.includes("s-harm") ? "stuns" : qualities.includes("deadly") ? "deadly" : "total";
  return localize(`AMW.Hit.${key}`, { total, track: unitName(delivery.hit.effect.track, Number(total)) });
}

/** As things stood just after the hit, so that an old card does not claim a later hit's kill. */
function droppedText(recipient: ActorSnapshot, receipt: string): string {
  const { storedIn, ledger, name } = recipient;
  const { seq = 0, headcount = 1 } = ledger[receipt] ?? {};
  const { dropped, standing } = setTally({
    ...recipient,
    ledger: Object.fromEntries(Object.entries(ledger).filter(([, entry]) => (entry.seq ?? 0) <= seq)),
    storedIn: storedIn && { ...storedIn, count: headcount },
  });
  const count = dropped[receipt] ?? 0;
  if ((storedIn?.count ?? 1) > 1)
    return localize(count > 0 ? "AMW.Hit.hordeDrops" : "AMW.Hit.hordeStands", { count, standing });
  if (count > 0) return localize("AMW.Hit.drops", { name });
  return standing > 0 ? localize("AMW.Hit.stillUp", { name }) : "";
}

/** Whether this is the hit that made death an option, and it still is one. */
export const hasOpenedDeath = ({ recipient, receipt }: HitDelivery): boolean =>
  recipient?.state.deathOpen === true &&
  !recipient.state.dead &&
  outcomeOf(recipient, receipt.id).openedDeath;

export function aftermathOf(delivery: HitDelivery): string {
  const { holder, recipient, damage, uuid, status, receipt } = delivery;
  if (uuid === NO_SHEET.uuid) return interfaceOf(holder.game).sheetlessResult(damage.total, damage.qualities);
  if (!recipient || status !== "applied") return "";
  if (recipient.storedIn) return droppedText(recipient, receipt.id);
  const { before, after, ticksLost } = outcomeOf(recipient, receipt.id);
  if (ticksLost !== null) return localize("AMW.Hit.wipedTicks");
  if (!recipient.owned) return "";
  if (recipient.side === "foe" && !isVillain(recipient)) {
    const isDown = (state: State): boolean => hasFallen({ ...recipient, state });
    return isDown(after) && !isDown(before) ? localize("AMW.Hit.mookDrops") : "";
  }
  if (!hasOpenedDeath(delivery)) return "";
  return localize(isVillain(recipient) ? "AMW.Hit.canFinish" : "AMW.Hit.deathOpen");
}
