import { uniq } from "es-toolkit";
import { cardsIn } from "../../engine/ledger/card-entries.ts";
import { deliveriesOf, isDue, refOf } from "../../engine/offers/delivery.ts";
import { canSee, canSeeCard } from "../../engine/offers/waiting.ts";
import { entryIdsIn } from "../../foundry/document-calls.ts";
import { toast } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";

/** A private roll posts no card that its recipient can see, so they are told that something waits on their sheet. */
export function announcePrivateGifts(): void {
  const told = new Set<string>();
  Hooks.on("updateActor", (actor: Actor.Implementation, changes: object) => {
    const { ledger } = actor.model;
    const written = entryIdsIn(changes);
    const keys = uniq(written.map((id) => ledger[id]?.card ?? id)).filter(
      (key) => ledger[key]?.posted?.seenBy.length,
    );
    if (keys.length === 0) return;
    const world = currentWorld();
    const gifts = keys
      .flatMap((key) => cardsIn(actor.model).get(key) ?? [])
      .filter((card) => !canSeeCard(card, world))
      .flatMap((card) => deliveriesOf(actor.snapshot, card, world))
      .filter((delivery) => isDue(delivery) && canSee(delivery, world) && !told.has(refOf(delivery)));
    for (const gift of gifts) {
      told.add(refOf(gift));
      toast("info", "AMW.Waiting.privateGift", { name: gift.recipient?.name ?? "" });
    }
  });
}
