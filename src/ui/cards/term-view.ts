import type { Term } from "../../engine/ledger/hit.ts";
import { ROLL_STATS, STATUSES } from "../../engine/schema/constants.ts";
import { localize, signed } from "../../foundry/text.ts";
import { statName } from "../views/effects.ts";

export interface TermView {
  readonly label: string;
  readonly amount: string;
}

export function termView({ label, why, amount }: Term): TermView {
  const isAmong = (words: readonly string[]): boolean => words.includes(why);
  const key = isAmong(STATUSES) ? `AMW.Status.${why}` : `AMW.Term.${why}`;
  const name = isAmong(ROLL_STATS) ? statName(why) : game.i18n.has(key) ? localize(key, { label }) : label;
  return { label: name || localize("AMW.Term.byHand"), amount: signed(amount) };
}
