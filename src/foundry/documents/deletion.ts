import { uniq } from "es-toolkit";
import { canSeeCard, dueWith } from "../../engine/offers/waiting.ts";
import { confirm, listed, localize } from "../text.ts";
import { currentWorld } from "../world.ts";

/** If anything waits on this actor or from them, names it and asks. Gives whether to go ahead. */
export async function confirmDeletion(actor: Actor.Implementation): Promise<boolean> {
  const world = currentWorld();
  const due = actor.pack ? [] : dueWith(actor.uuid, world);
  if (due.length === 0) return true;
  const names = due.map(({ card, recipient }) => {
    const title = canSeeCard(card, world)
      ? card.posted.title || localize("AMW.Card.hit")
      : localize("AMW.Why.private");
    return localize("AMW.Waiting.named", { title, name: recipient?.name ?? "" });
  });
  return confirm(
    "AMW.Waiting.title",
    localize("AMW.Waiting.deleting", { name: actor.name, list: listed(uniq(names)) }),
  );
}
