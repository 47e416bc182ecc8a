// Who is on set is kept in the Movie's ledger, one entry for each. An entry either points at an actor, such as the
// Villain, or is a person or a horde with no sheet at all. Those have a small ledger of their own inside the entry.
// Players own the Movie, so a player's hit on a thug can land there at once, with no Director.
//
//   "x7": { member: { name: "Hired Gun", role: "horde", count: 6, since: { scene: 3 }, ledger: { ...receipts } } }

import { groupBy, pick } from "es-toolkit";
import { rowsOf, type Ledger, type SetMember, type Write } from "../ledger/entries.ts";
import { memberUuid } from "../ledger/ids.ts";
import { patchFor } from "../ledger/patch.ts";
import { baselineState } from "../ledger/replay.ts";
import { hasEnded, dateIn } from "../ledger/scenes.ts";
import { perObject } from "../per-object.ts";
import { BLANK_PROFILE, currentState, type FindActor, type ActorSnapshot } from "../snapshots.ts";

export interface ListedMember extends SetMember {
  /** The id of its entry. */
  readonly id: string;
  /** What a hit or a target calls it. */
  readonly uuid: string;
  /** It has been taken off the list. Its dead stay in the body count. */
  readonly isUndone: boolean;
}

/** Someone who is in a scene, with their snapshot. */
export interface PresentMember {
  readonly member: ListedMember;
  readonly actor: ActorSnapshot;
}

const membersIn = perObject((ledger: Ledger): readonly ListedMember[] =>
  rowsOf(ledger).flatMap(({ id, member, undone = false }) =>
    member ? [{ ...member, id, uuid: member.actor || memberUuid(id), isUndone: undone }] : [],
  ),
);

/** In the order in which they were added. */
export const membersOf = ({ ledger }: Pick<ActorSnapshot, "ledger">): readonly ListedMember[] =>
  membersIn(ledger);

export const isOnSet = ({ since, isUndone }: ListedMember, find: FindActor): boolean =>
  since !== null && !isUndone && !hasEnded(since, "scene", find);

/** Someone with no sheet, as the rules see any other foe. `kind` is the game's actor type for such a foe. */
export function memberSnapshot(
  member: ListedMember,
  production: ActorSnapshot,
  kind: string,
  find: FindActor,
): ActorSnapshot {
  const { uuid, name, ledger, attack, armor, harm, count, id } = member;
  const stored = { side: "foe" as const, production: production.uuid, ledger, baseline: baselineState() };
  return {
    ...BLANK_PROFILE,
    ...stored,
    ...pick(production, ["game", "owned", "isFinished"]),
    uuid,
    name,
    kind,
    attack,
    armor,
    tracks: { harm },
    state: currentState(stored, find),
    storedIn: { uuid: production.uuid, id, count },
  };
}

/** Turns the writes for those who have no sheet into writes to the Movie's entries for them. */
export function toStoredWrites(writes: readonly Write[], find: FindActor): Write[] {
  return Object.entries(groupBy(writes, ({ uuid }) => uuid)).flatMap(([uuid, own]): Write[] => {
    const actor = find(uuid);
    if (!actor?.storedIn) return own;
    const { count: headcount } = actor.storedIn;
    const counted = own.map((write) =>
      write.id in actor.ledger ? write : { ...write, entry: { headcount, ...write.entry } },
    );
    const ledger = patchFor(actor.ledger, counted, dateIn(actor.production, find));
    return [{ uuid: actor.storedIn.uuid, id: actor.storedIn.id, entry: { member: { ledger } } }];
  });
}
