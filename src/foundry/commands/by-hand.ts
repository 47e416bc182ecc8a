import { setByHand } from "../../engine/ledger/by-hand.ts";
import type { Change } from "../../engine/ledger/entries.ts";
import { undoEntry } from "../../engine/ledger/history.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { transact } from "../commit.ts";
import { refusalToChange } from "../world.ts";

export function setCounter(actor: Actor.Implementation, counter: Counter, value: number): Promise<void> {
  return transact((world) => refusalToChange(actor) ?? setByHand(actor.snapshot, world, counter, value));
}

/** Any change that a card could make can also be made by hand, and is then in the history like the rest. */
export function changeByHand(
  actor: Actor.Implementation,
  decide: (snapshot: ActorSnapshot, world: WorldSnapshot) => Change[],
): Promise<void> {
  return transact((world) => {
    const refusal = refusalToChange(actor);
    if (refusal) return refusal;
    const changes = decide(actor.snapshot, world);
    return changes.length > 0
      ? [{ uuid: actor.uuid, id: foundry.utils.randomID(), entry: { why: "byHand", changes } }]
      : [];
  });
}

export const undo = (actor: Actor.Implementation, id: string): Promise<void> =>
  transact((world) => undoEntry(actor.snapshot, world, id));
