import type { Debt } from "../../../engine/ledger/change.ts";
import { refuse } from "../../../engine/refusal.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { spendHold } from "../../../foundry/commands/play.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import type { Movie } from "../documents.ts";
import { changeSet } from "../set/commands.ts";
import { isPaidByHold, owedIn, payingOff, reopening, type Owed } from "./rules.ts";

export const owedOf = (movie: Movie, world: WorldSnapshot): Owed[] =>
  owedIn(movie.snapshot, world, {
    hero: localize("AMW.Card.someone"),
    whom: localize("AMW.Owed.lover"),
    what: localize("AMW.Owed.unnamed"),
  });

export const unpaidPromises = (movie: Movie, world: WorldSnapshot): string[] =>
  owedOf(movie, world).flatMap(({ isPaidOff, words }) => (isPaidOff ? [] : words));

/** Empty words bring the move's own back. */
export const rewordDebt = (movie: Movie, id: string, words: string): Promise<boolean> =>
  changeSet(movie, ({ uuid }) => [{ uuid, id, entry: { debtWords: words.trim().slice(0, LIMITS.line) } }]);

/** The Director's own promise, which no move made. */
export const addDebt = (movie: Movie, words: string): Promise<boolean> =>
  changeSet(movie, ({ uuid }) => {
    const debt: Debt = {
      op: "owe",
      text: words.trim().slice(0, LIMITS.line),
      payoff: "none",
      move: "",
      card: "",
    };
    return debt.text ? [{ uuid, id: foundry.utils.randomID(), entry: { changes: [debt] } }] : [];
  });

/** Pays a debt off, with all that its move promised, or opens it again and takes that back. */
export async function payOff(movie: Movie, id: string, isPaidOff: boolean): Promise<void> {
  let byHold: Owed | undefined;
  await changeSet(movie, (snapshot, world) => {
    const owed = owedOf(movie, world).find((each) => each.id === id);
    if (!owed) return refuse("notOnOffer");
    if (owed.isPaidOff === isPaidOff) return [];
    if (!isPaidOff) return reopening(owed, snapshot, world);
    if (!isPaidByHold(owed, world)) return payingOff(owed, snapshot, world, foundry.utils.randomID());
    byHold = owed;
    return [];
  });
  const star = actorAt(byHold?.hero?.uuid);
  if (byHold && star) await spendHold(star, byHold.debt.move, 0, { holder: movie.uuid, key: id, victim: "" });
}
