import { sortBy } from "es-toolkit";
import type { CardEntries } from "../ledger/card-entries.ts";
import type { Row, Offer } from "../ledger/entries.ts";
import { NO_SHEET, victimsOf, type Hit, type Victim } from "../ledger/hit.ts";
import { perObject } from "../per-object.ts";

interface Address {
  /** The holder's entry that it is stored in. */
  readonly row: Row;
  readonly key: string;
  /** The recipient's uuid. */
  readonly uuid: string;
  /** Whether its step and its aim still stand. If not, it is only shown because it has landed, and can be undone. */
  readonly isMeant: boolean;
}

export interface SentOffer extends Address {
  readonly offer: Offer;
}

export interface SentHit extends Address {
  readonly hit: Hit;
  readonly victim: Victim;
}

/** One offer or hit for one recipient, as far as the holder's ledger alone can tell. */
export type Sending = SentOffer | SentHit;

const addressees = (hit: Hit): Victim[] => [
  ...sortBy(Object.values(hit.victims), ["order"]),
  ...(victimsOf(hit).length > 0 ? [] : [NO_SHEET]),
];

/** Oldest first, with those of steps that were undone. */
export const sendingsOf = perObject(({ rows, isCancelled }: CardEntries): readonly Sending[] =>
  rows.flatMap((row): Sending[] => {
    const stands = !row.undone && !isCancelled;
    const offers = (row.offers ?? []).map((offer) => ({
      row,
      key: offer.key,
      uuid: offer.to,
      isMeant: stands && !offer.isDropped,
      offer,
    }));
    const hits = Object.entries(row.hits ?? {}).flatMap(([key, hit]) =>
      addressees(hit).map((victim) => ({
        row,
        key,
        uuid: victim.uuid,
        isMeant: stands && !victim.isDropped,
        hit,
        victim,
      })),
    );
    return [...offers, ...hits];
  }),
);
