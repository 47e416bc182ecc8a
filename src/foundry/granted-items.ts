// An entry can bring items with it, such as the gear that a move gives. Undoing the entry takes them away again.

import { isLive, type Write } from "../engine/ledger/entries.ts";
import { stableId } from "../engine/stable-id.ts";
import { idOf } from "./document-calls.ts";
import { placeItems, removeItems, type ItemData } from "./embedded-items.ts";
import { documentData } from "./models/content.ts";

/** After the basic moves and the playbook's. */
const GRANT_SORT = 1000;

function grantedItems(actor: Actor.Implementation, writes: readonly Write[]): ItemData[] {
  return writes.flatMap(({ id, grants = [] }) =>
    grants.map(({ type, content, lapses }, index) => ({
      ...documentData(type, content, {
        entryId: id,
        movieIndex: lapses ? actor.snapshot.state.movieIndex : null,
      }),
      _id: stableId(`${id} ${index}`),
      sort: GRANT_SORT + actor.items.size + index,
    })),
  );
}

/**
 * Gives the items that these entries bring, and removes those of the entries that they undo. The function that it
 * returns puts back each such change whose entry has not been stored.
 */
export async function changeItems(
  actor: Actor.Implementation,
  writes: readonly Write[],
): Promise<() => Promise<void>> {
  const undone = writes.filter(({ entry }) => entry.undone).map(({ id }) => id);
  const leaving = actor.items.filter(({ entryId }) => undone.includes(entryId));
  const removed = leaving.map((item) => ({
    entryId: item.entryId,
    data: { ...item.toObject(), _id: idOf(item) },
  }));
  const granted = grantedItems(actor, writes);
  await removeItems(actor, leaving);
  await placeItems(actor, granted);
  return async () => {
    const stands = ({ entryId }: { entryId: string }): boolean => isLive(actor.snapshot.ledger[entryId]);
    const given = granted.flatMap(({ _id }) => actor.items.get(_id) ?? []);
    await removeItems(
      actor,
      given.filter((item) => !stands(item)),
    );
    await placeItems(
      actor,
      removed.filter(stands).map(({ data }) => data),
    );
  };
}
