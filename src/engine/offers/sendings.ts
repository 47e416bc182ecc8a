import { sortBy } from "es-toolkit";
import { defendersOf } from "../hits/answers.ts";
import { cardsIn, type CardEntries } from "../ledger/card-entries.ts";
import type { Row, Offer } from "../ledger/entries.ts";
import { NO_SHEET, victimsOf, type Defender, type Hit, type HitLink, type Victim } from "../ledger/hit.ts";
import { currentAttempt, defendedKey } from "../ledger/ids.ts";
import { perObject } from "../per-object.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";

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
  /** The key under which `row` stores it. */
  readonly hitKey: string;
  /** Whom it was aimed at. */
  readonly aimedAt: Victim;
  /** Whom it falls on: the same, or someone who has stepped in. */
  readonly victim: Defender;
  /** The keys of the reactions by which it came to them. */
  readonly defendedBy: readonly string[];
}

/** One offer or hit for one recipient, as far as the holder's ledger alone can tell. */
export type Sending = SentOffer | SentHit;

const addressees = (hit: Hit): Victim[] => [
  ...sortBy(Object.values(hit.victims), ["order"]),
  ...(victimsOf(hit).length > 0 ? [] : [NO_SHEET]),
];

/** Oldest first, with those of steps that were undone. */
export const sendingsOf = perObject(({ rows, isStruck }: CardEntries): readonly Sending[] =>
  rows.flatMap((row): Sending[] => {
    const stands = !row.undone && !isStruck;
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
        hitKey: key,
        aimedAt: victim,
        victim,
        defendedBy: [],
      })),
    );
    return [...offers, ...hits];
  }),
);

/**
 * A hit, and the same hit on each castmate who has stepped in for its victim. Only one of them is meant: whoever has
 * applied it, or else the first defender. Someone may step in for that defender in turn.
 */
function withDefenders(holder: string, sent: SentHit, world: WorldSnapshot): SentHit[] {
  const early = sent.key === sent.hitKey && sent.aimedAt.defender;
  const onto = (victim: Defender, ...cards: string[]): SentHit => ({
    ...sent,
    key: defendedKey(sent.key, sent.uuid),
    uuid: victim.uuid,
    victim,
    defendedBy: [...sent.defendedBy, ...cards],
  });
  const link = { holder, key: sent.key, victim: sent.uuid };
  const defended = early
    ? [onto(early)]
    : defendersOf(link, world).map(({ defender, card }) => onto(defender, card));
  if (defended.length === 0) return [sent];
  const hasLanded = (each: SentHit): boolean =>
    currentAttempt(world.find(each.uuid)?.ledger ?? {}, each.key).live;
  const taker = [sent, ...defended].find(hasLanded) ?? defended[0];
  const meant = (each: SentHit): SentHit => (each === taker ? each : { ...each, isMeant: false });
  return [meant(sent), ...defended.flatMap((each) => withDefenders(holder, meant(each), world))];
}

/** What a card sends, and to whom it goes now. */
export const currentSendings = (holder: ActorSnapshot, card: CardEntries, world: WorldSnapshot): Sending[] =>
  sendingsOf(card).flatMap((sent): Sending[] =>
    "hit" in sent ? withDefenders(holder.uuid, sent, world) : [sent],
  );

/** The hit that a link names, with its card. A hit that was struck still has its record. */
export function findHit(
  link: HitLink,
  world: WorldSnapshot,
): { card: CardEntries; sent: Sending } | undefined {
  const holder = world.find(link.holder);
  if (!holder) return undefined;
  for (const card of [...cardsIn(holder).values()].toReversed()) {
    // A step that was undone and taken again sends its hit again under the same key.
    const sent = currentSendings(holder, card, world).findLast(
      ({ key, uuid }) => key === link.key && uuid === link.victim,
    );
    if (sent) return { card, sent };
  }
  return undefined;
}
