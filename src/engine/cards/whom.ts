// A click never guesses between two possible victims. Its card is made against `UNDECIDED`, and asks whom.

import { UNDECIDED } from "../ledger/hit.ts";
import { isHit, type HitDelivery } from "../offers/delivery.ts";
import type { Effect } from "../schema/effect.ts";
import type { Move } from "../schema/move.ts";
import type { CardState } from "./read.ts";

/** Whether any of these outcomes, picks or steps harms the foe that its card is against. */
export const hurtsFoe = (parts: readonly { readonly effects: readonly Effect[] }[]): boolean =>
  parts.some(({ effects }) => effects.some((effect) => effect.kind === "harm" && effect.who === "target"));

export const canHurtFoe = ({ strong, weak, miss, always, lists }: Move): boolean =>
  hurtsFoe([strong, weak, miss, always, ...lists.flatMap(({ options }) => options)]);

/** The hits of a card that wait to be told whom they are for. */
export const undecidedHits = ({ deliveries }: CardState): HitDelivery[] =>
  deliveries.filter(isHit).filter(({ uuid, isMeant }) => uuid === UNDECIDED && isMeant);
