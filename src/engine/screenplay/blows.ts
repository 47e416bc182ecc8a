import { cardsIn, type CardEntries } from "../ledger/card-entries.ts";
import { deliveriesOf, isHit } from "../offers/delivery.ts";
import { cardHoldersIn, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";

export interface PublicCard {
  readonly holder: ActorSnapshot;
  readonly card: CardEntries;
}

/** A hit that everyone saw, and that has hurt its victim. */
export interface Blow {
  readonly card: CardEntries;
  readonly attacker: ActorSnapshot | undefined;
  /** The victim's uuid, and the id of the entry that the hit left in their ledger. */
  readonly victim: string;
  readonly receipt: string;
  readonly weapon: "gun" | "unarmed" | "other";
  readonly isByLead: boolean;
}

/** The cards of a production that everyone saw, and that still stand. */
export const publicCardsIn = (production: ActorSnapshot, world: WorldSnapshot): PublicCard[] =>
  cardHoldersIn(world).flatMap((holder) =>
    [...cardsIn(holder).values()]
      .filter(({ posted, isStruck }) => posted.seenBy.length === 0 && !isStruck)
      .filter(({ when }) => world.find(when.production)?.uuid === production.uuid)
      .map((card) => ({ holder, card })),
  );

export const blowsOn = ({ holder, card }: PublicCard, world: WorldSnapshot): Blow[] =>
  deliveriesOf(holder, card, world)
    .filter(isHit)
    .flatMap(({ hit, uuid, recipient, receipt, status, isMeant, damage }): Blow[] => {
      // A token that has been deleted took its receipt with it.
      const landed = recipient
        ? status === "applied" && recipient.ledger[receipt.id]?.damage
        : isMeant && damage;
      if (!landed || landed.qualities.includes("s-harm") || hit.attacker === uuid) return [];
      if (landed.total <= 0 && !landed.qualities.includes("deadly")) return [];
      const weapon = (["gun", "unarmed"] as const).find((tag) => hit.tags.includes(tag)) ?? "other";
      const { attacker, isByLead } = hit;
      return [{ card, attacker: world.find(attacker), victim: uuid, receipt: receipt.id, weapon, isByLead }];
    });
