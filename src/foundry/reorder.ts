import { idOf } from "./document-calls.ts";
import { sortedItems } from "./models/inventory.ts";

/**
 * Moves an item to the place of another: after it when dragged down, and before it when dragged up. All the
 * actor's items are numbered afresh, since several may share a number and there may be no room between two.
 */
export async function moveItem(
  actor: Actor.Implementation,
  moved: Item.Implementation,
  target: Item.Implementation,
): Promise<void> {
  const items = sortedItems(actor);
  const order = items.filter((item) => item !== moved).toSpliced(items.indexOf(target), 0, moved);
  const updates = order.flatMap((item, sort) => (item.sort === sort ? [] : [{ _id: idOf(item), sort }]));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}
