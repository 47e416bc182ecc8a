import { partition } from "es-toolkit";
import type { ActorUpdate, Data } from "./document-calls.ts";

/** The option that marks items which the rules gave, as opposed to ones that a user dropped. */
export const GIVEN = "amwGiven";

/** V14 cleans an update as partial data, so a new item inside one may be given no defaults. */
export const wholeItem = (data: Data): Data => ({ ...new Item.implementation(data as never).toObject() });

/**
 * The update to send. Foundry refuses a player's update that holds a new item, for its `ownership`, so theirs
 * are created first. The ids are derived, so a write that is cut off in between finds them when it is repeated.
 */
export async function withItemsPlaced(actor: Actor.Implementation, data: ActorUpdate): Promise<ActorUpdate> {
  const { items = [], ...rest } = data;
  const isThere = (item: Data): boolean => actor.items.has(String(item["_id"]));
  const [known, fresh] = partition(items, isThere);
  if (fresh.length === 0) return data;
  if (game.user.isGM)
    return { ...rest, items: items.map((item) => (isThere(item) ? item : wholeItem(item))) };
  try {
    await actor.createEmbeddedDocuments("Item", fresh as never, { keepId: true, [GIVEN]: true } as never);
  } catch (error) {
    // The user's other tab may have got there first.
    if (!fresh.every(isThere)) throw error;
  }
  return known.length > 0 ? { ...rest, items: known } : rest;
}
