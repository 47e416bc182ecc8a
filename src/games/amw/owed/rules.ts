import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import { rowsOf, type Change, type Debt } from "../../../engine/ledger/entries.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../../../engine/snapshots.ts";

/** Something that a move has promised, and that the Director has yet to make happen or already has. */
export interface Owed {
  /** The id of its entry in the Movie's ledger. */
  readonly id: string;
  readonly debt: Debt;
  readonly hero: ActorSnapshot | undefined;
  /** The name of the move, or "" if the roll was private. */
  readonly source: string;
  readonly words: string;
  readonly isPaidOff: boolean;
}

export const fillIn = (text: string, names: Readonly<Record<string, string>>): string =>
  text.replaceAll(/\{(\w+)\}/g, (slot, key: string) => names[key] || slot);

/** `unnamed` has the words for a hero who has been deleted, and for a lover whom nobody has named. */
export function owedIn(
  movie: ActorSnapshot,
  world: WorldSnapshot,
  unnamed: { hero: string; whom: string },
): Owed[] {
  return rowsOf(movie.ledger).flatMap(
    ({ id, changes = [], undone, from = "", reason = "", debtWords, isPaidOff = false }) => {
      const debts = undone ? [] : changes.filter((change) => change.op === "owe");
      const [debt] = debts;
      if (!debt) return [];
      const hero = world.find(from);
      const names = {
        hero: hero ? screenName(hero) : unnamed.hero,
        whom: hero?.ledger[debt.card]?.posted?.partner || unnamed.whom,
      };
      const words = debtWords || debts.map(({ text }) => fillIn(text, names)).join(" ");
      return [{ id, debt, hero, source: reason, words, isPaidOff }];
    },
  );
}

/** Switches on what the card of a debt left dormant, such as the -1 for the scene in which trouble finds a lover. */
export function waking({ debt, hero }: Owed): Change[] {
  const dormant =
    hero?.state.effects.filter(({ card, effect }) => card === debt.card && effect.dormant) ?? [];
  return debt.payoff === "wake" ? dormant.map(({ id }) => ({ op: "toggle", id, on: true })) : [];
}

/** The latest name that a star has given to a move that asks with whom, in this movie. */
export const loverOf = (star: ActorSnapshot): string =>
  [...cardsIn(star).values()].findLast(
    ({ posted, when, isCancelled }) => posted.partner && !isCancelled && when.production === star.production,
  )?.posted.partner ?? "";
