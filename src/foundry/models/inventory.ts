import { uniqBy } from "es-toolkit";
import type { State } from "../../engine/ledger/replay.ts";
import type { Move } from "../../engine/schema/move.ts";
import { isMoveActive, lastsInto, type CarriedGear } from "../../engine/snapshots.ts";

type Items = readonly Item.Implementation[];

export const sortedItems = (actor: Actor.Implementation): Item.Implementation[] =>
  actor.items.contents.toSorted((a, b) => a.sort - b.sort);

export function activeMoveItems(items: Items, state: State): Item.OfType<"move">[] {
  const active = items
    .filter((item) => item.isType("move"))
    .filter(({ system }) => isMoveActive(system, state));
  // A Script move that was bought for good is there twice until its movie ends.
  return uniqBy(active, ({ system }) => system.content.slug);
}

const ownGearItems = (items: Items, state: State): Item.OfType<"gear">[] =>
  items.filter((item) => item.isType("gear")).filter(({ system }) => lastsInto(system.movieIndex, state));

export const activeGearItems = (items: Items, state: State): Item.OfType<"gear">[] =>
  ownGearItems(items, state).filter(({ system }) => system.takenIn !== state.movieIndex);

export const takenGearItems = (items: Items, state: State): Item.OfType<"gear">[] =>
  ownGearItems(items, state).filter(({ system }) => system.takenIn === state.movieIndex);

export const inventoryOf = (items: Items, state: State): { moves: Move[]; gear: CarriedGear[] } => ({
  moves: activeMoveItems(items, state).map(({ system }) => system.content),
  gear: activeGearItems(items, state).map(({ id, system }) => ({ ...system.content, id: id ?? "" })),
});
