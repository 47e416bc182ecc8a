// What a movie lends a star for their role: a Script move, and gear. Every item's id is fixed by the Movie, so
// lending again updates the same items. What cannot be found in the Script any more is left as the star has it.

import { isLive, undoing, type Write } from "../../../engine/ledger/entries.ts";
import { currentAttempt } from "../../../engine/ledger/ids.ts";
import type { Gear } from "../../../engine/schema/content.ts";
import type { Move } from "../../../engine/schema/move.ts";
import { stableId } from "../../../engine/stable-id.ts";
import type { ItemData } from "../../../foundry/embedded-items.ts";
import { documentData } from "../../../foundry/models/content.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { Movie, Star } from "../documents.ts";
import { seatOf } from "./choice-commands.ts";
import { choicesIn, signingBonusFor, type ScriptOptions } from "./rules.ts";

/** After the basic moves and the playbook's. */
const SCRIPT_SORT = 500;

type Loan = Item.OfType<"move" | "gear">;

export interface LoanPlan {
  /** The items that the star should have. */
  readonly wanted: ItemData[];
  /** The ids of all the gear that the role comes with, whether or not the star still has it. */
  readonly lentGear: string[];
  /** What this movie lent under choices that have since changed. */
  readonly dropped: Loan[];
  /** Those of `dropped` that nothing of their type replaces. */
  readonly lost: Loan[];
}

/** What lent items have as their `entryId`. No ledger entry has it, so no Undo takes them away. */
const loanMark = (movie: Movie): string => `cast-${movie.system.lastingId}`;

const movesAndGearOf = (star: Star): Loan[] =>
  star.items.contents.filter((item): item is Loan => item.isType("move") || item.isType("gear"));

const loansFrom = (movie: Movie, star: Star): Loan[] =>
  movesAndGearOf(star).filter(({ system }) => system.entryId === loanMark(movie));

export const hasOnLoan = (movie: Movie, star: Star, { slug }: Move): boolean =>
  loansFrom(movie, star).some(({ type, system }) => type === "move" && system.content.slug === slug);

/** What earlier movies lent. It is kept until the next casting, so that a Script move can be bought after its wrap. */
export const lapsedLoansOf = (star: Star): Loan[] =>
  movesAndGearOf(star).filter(({ system }) => (system.movieIndex ?? Infinity) < star.system.state.movieIndex);

export function planLoans(movie: Movie, star: Star, options: ScriptOptions): LoanPlan {
  const { move, kit, isMoveMissing, isKitMissing } = choicesIn(options, seatOf(movie, star));
  const held = loansFrom(movie, star);
  const isScriptMissing = options.uuid !== "" && !options.script;
  const keepsGear = isScriptMissing || (isKitMissing && held.some(({ type }) => type === "gear"));
  const gear = keepsGear ? [] : [...(options.script?.commonGear ?? []), ...(kit?.gear ?? [])];
  const terms = { movieIndex: star.system.state.movieIndex, entryId: loanMark(movie) };
  const lend = (type: Loan["type"], content: Move | Gear, place: number): ItemData => ({
    ...documentData(type, content, terms),
    _id: stableId(`${terms.entryId} ${type} ${content.slug} ${place}`),
    sort: SCRIPT_SORT + place,
  });
  const lent = gear.map((piece, index) => lend("gear", piece, index + 1));
  const noted = (star.system.shooting === movie && star.system.role?.system.lentGear) || [];
  // An older role has gear but no note of it. Unless its seat has changed, it was lent what it would be now.
  const isUnnoted =
    noted.length === 0 && held.some(({ type }) => type === "gear") && !seatOf(movie, star).isChanged;
  const lentBefore = isUnnoted ? lent.map(({ _id }) => _id) : noted;
  const wasTakenAway = ({ _id }: ItemData): boolean => lentBefore.includes(_id) && !star.items.has(_id);
  const wanted = [...(move ? [lend("move", move, 0)] : []), ...lent.filter((piece) => !wasTakenAway(piece))];
  const dropped = held
    .filter(({ type }) => !(type === "move" ? isMoveMissing || isScriptMissing : keepsGear))
    .filter(({ id }) => !wanted.some(({ _id }) => _id === id));
  return {
    wanted,
    lentGear: keepsGear ? lentBefore : lent.map(({ _id }) => _id),
    dropped,
    lost: dropped.filter(({ type }) => !wanted.some((item) => item["type"] === type)),
  };
}

/** Pays what a move pays as it is taken, once. Swapping that move for another takes the pay back. */
export function signingBonus(movie: Movie, star: Star, options: ScriptOptions): Write[] {
  const { move, isMoveMissing } = choicesIn(options, seatOf(movie, star));
  if (isMoveMissing) return [];
  const { snapshot } = star;
  const { uuid, ledger } = snapshot;
  const prefix = `welcome-${movie.system.lastingId}-`;
  const { id, live } = currentAttempt(ledger, `${prefix}${move?.slug}`);
  const refunds = Object.keys(ledger)
    .filter((key) => key.startsWith(prefix) && key !== id && isLive(ledger[key]))
    .map((key) => undoing(uuid, key));
  const changes = move && !live ? signingBonusFor(move, snapshot, currentWorld()) : [];
  return move && changes.length > 0
    ? [...refunds, { uuid, id, entry: { reason: move.name, changes } }]
    : refunds;
}
