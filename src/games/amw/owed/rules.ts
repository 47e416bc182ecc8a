import { strikeByKey } from "../../../engine/cards/strike.ts";
import { poolsOf } from "../../../engine/effects/holds.ts";
import { isSameName } from "../../../engine/identity.ts";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import type { Write } from "../../../engine/ledger/entries.ts";
import { dateIn } from "../../../engine/ledger/scenes.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import { fillSlots } from "../../../engine/schema/slots.ts";
import { costsHold, debtsIn, doomedBy, peopleCalled, type DebtEntry } from "../../../engine/set/debts.ts";
import { partnerName } from "../../../engine/set/partners.ts";
import { setTally } from "../../../engine/set/tally.ts";
import {
  castmatesOf,
  productionOf,
  screenName,
  type ActorSnapshot,
  type WorldSnapshot,
} from "../../../engine/snapshots.ts";
import { undoEntries } from "../../../engine/undo/undo.ts";

/** Something that a move has promised, and that the Director has yet to make happen or already has. */
export interface Owed extends DebtEntry {
  /** The id of its entry in the Movie's ledger. */
  readonly id: string;
  /** The name of the move, or "" if the roll was private. */
  readonly source: string;
  readonly words: string;
}

/** `unnamed` has the words for a hero who has been deleted, and for a lover or an event that nobody has named. */
export function owedIn(
  movie: ActorSnapshot,
  world: WorldSnapshot,
  unnamed: { hero: string; whom: string; what: string },
): Owed[] {
  return debtsIn(movie, world).map((entry) => {
    const { id, changes = [], reason = "", debtWords } = entry.row;
    const names = {
      hero: entry.hero ? screenName(entry.hero) : unnamed.hero,
      whom: entry.whom || unnamed.whom,
      what: entry.what || unnamed.what,
    };
    const texts = changes.filter((change) => change.op === "owe").map(({ text }) => fillSlots(text, names));
    return { ...entry, id, source: reason, words: debtWords || texts.join(" ") };
  });
}

/** Whether paying it is a card that spends the hero's hold. If they are dead or have none left, it is `payingOff`. */
export const isPaidByHold = ({ debt, hero }: DebtEntry, world: WorldSnapshot): boolean =>
  costsHold(debt) &&
  hero?.state.dead === false &&
  poolsOf(hero, world).some(({ slug, held }) => slug === debt.move && held > 0);

/** Switches on what the card of a debt left dormant, such as the -1 for the scene in which trouble finds a lover. */
function waking({ debt, hero }: DebtEntry): Change[] {
  const dormant =
    hero?.state.effects.filter(({ card, effect }) => card === debt.card && effect.dormant) ?? [];
  return debt.payoff === "wake" ? dormant.map(({ id }) => ({ op: "toggle", id, on: true })) : [];
}

/** Pays a debt with no card. Its entry lists what that wrote to others under the fresh `id`, for its Undo. */
export function payingOff(owed: DebtEntry, movie: ActorSnapshot, world: WorldSnapshot, id: string): Write[] {
  const [changes, doomed] = [waking(owed), doomedBy(owed, movie, world)];
  const death: Write["entry"] = { why: "byHand", changes: [{ op: "die" }] };
  const done: Write[] = [
    ...(owed.hero && changes.length > 0 ? [{ uuid: owed.hero.uuid, id, entry: { changes } }] : []),
    ...(doomed ? [{ uuid: doomed.uuid, id, entry: death }] : []),
  ];
  const paid = done.map(({ uuid }) => ({ uuid, id }));
  const paidIn = dateIn(movie.uuid, world.find).scene;
  return [...done, { uuid: movie.uuid, id: owed.row.id, entry: { isPaidOff: true, paidIn, paid } }];
}

/** Opens a debt again, and undoes all that paying it did. */
export function reopening(
  { row, hero, paidBy }: DebtEntry,
  movie: ActorSnapshot,
  world: WorldSnapshot,
): Write[] | Refusal {
  if (hero && paidBy) return strikeByKey(hero, paidBy, world);
  const undone = undoEntries(world, row.paid ?? []);
  return isRefusal(undone)
    ? undone
    : [...undone, { uuid: movie.uuid, id: row.id, entry: { isPaidOff: false, paid: [] } }];
}

/** The latest name that a star has given to a move that asks with whom, in this movie, of someone who still lives. */
export function loverOf(star: ActorSnapshot, world: WorldSnapshot): string {
  const movie = productionOf(star, world);
  if (!movie) return "";
  const mourned = [
    ...debtsIn(movie, world).flatMap(({ debt, whom, isPaidOff }) =>
      isPaidOff && debt.payoff === "doom" ? whom : [],
    ),
    ...castmatesOf(star, world).flatMap((other) => (other.state.dead ? screenName(other) : [])),
  ];
  const isDead = (name: string): boolean =>
    mourned.some((each) => isSameName(each, name)) ||
    peopleCalled(name, movie, world).some((person) => setTally(person).killed > 0);
  return (
    [...cardsIn(star).values()]
      .filter(({ when, isStruck }) => !isStruck && world.find(when.production)?.uuid === movie.uuid)
      .map(({ key }) => partnerName(star, key, world))
      .findLast((name) => name && !isDead(name)) ?? ""
  );
}
