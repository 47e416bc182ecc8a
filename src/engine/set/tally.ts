import { sumBy } from "es-toolkit";
import { rowsOf } from "../ledger/entries.ts";
import { effectId } from "../ledger/ids.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { membersOf } from "./members.ts";

export interface SetTally {
  readonly standing: number;
  readonly killed: number;
  /** The harm on the one who is next to drop. */
  readonly harm: number;
  /** By the id of a receipt: how many that hit took out. */
  readonly dropped: Readonly<Record<string, number>>;
}

/**
 * What has become of a person or a horde with no sheet. Each hit falls on one of them, so two kills at once take two.
 * An area attack falls on all who are standing. Harm that drops nobody stays for the next hit to add to.
 */
export function setTally({ ledger, tracks, state, storedIn }: ActorSnapshot): SetTally {
  const count = storedIn?.count ?? 1;
  const dropsAt = tracks.harm ?? Infinity;
  const dropped: Record<string, number> = {};
  let [killed, stunned, harm] = [0, 0, 0];
  for (const { id, changes = [], damage } of rowsOf(ledger).filter(({ undone }) => !undone)) {
    const standing = count - killed - stunned;
    if (standing <= 0) break;
    const amount = sumBy(changes, (change) =>
      change.op === "add" && change.counter === "harm" ? change.amount : 0,
    );
    const isDeadly = changes.some(({ op }) => op === "die");
    const reached = damage?.qualities.includes("area") ? standing : 1;
    // A stun is in the state only while it lasts.
    if (state.effects.some((ongoing) => ongoing.id === effectId(id, 0))) {
      dropped[id] = reached;
      stunned += reached;
      continue;
    }
    const falls = isDeadly || amount >= dropsAt ? reached : Number(harm + amount >= dropsAt);
    dropped[id] = falls;
    killed += falls;
    harm = falls > 0 ? 0 : Math.max(0, harm + amount);
  }
  return { standing: Math.max(0, count - killed - stunned), killed, harm, dropped };
}

/** Whether a foe who has a sheet of their own is dead, or is a mook whose track is full. */
export const hasFallen = ({ state, tracks, kind, game: { villainType } }: ActorSnapshot): boolean =>
  state.dead || (kind !== villainType && state.counters.harm >= (tracks.harm ?? Infinity));

export const isStanding = (actor: ActorSnapshot): boolean =>
  actor.storedIn ? setTally(actor).standing > 0 : !hasFallen(actor);

/** Everyone who has been killed on set, and every mook with a sheet whom a hit that still stands has dropped. */
export function bodyCount(production: ActorSnapshot, world: WorldSnapshot): number {
  const sheetless = membersOf(production).flatMap((member) =>
    member.actor ? [] : (world.find(member.uuid) ?? []),
  );
  const felled = rowsOf(production.ledger).filter(
    ({ felled: receipt, undone }) =>
      receipt && !undone && !world.find(receipt.uuid)?.ledger[receipt.id]?.undone,
  );
  return sumBy(sheetless, (actor) => setTally(actor).killed) + felled.length;
}
