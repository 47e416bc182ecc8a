import type { Card } from "../../engine/cards/card.ts";
import { awaitsHiddenRoll } from "../../engine/hits/answers.ts";
import { NO_SHEET, UNDECIDED } from "../../engine/ledger/hit.ts";
import { lastUndone } from "../../engine/ledger/ids.ts";
import { awaitsFoe, refusalToApply } from "../../engine/offers/apply.ts";
import {
  isDue,
  isHit,
  linkTo,
  refOf,
  type Delivery,
  type DeliveryStatus,
  type OfferDelivery,
} from "../../engine/offers/delivery.ts";
import { pitchBonus } from "../../engine/offers/pitch.ts";
import { isRefusal } from "../../engine/refusal.ts";
import type { Effect } from "../../engine/schema/effect.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { undoDelivery } from "../../engine/undo/undo.ts";
import { localize, refusalText, signed } from "../../foundry/text.ts";
import { describe } from "../views/effects.ts";
import type { Layout } from "./fold.ts";

/** What every line of an offer or a hit has: whom it is for, how it stands, and its buttons. */
export interface DeliveryView {
  readonly ref: string;
  readonly name: string;
  readonly status: DeliveryStatus;
  /** Empty if it is done, which a check mark says. */
  readonly statusText: string;
  readonly isDone: boolean;
  readonly canApply: boolean;
  /** The words on the button that applies it. */
  readonly applyLabel: string;
  readonly canDismiss: boolean;
  readonly canUndo: boolean;
  /** Why its Undo is disabled, or "". */
  readonly lock: string;
}

/** The keys of the words for a victim who is nobody in particular. */
const NOBODIES = new Map([
  [NO_SHEET.uuid, "AMW.Hit.noSheet"],
  [UNDECIDED, "AMW.Hit.whom"],
]);

/** What to call a recipient who cannot be found or named. */
export const nameOfNobody = (uuid: string): string => localize(NOBODIES.get(uuid) ?? "AMW.Card.someone");

/** Why a button that would make these writes is disabled, or "". What only needs another owner is said on the press. */
export const lockFor = (decision: unknown): string =>
  isRefusal(decision) && decision.refused !== "appliedElsewhere" ? refusalText(decision) : "";

/** Why a hit that is due has no Apply for anyone, or "". */
export function heldUpText(delivery: Delivery, world: WorldSnapshot): string {
  if (!isHit(delivery) || !isDue(delivery)) return "";
  if (awaitsFoe(delivery, world)) return localize("AMW.Hit.awaitsFoe");
  return awaitsHiddenRoll(linkTo(delivery), world) ? localize("AMW.Hit.awaitsRoll") : "";
}

function statusText(delivery: Delivery, isBrief: boolean): string {
  const { recipient, status, uuid } = delivery;
  if (!recipient) return NOBODIES.has(uuid) ? "" : localize("AMW.Card.gone");
  if (isHit(delivery) && delivery.isChanged) return localize("AMW.StepStatus.changed");
  if (status === "applied") return "";
  // The receipt of a dismissal never said whom it was from.
  if (status === "undone" && !lastUndone(recipient.ledger, delivery.key)?.from)
    return localize("AMW.StepStatus.dismissed");
  // Whoever cannot apply a hit on a foe is told who can.
  const isDirectors =
    status === "waiting" &&
    !recipient.owned &&
    recipient.side !== "player" &&
    !delivery.card.posted.isWithheld;
  return localize(isDirectors && !isBrief ? "AMW.Hit.awaitsDirector" : `AMW.StepStatus.${status}`);
}

function applyLabel(delivery: Delivery, world: WorldSnapshot): string {
  const bonus = pitchBonus(delivery, world);
  return bonus === null ? localize("AMW.Card.apply") : localize("AMW.Crew.takeIt", { bonus: signed(bonus) });
}

/** Without a layout it is a line of a waiting list. */
export function deliveryView(delivery: Delivery, world: WorldSnapshot, layout?: Layout): DeliveryView {
  const { canAct: isOpen = true, isBrief = false, isAdjusting = false } = layout ?? {};
  const { recipient, status, uuid } = delivery;
  const canAct = isOpen && recipient?.owned === true && !delivery.final;
  const canApply =
    canAct && (isDue(delivery) || (status === "undone" && isAdjusting)) && !refusalToApply(delivery, world);
  const canUndo = canAct && status === "applied" && isAdjusting;
  return {
    ref: refOf(delivery),
    name: (recipient && screenName(recipient)) ?? nameOfNobody(uuid),
    status: isDue(delivery) ? "waiting" : status,
    applyLabel: applyLabel(delivery, world),
    // An Apply button says that it waits.
    statusText:
      canApply && status === "waiting" ? "" : heldUpText(delivery, world) || statusText(delivery, isBrief),
    isDone: status === "applied" && !isDue(delivery),
    canApply,
    canDismiss: canAct && status === "waiting" && !delivery.isLocked,
    canUndo,
    lock: canUndo ? lockFor(undoDelivery(delivery, world)) : "",
  };
}

/** What else comes of a star's death, which its effect does not say. */
export const deathText = (effects: readonly Effect[], on: ActorSnapshot | undefined): string[] =>
  on?.side === "player" && !on.castAsLead && effects.some(({ kind }) => kind === "die")
    ? [localize("AMW.Card.deathBrings", { xp: on.game.harmRule.xpOnDeath })]
    : [];

export const offerText = ({ offer, recipient }: OfferDelivery): string =>
  [
    ...offer.effects.map((effect) => describe(effect, { bare: true })),
    ...deathText(offer.effects, recipient),
  ].join("; ") || localize("AMW.Card.cost");

export const cardTitle = ({ kind, title }: Pick<Card, "kind" | "title">): string =>
  kind === "death" || (kind === "hit" && !title) ? localize(`AMW.Card.${kind}`) : title;
