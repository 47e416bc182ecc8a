import { perObject } from "../per-object.ts";
import { rowsOf, type Ledger, type PostedCard, type Row, type SceneDate } from "./entries.ts";
import type { HitBonus } from "./hit.ts";
import { struckKey, currentAttempt } from "./ids.ts";

/** What an actor's ledger holds of one card. */
export interface CardEntries {
  readonly key: string;
  readonly posted: PostedCard;
  readonly when: SceneDate;
  /** Its own entry and those of its cost and its steps, oldest first, with those that were undone. */
  readonly rows: readonly Row[];
  readonly isStruck: boolean;
}

/** By the `posted` of a card's own entry. */
const lastRead = new WeakMap<PostedCard, CardEntries>();

/** A card that a write left alone stays the same object, so that what was worked out from it can be kept too. */
function sameAsBefore(card: CardEntries): CardEntries {
  const last = lastRead.get(card.posted);
  const isSame =
    last?.key === card.key &&
    last.when === card.when &&
    last.isStruck === card.isStruck &&
    last.rows.length === card.rows.length &&
    last.rows.every((row, index) => row === card.rows[index]);
  if (isSame) return last;
  lastRead.set(card.posted, card);
  return card;
}

const cardsOfLedger = perObject((ledger: Ledger): ReadonlyMap<string, CardEntries> => {
  const cards = new Map<string, CardEntries & { rows: Row[] }>();
  for (const { id: key, posted, when } of rowsOf(ledger)) {
    if (!posted || !when) continue;
    cards.set(key, {
      key,
      posted,
      when,
      rows: [],
      isStruck: currentAttempt(ledger, struckKey(key)).live,
    });
  }
  for (const row of rowsOf(ledger)) cards.get(row.card ?? row.id)?.rows.push(row);
  return new Map([...cards.values()].map((card) => [card.key, sameAsBefore(card)]));
});

/** By key, oldest first. A card is in here once its first write has landed. */
export const cardsIn = ({ ledger }: { readonly ledger: Ledger }): ReadonlyMap<string, CardEntries> =>
  cardsOfLedger(ledger);

export const liveRows = ({ rows }: CardEntries): Row[] => rows.filter(({ undone }) => !undone);

/** What the picks that stand on a card add to its own hits. */
export const hitBonusesOn = (card: CardEntries): HitBonus[] =>
  liveRows(card).flatMap(({ hitBonuses = [] }) => hitBonuses);

/**
 * A Director's card is stored on the star that it falls on, whose player owns it. They may apply it and answer it,
 * but what it does is the Director's to change. This guards against slips, not cheats.
 */
export const isLocked = (
  { isDirectors }: Pick<PostedCard, "isDirectors">,
  world: { isDirector: boolean },
): boolean => isDirectors === true && !world.isDirector;

/** How a history names the entries of a card. A history can be read by people who could not see the card. */
export const causeOf = ({
  kind,
  title,
  seenBy,
}: Pick<PostedCard, "kind" | "title" | "seenBy">): { reason: string; why: string } =>
  seenBy.length > 0
    ? { reason: "", why: "private" }
    : { reason: title, why: kind === "hit" || kind === "death" ? kind : "" };
