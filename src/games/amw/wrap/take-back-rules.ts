import { cancelByKey } from "../../../engine/cards/cancel.ts";
import { cardsIn } from "../../../engine/ledger/card-entries.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import { rowsOf, undoing, type Write } from "../../../engine/ledger/entries.ts";
import { isRefusal, type Refusal } from "../../../engine/refusal.ts";
import type { Counter } from "../../../engine/schema/constants.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../../engine/snapshots.ts";

const CAREER: readonly Counter[] = ["xp", "improvements", "starPower"];

const isCareer = (change: Change): boolean =>
  change.op === "raise" || (change.op === "add" && CAREER.includes(change.counter));

/** What a star has played since the wrap with this id: their cards, and what they set by hand outside their career. */
function playedSince(star: ActorSnapshot, wrap: string): { cards: string[]; edits: string[] } {
  const since = rowsOf(star.ledger).filter(
    ({ seq, undone }) => !undone && seq > (star.ledger[wrap]?.seq ?? 0),
  );
  const cards = since.filter(({ id }) => cardsIn(star).get(id)?.isCancelled === false);
  const edits = since.filter(({ why, changes = [] }) => why === "byHand" && !changes.some(isCareer));
  return { cards: cards.map(({ id }) => id), edits: edits.map(({ id }) => id) };
}

export const hasPlayedSince = (star: ActorSnapshot, wrap: string): boolean =>
  Object.values(playedSince(star, wrap)).some((ids) => ids.length > 0);

/** Undoes each star's pay, and what they played for fun afterwards. What they did to their career stays. */
export function undoWrap(
  stars: readonly ActorSnapshot[],
  wrap: string,
  world: WorldSnapshot,
): Write[] | Refusal {
  const cancelled = stars.flatMap((star) =>
    playedSince(star, wrap).cards.map((key) => cancelByKey(star, key, world)),
  );
  const undone = stars.flatMap((star) =>
    [...playedSince(star, wrap).edits, wrap].map((id) => undoing(star.uuid, id)),
  );
  return (
    cancelled.find(isRefusal) ?? [
      ...cancelled.flatMap((writes) => (isRefusal(writes) ? [] : writes)),
      ...undone,
    ]
  );
}
