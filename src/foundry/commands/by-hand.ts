import { setByHand } from "../../engine/ledger/by-hand.ts";
import type { Change } from "../../engine/ledger/entries.ts";
import { undoEntry } from "../../engine/ledger/history.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { transact } from "../commit.ts";

export function setCounter(actor: Actor.Implementation, counter: Counter, value: number): Promise<void> {
  return transact((world) =>
    actor.isOwner ? setByHand(actor.snapshot, world, counter, value) : refuse("notYours", actor.name),
  );
}

/** Any change that a card could make can also be made by hand, and is then in the history like the rest. */
export function changeByHand(
  actor: Actor.Implementation,
  decide: (snapshot: ActorSnapshot, world: WorldSnapshot) => Change[],
): Promise<void> {
  return transact((world) => {
    if (!actor.isOwner) return refuse("notYours", actor.name);
    const changes = decide(actor.snapshot, world);
    return changes.length > 0
      ? [{ uuid: actor.uuid, id: foundry.utils.randomID(), entry: { why: "byHand", changes } }]
      : [];
  });
}

export const undo = (actor: Actor.Implementation, id: string): Promise<void> =>
  transact((world) => undoEntry(actor.snapshot, world, id));
