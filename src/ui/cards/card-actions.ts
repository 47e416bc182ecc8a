import { strikeCard, undoStep } from "../../engine/cards/strike.ts";
import { retarget, setBase, setSwitch, setWeapon } from "../../engine/cards/edit-hit.ts";
import { namePartner } from "../../engine/cards/partner.ts";
import { allSteps, type CardState, type StepState } from "../../engine/cards/read.ts";
import { applyAll, nameThing, release, takeStep, waivePicks } from "../../engine/cards/take.ts";
import type { Write } from "../../engine/ledger/entries.ts";
import { applyDelivery, refusalToApply } from "../../engine/offers/apply.ts";
import { isHit, refOf, type Delivery, type HitDelivery } from "../../engine/offers/delivery.ts";
import { dismissDelivery } from "../../engine/offers/dismiss.ts";
import type { HeldCard } from "../../engine/offers/waiting.ts";
import { refuse, type Refusal } from "../../engine/refusal.ts";
import { answerInvitation, invitationOn } from "../../engine/set/partners.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { undoDelivery } from "../../engine/undo/undo.ts";
import { answer, answerHeld, reroll } from "../../foundry/commands/answer.ts";
import { cardOf } from "../../foundry/models/card.ts";
import { report, toast } from "../../foundry/text.ts";
import { findActor } from "../../foundry/world.ts";
import { sayOnCard } from "../screenplay/spoken.ts";
import { dataOf, ignoreDoubleClick, type Action, type Edit } from "../windows/controls.ts";

type Decision = Write[] | Refusal;

// Each handler reads its markup at once, since the markup may be redrawn before the click's turn comes.

function answering(element: Element, decide: (state: CardState, overruled: boolean) => Decision): unknown {
  const message = game.messages.get(dataOf(element, "message"));
  const card = message && cardOf(message);
  return card ? answer(card, decide) : report(refuse("missing"));
}

const answeringHeld = (
  element: Element,
  decide: (held: HeldCard, world: WorldSnapshot) => Decision,
): unknown => answerHeld(dataOf(element, "holder"), dataOf(element, "card"), decide);

function answeringDelivery(
  element: Element,
  decide: (delivery: Delivery, world: WorldSnapshot) => Decision,
): unknown {
  const wanted = dataOf(element, "ref");
  return answeringHeld(element, ({ deliveries }, world) => {
    const delivery = deliveries.find((each) => refOf(each) === wanted);
    return delivery ? decide(delivery, world) : refuse("notOnOffer");
  });
}

const onCard = (decide: (state: CardState) => Decision): Action =>
  ignoreDoubleClick((_, target) => answering(target, decide));

const onHeld = (decide: (held: HeldCard, world: WorldSnapshot) => Decision): Action =>
  ignoreDoubleClick((_, target) => answeringHeld(target, decide));

const onDelivery = (decide: (delivery: Delivery, world: WorldSnapshot) => Decision): Action =>
  ignoreDoubleClick((_, target) => answeringDelivery(target, decide));

const onStep = (
  decide: (state: CardState, step: StepState, choice: string, overruled: boolean) => Decision,
): Action =>
  ignoreDoubleClick((_, target) => {
    const [wanted, choice] = [dataOf(target, "step"), dataOf(target, "choice")];
    return answering(target, (state, overruled) => {
      const step = allSteps(state).find(({ key }) => key === wanted);
      return step ? decide(state, step, choice, overruled) : refuse("missing");
    });
  });

const onInvitation = (consents: boolean): Action =>
  onHeld(({ holder, card }, world) => {
    const invitation = invitationOn(holder, card.key, world);
    return invitation ? answerInvitation(invitation, consents, world) : refuse("notOnOffer");
  });

/** The buttons of a card, and of the waiting lists that show what cards have offered. */
export const CARD_ACTIONS: Record<string, Action> = {
  takeStep: onStep(takeStep),
  undoStep: onStep(undoStep),
  applyDelivery: onDelivery(
    (delivery, world) => refusalToApply(delivery, world) ?? applyDelivery(delivery, world),
  ),
  dismissDelivery: onDelivery(dismissDelivery),
  undoDelivery: onDelivery(undoDelivery),
  chooseVictim: ignoreDoubleClick((_, target) => {
    const foe = dataOf(target, "foe");
    return answeringDelivery(target, (hit, world) =>
      isHit(hit) ? retarget(hit, world, foe, "swap") : refuse("missing"),
    );
  }),
  applyAll: onCard(applyAll),
  releaseCard: onHeld(({ holder, card }, world) => release(holder, card, world)),
  waivePicks: onHeld(({ holder, card }) => waivePicks(holder, card.key)),
  acceptInvitation: onInvitation(true),
  declineInvitation: onInvitation(false),
  strikeCard: onCard(strikeCard),
  reroll: ignoreDoubleClick((_, target) => {
    const message = game.messages.get(dataOf(target, "message"));
    const card = message && cardOf(message);
    return card && reroll(message, card, Number(dataOf(target, "die")));
  }),
};

interface Typed {
  readonly value: string;
  readonly checked: boolean;
  readonly id: string;
}

const onHit =
  (decide: (typed: Typed, hit: HitDelivery, world: WorldSnapshot) => Decision): Edit =>
  (control) => {
    const typed = { value: control.value, checked: control.checked, id: control.dataset["id"] ?? "" };
    return answeringDelivery(control, (delivery, world) =>
      isHit(delivery) ? decide(typed, delivery, world) : refuse("missing"),
    );
  };

export const CARD_EDITS: Record<string, Edit> = {
  async partner(control) {
    const { value } = control;
    const [holderUuid, key] = [dataOf(control, "holder"), dataOf(control, "card")];
    const before = findActor(holderUuid)?.ledger[key]?.posted?.invited;
    await answering(control, (state) => namePartner(state, value));
    const holder = findActor(holderUuid);
    const invited = holder?.ledger[key]?.posted?.invited;
    // A Director who types for a player is not shown the invitation, and would see only that the name had gone.
    if (invited && invited !== before && holder.isAnothersToPlay) toast("info", "AMW.Invitation.sent");
  },
  nameThing(control) {
    const { value } = control;
    return answering(control, (state) => nameThing(state, value));
  },
  sayLine: sayOnCard,
  hitWeapon: onHit(({ value }, hit, world) => setWeapon(hit, world, value)),
  hitBase: onHit(({ value }, hit, world) => setBase(hit, world, value === "" ? null : Number(value))),
  hitSwitch: onHit(({ id, checked }, hit, world) => setSwitch(hit, world, id, checked)),
  hitVictim: onHit(({ id, value }, hit, world) => retarget(hit, world, value, id ? "swap" : "add")),
};
