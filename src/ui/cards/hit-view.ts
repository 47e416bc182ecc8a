import { groupBy, uniqBy, without } from "es-toolkit";
import type { CardState } from "../../engine/cards/read.ts";
import { whyFinal } from "../../engine/final.ts";
import { NO_SHEET } from "../../engine/ledger/hit.ts";
import { landsAtOnce } from "../../engine/offers/apply.ts";
import { isHit, refOf, type Delivery, type HitDelivery } from "../../engine/offers/delivery.ts";
import { isVillain, screenName } from "../../engine/snapshots.ts";
import { localize } from "../../foundry/text.ts";
import { qualityView } from "../views/effects.ts";
import type { Tag } from "../views/gear.ts";
import type { PromptView } from "../views/moves.ts";
import { choices, type Choice, type SelectOption } from "../windows/controls.ts";
import { deliveryView, type DeliveryView } from "./delivery-view.ts";
import type { Layout } from "./fold.ts";
import { possibleVictims, switchViews, weaponChoices, type HitFormView } from "./hit-form.ts";
import { aftermathOf, hasOpenedDeath, hitSummary, visibleSum } from "./hit-words.ts";
import { reactionViews } from "./reaction-view.ts";
import { termView, type TermView } from "./term-view.ts";
import { whomView, type WhomView } from "./whom-view.ts";

interface VictimView extends DeliveryView {
  readonly uuid: string;
  /** Whom else it could be aimed at, if this user may change that. */
  readonly victims: readonly Choice[];
  readonly whom: WhomView | undefined;
  /** The name of the foe who deals it, on a card that is only a foe's hit. Otherwise "". */
  readonly attacker: string;
  readonly terms: readonly TermView[];
  readonly summary: string;
  readonly aftermath: string;
  readonly canFinish: boolean;
  readonly reactions: readonly PromptView[];
}

/** One hit, with a line for each of its victims and the form that adjusts it. */
export interface HitView {
  readonly ref: string;
  readonly victims: readonly VictimView[];
  readonly qualities: readonly Tag[];
  readonly notice: string;
  readonly form: HitFormView | false;
}

function victimView(
  delivery: HitDelivery,
  others: readonly SelectOption[],
  state: CardState,
  layout: Layout,
): VictimView {
  const { card, world } = state;
  const { hit, recipient, uuid, status } = delivery;
  const foe =
    card.kind === "hit" && hit.effect.from === "foe" && hit.attacker !== uuid && world.find(hit.attacker);
  const line = deliveryView(delivery, world, layout);
  const { canAct, isFolded, isBrief, hasFollowUps } = layout;
  const { terms } = visibleSum(delivery);
  const canAim = others.length > 0 && (status !== "applied" || landsAtOnce(delivery));
  return {
    ...line,
    uuid,
    victims: canAim
      ? choices(
          uniqBy([...others, { value: uuid, label: line.name }], ({ value }) => value),
          uuid,
        )
      : [],
    whom: canAct ? whomView(delivery, state) : undefined,
    attacker: foe ? screenName(foe) : "",
    terms: isBrief || (isFolded && terms.length === 1) ? [] : terms.map(termView),
    summary: hitSummary(delivery),
    aftermath: aftermathOf(delivery),
    canFinish: canAct && recipient?.owned === true && isVillain(recipient) && hasOpenedDeath(delivery),
    reactions: canAct && (hasFollowUps || status === "waiting") ? reactionViews(delivery, world) : [],
  };
}

/** `deliveries` are those of one step. */
export function hitViews(deliveries: readonly Delivery[], state: CardState, layout: Layout): HitView[] {
  return Object.values(groupBy(deliveries.filter(isHit), ({ hitKey }) => hitKey)).flatMap((lines) => {
    const first = lines.find(({ isMeant }) => isMeant) ?? lines[0];
    if (!first) return [];
    const { hit, damage } = first;
    const isOpen = first.isMeant && !whyFinal(state.actor, first.row, state.world);
    const isMine = layout.canAct && layout.isAdjusting && state.actor.owned && isOpen;
    const switches = isMine ? switchViews(first).filter(({ isDefense }) => isDefense || !state.isLocked) : [];
    const canEdit = isMine && (!state.isLocked || switches.length > 0);
    const possible = canEdit && !state.isLocked && hit.effect.who === "target" ? possibleVictims(state) : [];
    const except = (taken: readonly HitDelivery[]): SelectOption[] =>
      possible.filter(({ value }) => !taken.some(({ uuid }) => uuid === value));
    return {
      ref: refOf(first),
      victims: lines.map((line) => victimView(line, except(without(lines, line)), state, layout)),
      qualities: layout.isFolded ? [] : damage.qualities.map(qualityView),
      notice: hit.wasEmpty ? localize("AMW.Hit.wasEmpty", { name: hit.base.label }) : "",
      form: canEdit && {
        isLocked: state.isLocked,
        base: hit.editedBase ?? hit.base.amount,
        weapons: state.isLocked ? [] : weaponChoices(first),
        switches,
        moreVictims: except(lines).filter(({ value }) => value !== NO_SHEET.uuid),
      },
    };
  });
}
