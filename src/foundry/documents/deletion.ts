import { countBy } from "es-toolkit";
import { changesNothing } from "../../engine/offers/apply.ts";
import { isHit } from "../../engine/offers/delivery.ts";
import { writesBeforeDeleting } from "../../engine/offers/dismiss.ts";
import { canSee, canSeeCard, dueWith } from "../../engine/offers/waiting.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { commit } from "../commit.ts";
import { gameDataOf } from "../game-data.ts";
import { runLongStep } from "../long-step.ts";
import { listed, localize } from "../text.ts";
import { currentWorld } from "../world.ts";

/** A sentence that names what waits on this actor or from them, if anything does. */
function waitingLost(actor: Actor.Implementation): string[] {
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
  if (names.length === 0) return [];
  const counted = Object.entries(countBy(names, (name) => name)).map(([name, count]) =>
    count > 1 ? localize("AMW.Waiting.several", { name, count }) : name,
  );
  return [localize("AMW.Deletion.waiting", { name: actor.name, list: listed(counted) })];
}

/** Says in one question all that would be lost, and gives whether to go ahead. */
export async function prepareDeletion(actor: Actor.Implementation): Promise<boolean> {
  if (actor.pack) return true;
  const inGame = actor.isToken ? undefined : await gameDataOf(actor.game).deletionOf?.(actor);
  return runLongStep({
    title: "AMW.Deletion.title",
    check() {
      const losses = inGame?.check() ?? [];
      return isRefusal(losses) ? losses : [...losses, ...waitingLost(actor)];
    },
    async run() {
      await inGame?.run();
      const writes = writesBeforeDeleting(actor.snapshot, currentWorld());
      if (writes.length > 0) await commit(writes);
    },
  });
}
