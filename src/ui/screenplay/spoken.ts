import type { Card } from "../../engine/cards/card.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { lineOn } from "../../engine/screenplay/words.ts";
import type { WorldSnapshot } from "../../engine/snapshots.ts";
import { say } from "../../foundry/screenplay/quotes.ts";
import { localize } from "../../foundry/text.ts";
import { dataOf, type Edit } from "../windows/controls.ts";

export interface SpokenView {
  readonly text: string;
  readonly canSay: boolean;
  readonly label: string;
  readonly hint: string;
  readonly maxLength: number;
}

export const spokenView = (card: Card, world: WorldSnapshot, canSay: boolean): SpokenView => ({
  text: lineOn(card, world),
  canSay,
  label: localize(card.kind === "death" ? "AMW.Screenplay.lastWords" : "AMW.Screenplay.say"),
  hint: localize(card.kind === "death" ? "AMW.Screenplay.lastWordsHint" : "AMW.Screenplay.sayHint"),
  maxLength: LIMITS.line,
});

export const sayOnCard: Edit = (control) =>
  say(dataOf(control, "holder"), dataOf(control, "card"), control.value);
