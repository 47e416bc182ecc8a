import type { Card } from "../../engine/cards/card.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { lineOn } from "../../engine/screenplay/words.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { say } from "../../foundry/screenplay/quotes.ts";
import { dataOf, type Edit } from "../windows/controls.ts";

export interface SpokenView {
  readonly text: string;
  readonly canSay: boolean;
  readonly maxLength: number;
}

export const spokenView = (card: Card, world: WorldSnapshot, canSay: boolean): SpokenView => ({
  text: lineOn(card, world),
  canSay,
  maxLength: LIMITS.line,
});

export const sayOnCard: Edit = (control) =>
  say(dataOf(control, "holder"), dataOf(control, "card"), control.value);
