import { setByHand } from "../../engine/effects/by-hand.ts";
import type { Change } from "../../engine/ledger/change.ts";
import type { Counter } from "../../engine/schema/constants.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { undoEntry } from "../../engine/undo/undo.ts";
import { transact } from "../commit.ts";
import { toast } from "../text.ts";
import { refusalToChange } from "../world.ts";

/** A Lead's last harm box costs every tick. No card says so when it is clicked by hand, so a message does. */
export async function setCounter(
  actor: Actor.Implementation,
  counter: Counter,
  value: number,
): Promise<void> {
  const ticks = (): number => actor.snapshot.state.counters.ticks;
  const before = ticks();
  await transact((world) => refusalToChange(actor) ?? setByHand(actor.snapshot, world, counter, value));
  if (counter === "harm" && ticks() < before) toast("info", "AMW.Hit.wipedTicksByHand", { name: actor.name });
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
