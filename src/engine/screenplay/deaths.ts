// Who has died in a production, and in which scene. A death is read from the ledger of whoever died. A token can be
// deleted the moment that it falls, so the production also keeps a note of each, which stands in once the sheet is gone.

import { uniq } from "es-toolkit";
import { hasChange, liveRowsOf, rowsOf, type Row, type Write } from "../ledger/entries.ts";
import { currentAttempt, deathId, stepKey } from "../ledger/ids.ts";
import { changesIn } from "../ledger/replay.ts";
import type { SceneSummary } from "../ledger/story.ts";
import { membersOf } from "../set/members.ts";
import { hasFallen, setTally } from "../set/tally.ts";
import { afterWrites, isDatedIn, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

export type Death = SceneSummary["deaths"][number] & { readonly scene: number };

const kills = (row: Row): boolean => hasChange(row, "die");

const harms = (row: Row): boolean =>
  changesIn(row).some((change) => change.op === "add" && change.counter === "harm" && change.amount > 0);

const revives = (row: Row): boolean => hasChange(row, "revive");

/** Their last death was taken off the record by hand. */
export function isRevived({ ledger }: ActorSnapshot): boolean {
  const last = liveRowsOf(ledger).findLast((row) => kills(row) || revives(row));
  return last !== undefined && revives(last);
}

/** The entry by which an actor died. A mook needs no death of its own: the harm that fills its track drops it. */
function fatalRow(actor: ActorSnapshot): Row | undefined {
  if (isRevived(actor)) return undefined;
  const live = liveRowsOf(actor.ledger);
  const row =
    live.findLast(kills) ?? (actor.side === "foe" && hasFallen(actor) ? live.findLast(harms) : undefined);
  // Players may not be able to read this sheet, and its death would then tell them of a hidden roll.
  return row?.why === "private" ? undefined : row;
}

/** The entries that killed an actor or some of a horde, with how many each took. */
function fatalRows(actor: ActorSnapshot): { row: Row; count: number }[] {
  if (actor.storedIn) {
    const { dropped } = setTally(actor);
    // A stun drops someone too, and neither harms nor kills.
    const lethal = rowsOf(actor.ledger).filter((row) => kills(row) || harms(row));
    return lethal.map((row) => ({ row, count: dropped[row.id] ?? 0 })).filter(({ count }) => count > 0);
  }
  const row = fatalRow(actor);
  return row ? [{ row, count: 1 }] : [];
}

/** `foes` has the uuids of those outside the cast who may have died in it. */
export function deathsIn(production: ActorSnapshot, world: WorldSnapshot, foes: readonly string[]): Death[] {
  const noted = rowsOf(production.ledger).flatMap(({ death, when }) =>
    death?.entry && when ? [{ ...death, count: 1, scene: when.scene }] : [],
  );
  const sceneOf = (actor: ActorSnapshot, { when, madeIn = when }: Row): number | undefined => {
    if (madeIn) return isDatedIn(madeIn, production.uuid, world) ? madeIn.scene : undefined;
    // A death in the cast that has no date belongs to the first scene.
    return actor.state.dead && production.cast.includes(actor.uuid) ? 0 : undefined;
  };
  const others = [...membersOf(production), ...noted].map(({ uuid }) => uuid);
  const read = uniq([...production.cast, ...others, ...foes])
    .flatMap((uuid) => world.find(uuid) ?? [])
    .flatMap((actor) =>
      fatalRows(actor).flatMap(({ row, count }): Death[] => {
        const scene = sceneOf(actor, row);
        const name = screenName(actor);
        return scene === undefined ? [] : [{ name, count, uuid: actor.uuid, entry: row.id, scene }];
      }),
    );
  return [...read, ...noted.filter(({ uuid, entry }) => !world.find(uuid)?.ledger[entry])];
}

/** Whether the card with this key is a death that was undone. Its actor then has no last words. */
export const isDeathUndone = (actor: ActorSnapshot | undefined, key: string): boolean =>
  actor?.ledger[key]?.posted?.kind === "death" && currentAttempt(actor.ledger, stepKey(key, 0)).undone;

const bearsOnLife = ({ entry }: Write): boolean =>
  entry.undone === true ||
  (entry.changes ?? []).some(
    (change) =>
      change.op === "die" || change.op === "revive" || (change.op === "add" && change.counter === "harm"),
  );

/** Keeps the productions' notes of deaths in step with what these writes do to those who have a sheet. */
export function deathNotes(writes: readonly Write[], world: WorldSnapshot): Write[] {
  const after = afterWrites(world, writes);
  return uniq(writes.filter(bearsOnLife).map(({ uuid }) => uuid)).flatMap((uuid): Write[] => {
    const before = world.find(uuid);
    const actor = before && !before.storedIn && before.side !== "production" && after.find(uuid);
    if (!actor) return [];
    const [was, is] = [fatalRow(before), fatalRow(actor)];
    const { when, madeIn = when } = is ?? was ?? {};
    const production = world.find(madeIn?.production ?? "");
    if (was?.id === is?.id || !madeIn || !production?.owned || production.isFinished) return [];
    const death = { uuid, name: screenName(actor), entry: is?.id ?? "" };
    return [{ uuid: production.uuid, id: deathId(uuid), entry: { death, when: madeIn } }];
  });
}
