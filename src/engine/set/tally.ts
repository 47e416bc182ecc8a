// A horde is replayed as so many people, in the order in which they came, each with harm of their own. Every entry
// says how many had come by its time, so nothing that happened before a reinforcement can touch it.
//
// Six come, and an area hit of 1 marks them all. Three more come. A second such hit drops the six, and marks the three.

import { range, sumBy } from "es-toolkit";
import { hasChange, liveRowsOf, type Row } from "../ledger/entries.ts";
import { effectId } from "../ledger/ids.ts";
import { isVillain, type ActorSnapshot } from "../snapshots.ts";

export interface SetTally {
  readonly standing: number;
  readonly killed: number;
  /** The harm on each who is standing, from the next to be hit. */
  readonly harms: readonly number[];
  /** By the id of an entry: how many it killed or stunned. */
  readonly dropped: Readonly<Record<string, number>>;
}

interface Person {
  harm: number;
  fate: "alive" | "killed" | "sent away";
  /** The entry that last stunned them. */
  stun?: Row;
  /** The id of the entry that killed them. */
  killedBy?: string;
}

const harmIn = ({ changes = [] }: Row): number =>
  sumBy(changes, (change) => (change.op === "add" && change.counter === "harm" ? change.amount : 0));

/**
 * What has become of a person or a horde with no sheet. A hit falls on the first who is standing, so two kills at
 * once take two. An area attack falls on all who are there.
 */
export function setTally({ ledger, tracks, state, storedIn }: ActorSnapshot): SetTally {
  const people = range(storedIn?.count ?? 1).map((): Person => ({ harm: 0, fate: "alive" }));
  const dropped: Record<string, number> = {};
  // A stun is in the state only while it lasts.
  const isStunned = ({ stun }: Person): boolean =>
    stun !== undefined && state.effects.some(({ id }) => id === effectId(stun.id, 0));

  for (const row of liveRowsOf(ledger)) {
    const there = people.slice(0, row.headcount).filter(({ fate }) => fate === "alive");
    // Whoever was stunned in this entry's scene counts as down for it, or a later Cut! would change who was hit.
    const up = there.filter(
      (person) => !person.stun || !(isStunned(person) || person.stun.when?.scene === row.when?.scene),
    );
    if (row.sentAway) {
      for (const person of up.slice(-row.sentAway)) person.fate = "sent away";
      continue;
    }
    if (hasChange(row, "revive")) {
      const last = people.findLast(({ fate }) => fate === "killed");
      if (last?.killedBy) dropped[last.killedBy] = (dropped[last.killedBy] ?? 1) - 1;
      if (last) Object.assign(last, { fate: "alive", harm: 0 });
      continue;
    }
    const { qualities = [] } = row.damage ?? {};
    const reached = qualities.includes("area") ? there : [...up, ...there].slice(0, 1);
    if (qualities.includes("s-harm")) {
      for (const person of reached) person.stun = row;
      dropped[row.id] = reached.length;
      continue;
    }
    const isDeadly = hasChange(row, "die");
    for (const person of reached) {
      person.harm = Math.max(0, person.harm + harmIn(row));
      if (isDeadly || person.harm >= (tracks.harm ?? Infinity))
        Object.assign(person, { fate: "killed", killedBy: row.id });
    }
    dropped[row.id] = reached.filter(({ fate }) => fate === "killed").length;
  }

  const harms = people.filter((each) => each.fate === "alive" && !isStunned(each)).map(({ harm }) => harm);
  const killed = people.filter(({ fate }) => fate === "killed").length;
  return { standing: harms.length, killed, harms, dropped };
}

/** Whether a foe who has a sheet of their own is dead, or is a mook whose track is full. */
export const hasFallen = (foe: ActorSnapshot): boolean =>
  foe.state.dead || (!isVillain(foe) && foe.state.counters.harm >= (foe.tracks.harm ?? Infinity));

export const isStanding = (actor: ActorSnapshot): boolean =>
  actor.storedIn ? setTally(actor).standing > 0 : !hasFallen(actor);
