import type { CardEntries } from "../ledger/card-entries.ts";
import { deliveriesOf, isHit } from "../offers/delivery.ts";
import { cardsMadeIn, type ActorSnapshot, type MadeCard, type WorldSnapshot } from "../snapshots.ts";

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
export const publicCardsIn = (production: ActorSnapshot, world: WorldSnapshot): MadeCard[] =>
  cardsMadeIn(production, world).filter(({ card }) => card.posted.seenBy.length === 0 && !card.isStruck);

export const blowsOn = ({ holder, card }: MadeCard, world: WorldSnapshot): Blow[] =>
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
