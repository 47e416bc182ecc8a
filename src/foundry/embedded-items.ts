import { omit, partition } from "es-toolkit";
import { idOf, type Data } from "./document-calls.ts";

/** The option that marks items which the rules gave, as opposed to ones that a user dropped. */
export const GIVEN = "amwGiven";

/** An item whose id is worked out from what it is for, so that a repeated step finds it and adds no second. */
export interface ItemData extends Data {
  readonly _id: string;
}

/** Creates the items that the actor lacks, and updates the rest. Foundry sends nothing for one that is unchanged. */
export async function placeItems(actor: Actor.Implementation, items: readonly ItemData[]): Promise<void> {
  const isThere = ({ _id }: ItemData): boolean => actor.items.has(_id);
  const [known, fresh] = partition(items, isThere);
  // The community types cannot follow data that is built at run time, and know no option of ours.
  try {
    if (fresh.length > 0)
      await actor.createEmbeddedDocuments("Item", fresh as never, { keepId: true, [GIVEN]: true } as never);
  } catch (error) {
    // The user's other tab may have got there first.
    if (!fresh.every(isThere)) throw error;
  }
  const updates = known.map((item) => omit(item, ["type"]));
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as never);
}

export async function removeItems(
  actor: Actor.Implementation,
  items: readonly Item.Implementation[],
): Promise<void> {
  const ids = items.map(idOf);
  try {
    if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
  } catch (error) {
    // Another owner's Undo may have got there first.
    if (ids.some((id) => actor.items.has(id))) throw error;
  }
}
