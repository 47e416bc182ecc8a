import { cardsIn } from "../../engine/ledger/card-entries.ts";
import { deliveriesOf, isDue, refOf } from "../../engine/offers/delivery.ts";
import { canSee, canSeeCard } from "../../engine/offers/waiting.ts";
import { toast } from "../../foundry/text.ts";
import { currentWorld } from "../../foundry/world.ts";

const told = new Set<string>();

/** Tells this user, once, of each thing that these private cards of an actor offer them. */
export function announceGifts(actor: Actor.Implementation, keys: readonly string[]): void {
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
}
