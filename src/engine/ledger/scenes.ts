// A Movie, or a story of The Real Thing, counts its scenes in its own ledger. Cut! writes one entry there and
// nowhere else. Every other entry says in which scene it was written, so each client can tell what has lapsed.
//
// A "+1 for the scene" is dated { production: "Actor.abc", scene: 4 }. It counts until that Movie has an entry
// that ends scene 4 or a later one, and counts again if that entry is undone.

import { maxBy } from "es-toolkit";
import { perObject } from "../per-object.ts";
import { DURATIONS, type Duration } from "../schema/constants.ts";
import { rowsOf, type Ledger, type Row, type SceneDate } from "./entries.ts";

export interface Ending {
  readonly row: Row;
  readonly scene: number;
  readonly duration: Duration;
}

/** Finds as much of a Movie or a story as its scenes depend on. */
export type FindProduction = (
  uuid: string,
) => { uuid: string; ledger: Ledger; isFinished: boolean } | undefined;

/** Whether something that lasts this long, and dates from then, is over. */
export type IsOver = (when: SceneDate | undefined, duration: Duration) => boolean;

/**
 * Play numbers its endings one by one, so one that is far ahead of the rest was not played, and is ignored. A fixed
 * bound would not do: after an ending right at the bound, Cut! would write one that is past it.
 */
const MOST_SCENES_SKIPPED = 100;

const endingsIn = perObject((ledger: Ledger): readonly Ending[] =>
  rowsOf(ledger)
    .flatMap((row) =>
      (row.changes ?? []).flatMap((change) => (change.op === "cut" ? [{ ...change, row }] : [])),
    )
    .filter(({ scene }, _, all) => scene < all.length + MOST_SCENES_SKIPPED),
);

/** Oldest first, with those that were undone. */
export const endingsOf = ({ ledger }: { readonly ledger: Ledger }): readonly Ending[] => endingsIn(ledger);

/** The date of the scene that is being played. */
export function dateIn(production: string, find: FindProduction): SceneDate {
  const found = find(production);
  const last = found && maxBy(endingsOf(found), ({ scene }) => scene);
  return { production: found?.uuid ?? production, scene: last ? last.scene + 1 : 0 };
}

/** The end of an evening also ends a scene, and the end of a movie ends both. */
export const endsWithin = (lasts: Duration, ended: Duration): boolean =>
  DURATIONS.indexOf(lasts) <= DURATIONS.indexOf(ended);

export function hasEnded(when: SceneDate, duration: Duration, find: FindProduction): boolean {
  const production = find(when.production);
  if (!production) return when.production !== "";
  const endsIt = (ending: Ending): boolean =>
    !ending.row.undone && ending.scene >= when.scene && endsWithin(duration, ending.duration);
  return production.isFinished || endingsOf(production).findLast(endsIt) !== undefined;
}

/** What has lapsed for this actor. An entry with no date is from the start of their production. */
export function lapseRule(actor: { side: string; production: string }, find: FindProduction): IsOver {
  const start: SceneDate = { production: actor.production, scene: 0 };
  if (actor.side !== "player") return (when = start, duration) => hasEnded(when, duration, find);
  return (when = start, duration) => {
    // A player's movie ends by an entry in their own ledger, which also clears their harm.
    if (duration === "movie") return false;
    const production = find(when.production);
    if ((production?.uuid ?? "") !== actor.production) return true;
    // What a star gains between two movies counts until they move on to the next.
    return production?.isFinished === false && hasEnded(when, duration, find);
  };
}
