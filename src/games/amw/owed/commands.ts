import { poolsOf } from "../../../engine/effects/holds.ts";
import type { Debt } from "../../../engine/ledger/entries.ts";
import { refuse } from "../../../engine/refusal.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { spendHold } from "../../../foundry/commands/play.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { changeSet } from "../set/commands.ts";
import { owedIn, waking, type Owed } from "./rules.ts";

export const owedOf = (movie: Movie, world: WorldSnapshot): Owed[] =>
  owedIn(movie.snapshot, world, { hero: localize("AMW.Card.someone"), whom: localize("AMW.Owed.lover") });

/** Empty words bring the move's own back. */
export const rewordDebt = (movie: Movie, id: string, words: string): Promise<void> =>
  changeSet(movie, ({ uuid }) => [{ uuid, id, entry: { debtWords: words.trim().slice(0, LIMITS.line) } }]);

/** The Director's own promise, which no move made. */
export const addDebt = (movie: Movie, words: string): Promise<void> =>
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

/** Marks a debt as paid or open. Paying also does what its move promised the star, on a card or a switch that can be undone. */
export async function payOff(movie: Movie, id: string, isPaidOff: boolean): Promise<void> {
  let due: Owed | undefined;
  await changeSet(movie, ({ uuid }, world) => {
    const owed = owedOf(movie, world).find((each) => each.id === id);
    if (!owed) return refuse("notOnOffer");
    if (owed.isPaidOff === isPaidOff) return [];
    due = isPaidOff ? owed : undefined;
    const changes = isPaidOff ? waking(owed) : [];
    const woken =
      owed.hero && changes.length > 0
        ? [{ uuid: owed.hero.uuid, id: foundry.utils.randomID(), entry: { changes } }]
        : [];
    return [...woken, { uuid, id, entry: { isPaidOff } }];
  });
  const star = actorAt(due?.hero?.uuid);
  if (!star || due?.debt.payoff !== "hold" || star.snapshot.state.dead) return;
  const { move } = due.debt;
  // The player may have spent it already.
  if (poolsOf(star.snapshot, currentWorld()).some(({ slug, held }) => slug === move && held > 0))
    await spendHold(star, move, 0);
}
