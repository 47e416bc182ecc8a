import { partition, pick } from "es-toolkit";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { lockFor } from "../../../ui/cards/delivery-view.ts";
import { dataOf, ignoreDoubleClick, type Action, type Edit } from "../../../ui/windows/controls.ts";
import { usingText } from "../../../ui/windows/one-off-fields.ts";
import type { Movie } from "../documents.ts";
import type { OnMovie } from "../set/controls.ts";
import { addDebt, owedOf, payOff, rewordDebt } from "./commands.ts";
import { reopening, type Owed } from "./rules.ts";

export interface OwedView {
  readonly id: string;
  readonly words: string;
  readonly source: string;
  /** Why its Undo is disabled, or "". */
  readonly lock: string;
}

/** What the Director still owes the story, and what they have paid off, for its Undo. */
export function owedView(movie: Movie, world: WorldSnapshot): Record<"open" | "paid", OwedView[]> {
  const [paid, open] = partition(owedOf(movie, world), ({ isPaidOff }) => isPaidOff);
  const view = (owed: Owed): OwedView => ({
    ...pick(owed, ["id", "words", "source"]),
    lock: owed.isPaidOff ? lockFor(reopening(owed, movie.snapshot, world)) : "",
  });
  return { open: open.map(view), paid: paid.map(view) };
}

export const OWED_ACTIONS: Record<string, Action<OnMovie>> = {
  payOff: ignoreDoubleClick(function (this: OnMovie, _, target) {
    return payOff(this.movie, dataOf(target, "entry"), !target.hasAttribute("data-undo"));
  }),
};

export const OWED_EDITS: Record<string, Edit<OnMovie>> = {
  debtWords(control) {
    return rewordDebt(this.movie, dataOf(control, "entry"), control.value);
  },
  newDebt(control) {
    return usingText(control, (words) => addDebt(this.movie, words));
  },
};
