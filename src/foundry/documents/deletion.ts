import { countBy } from "es-toolkit";
import { writesBeforeDeleting } from "../../engine/hits/departure.ts";
import { changesNothing } from "../../engine/offers/apply.ts";
import { isHit } from "../../engine/offers/delivery.ts";
import { canSee, canSeeCard, dueWith } from "../../engine/offers/waiting.ts";
import { commit } from "../commit.ts";
import { confirm, listed, localize } from "../text.ts";
import { currentWorld } from "../world.ts";

/** If anything waits on this actor or from them, names it and asks. */
async function isAgreed(actor: Actor.Implementation): Promise<boolean> {
  const world = currentWorld();
  const names = dueWith(actor.uuid, world)
    .filter(
      (each) => canSeeCard(each.card, world) || canSee(each, world) || each.recipient?.side === "player",
    )
    .filter((each) => !(isHit(each) && changesNothing(each, world)))
    .map(({ card, recipient }) => {
      const title = canSeeCard(card, world)
        ? card.posted.title || localize("AMW.Card.hit")
        : localize("AMW.Why.private");
      return localize("AMW.Waiting.named", { title, name: recipient?.name ?? "" });
    });
  if (names.length === 0) return true;
  const counted = Object.entries(countBy(names, (name) => name)).map(([name, count]) =>
    count > 1 ? localize("AMW.Waiting.several", { name, count }) : name,
  );
  return confirm(
    "AMW.Waiting.title",
    localize("AMW.Waiting.deleting", { name: actor.name, list: listed(counted) }),
  );
}

/** Gives whether to go ahead. If so, nobody else's numbers rest on this actor any more. */
export async function prepareDeletion(actor: Actor.Implementation): Promise<boolean> {
  if (actor.pack) return true;
  if (!(await isAgreed(actor))) return false;
  const writes = writesBeforeDeleting(actor.snapshot, currentWorld());
  if (writes.length > 0) await commit(writes);
  return true;
}
