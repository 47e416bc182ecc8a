// A click never guesses between two possible victims. Its card is made against `UNDECIDED`, and asks whom.

import { UNDECIDED } from "../ledger/hit.ts";
import { isHit, type HitDelivery } from "../offers/delivery.ts";
import type { Effect } from "../schema/effect.ts";
import { possibleEffectsOf, type Move } from "../schema/move.ts";
import type { CardState } from "./read.ts";

const harmsTarget = (effect: Effect): boolean => effect.kind === "harm" && effect.who === "target";

/** Whether any of these steps harms the foe that its card is against. */
export const hurtsFoe = (steps: readonly { readonly effects: readonly Effect[] }[]): boolean =>
  steps.some(({ effects }) => effects.some(harmsTarget));

export const canHurtFoe = (move: Move): boolean => possibleEffectsOf(move).some(harmsTarget);

/** The hits of a card that wait to be told whom they are for. */
export const undecidedHits = ({ deliveries }: CardState): HitDelivery[] =>
  deliveries.filter(isHit).filter(({ uuid, isMeant }) => uuid === UNDECIDED && isMeant);
