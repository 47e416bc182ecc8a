import type { CardState } from "../../engine/cards/read.ts";
import { whyFinal } from "../../engine/final.ts";
import { UNDECIDED } from "../../engine/ledger/hit.ts";
import { refOf, type HitDelivery } from "../../engine/offers/delivery.ts";
import { interfaceOf, type FoeFace } from "../game-interface.ts";

/** The question on a hit that is aimed at nobody yet. The card and the tray both draw it. */
export interface WhomView {
  readonly holder: string;
  readonly card: string;
  readonly ref: string;
  readonly faces: readonly FoeFace[];
}

/** Nothing, unless this user can answer it now. */
export function whomView(
  hit: HitDelivery,
  { card, actor, world, isLocked }: CardState,
): WhomView | undefined {
  const isOpen = hit.uuid === UNDECIDED && hit.isMeant && !whyFinal(actor, hit.row, world);
  const faces =
    isOpen && actor.owned && !isLocked && interfaceOf(actor.game).foeFaces?.(card.production, world);
  return faces && faces.length > 0
    ? { holder: actor.uuid, card: card.key, ref: refOf(hit), faces }
    : undefined;
}
