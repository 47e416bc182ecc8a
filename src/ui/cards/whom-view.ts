import type { CardState } from "../../engine/cards/read.ts";
import { whyFinal } from "../../engine/final.ts";
import { UNDECIDED } from "../../engine/ledger/hit.ts";
import { refOf, type HitDelivery } from "../../engine/offers/delivery.ts";
import { peopleOfEndedScene } from "../../engine/screenplay/ended-scene.ts";
import { interfaceOf } from "../game-interface.ts";

interface FoeFace {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
}

/** The question on a hit that is aimed at nobody yet. The card and the tray both draw it. */
export interface WhomView {
  readonly holder: string;
  readonly card: string;
  readonly ref: string;
  readonly faces: readonly FoeFace[];
}

/** Nothing, unless this user can answer it now. */
export function whomView(hit: HitDelivery, state: CardState): WhomView | undefined {
  const { card, actor, world, isLocked } = state;
  const isOpen = hit.uuid === UNDECIDED && hit.isMeant && !whyFinal(actor, hit.row, world);
  if (!isOpen || !actor.owned || isLocked) return undefined;
  const people =
    interfaceOf(actor.game).facesOnSet?.(card.production, world, peopleOfEndedScene(state)) ?? [];
  const faces = people.flatMap(({ name, img = "", target }) =>
    target ? [{ uuid: target.uuid, name, img }] : [],
  );
  return faces.length > 0 ? { holder: actor.uuid, card: card.key, ref: refOf(hit), faces } : undefined;
}
