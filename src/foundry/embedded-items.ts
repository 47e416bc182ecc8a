import { omit, partition } from "es-toolkit";
import { lacks, sendOrStop, sendUnlessDone } from "./declined.ts";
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
  await sendUnlessDone(
    () => actor.createEmbeddedDocuments("Item", fresh as never, { keepId: true, [GIVEN]: true } as never),
    () => fresh.filter((item) => !isThere(item)).map(({ name }) => String(name)),
  );
  const updates = known.map((item) => omit(item, ["type"]));
  if (updates.length === 0) return;
  await sendOrStop(
    () => actor.updateEmbeddedDocuments("Item", updates as never),
    (saved) =>
      updates.flatMap((data) => {
        const item = actor.items.get(String(data["_id"]));
        return item && !saved.some(({ id }) => id === item.id) && lacks(item._source, data) ? item.name : [];
      }),
  );
}

export async function removeItems(
  actor: Actor.Implementation,
  items: readonly Item.Implementation[],
): Promise<void> {
  const left = (): Item.Implementation[] => items.filter((item) => actor.items.has(idOf(item)));
  await sendUnlessDone(
    () => actor.deleteEmbeddedDocuments("Item", left().map(idOf)),
    () => left().map(({ name }) => name),
  );
}
