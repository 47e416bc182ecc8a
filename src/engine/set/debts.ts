// What moves have promised, as entries of the Movie. A debt that costs a hold is paid by the card that spends it,
// whoever presses it. That card names the debt, so striking the card opens the debt again and undoes all it did.

import { answersIn } from "../hits/answers.ts";
import { isSameName } from "../identity.ts";
import type { Debt } from "../ledger/change.ts";
import { rowsOf, type Row } from "../ledger/entries.ts";
import { asClause } from "../schema/slots.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { membersOf } from "./members.ts";
import { partnerName } from "./partners.ts";
import { setTally } from "./tally.ts";

export interface DebtEntry {
  readonly row: Row;
  /** The first of the entry's debts, which says how it is paid. */
  readonly debt: Debt;
  /** Whose move made the promise. */
  readonly hero: ActorSnapshot | undefined;
  /** The name that was given on that move's card, or "". */
  readonly whom: string;
  /** The words that were given on it, or "". */
  readonly what: string;
  /** The key of the hero's card that has paid it, or "". */
  readonly paidBy: string;
  readonly isPaidOff: boolean;
}

export function debtsIn(movie: ActorSnapshot, world: WorldSnapshot): DebtEntry[] {
  return rowsOf(movie.ledger).flatMap((row) => {
    const debt = !row.undone && row.changes?.find((change) => change.op === "owe");
    if (!debt) return [];
    const hero = world.find(row.from ?? "");
    const payment = hero && answersIn(hero.ledger).get(row.id)?.[0];
    const whom = hero ? partnerName(hero, debt.card, world) : "";
    const what = asClause(hero?.ledger[debt.card]?.posted?.named ?? "");
    const paidBy = payment?.key ?? "";
    return [{ row, debt, hero, whom, what, paidBy, isPaidOff: paidBy !== "" || row.isPaidOff === true }];
  });
}

export const costsHold = ({ payoff }: Debt): boolean => payoff === "hold" || payoff === "doom";

/** Those on the Movie's list who have no sheet and go by this name. A horde is nobody's lover. */
export const peopleCalled = (name: string, movie: ActorSnapshot, world: WorldSnapshot): ActorSnapshot[] =>
  membersOf(movie)
    .filter((member) => !member.actor && !member.isUndone && member.role !== "horde")
    .filter((member) => isSameName(member.name, name))
    .flatMap(({ uuid }) => world.find(uuid) ?? []);

/** Who dies when a debt is paid. Anyone who has a sheet, such as a castmate, dies only by their own button. */
export const doomedBy = (
  { debt, whom }: DebtEntry,
  movie: ActorSnapshot,
  world: WorldSnapshot,
): ActorSnapshot | undefined =>
  debt.payoff === "doom"
    ? peopleCalled(whom, movie, world).findLast((person) => setTally(person).killed === 0)
    : undefined;

/** The ledger's number of the scene in which a debt was paid in public, or -1. */
export function sceneOfPayoff({ row, hero, paidBy, isPaidOff }: DebtEntry): number {
  if (!isPaidOff || row.why === "private") return -1;
  const payment = hero?.ledger[paidBy];
  if (payment?.posted?.seenBy.length) return -1;
  return payment?.when?.scene ?? row.paidIn ?? -1;
}
