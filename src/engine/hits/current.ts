// A hit as it stands now: its record, with the picks on its card and the reactions to it.
//
// Some reactions turn what they stop into something else, and that follows the hit too. Ben steps in front of Ada's
// hit of 1, and his card holds a hit of 1 on himself. If the Narrator corrects Ada's to 3, Ben's is 3.

import { sumBy } from "es-toolkit";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Hit, HitLink } from "../ledger/hit.ts";
import { sendingsOf, type Sending, type SentHit } from "../offers/sendings.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { guardsAgainst, guardsRaisedBy } from "./answers.ts";
import { damageOf, type Damage } from "./damage.ts";

/** One hit on one victim, with the card and the actor that hold it. */
export interface HeldHit {
  readonly holder: ActorSnapshot;
  readonly card: CardEntries;
  readonly sent: SentHit;
}

/** Far more friends than ever step in for one another. It stops a forged card that answers itself. */
const LONGEST_CHAIN = 12;

/** A hit that was struck still has its record. One that was deleted with its attacker does not. */
export function findHit(link: HitLink, world: WorldSnapshot): HeldHit | undefined {
  const holder = world.find(link.holder);
  const isNamed = (sent: Sending): sent is SentHit =>
    "hit" in sent && sent.key === link.key && sent.uuid === link.victim;
  const card = holder && [...cardsIn(holder).values()].findLast((each) => sendingsOf(each).some(isNamed));
  // A step that was undone and taken again sends its hit again under the same key.
  const sent = card && sendingsOf(card).findLast(isNamed);
  return holder && card && sent && { holder, card, sent };
}

/**
 * The harm that some guards take off the hit that they answer. That is none once the hit has been struck, or aimed
 * at someone else. There is no answer once the hit has been deleted with its holder.
 */
export function harmStoppedBy(
  ids: readonly string[],
  link: HitLink,
  world: WorldSnapshot,
  depth = 0,
): number | undefined {
  const answered = depth <= LONGEST_CHAIN && findHit(link, world);
  if (!answered) return undefined;
  const used = answered.sent.isMeant ? currentDamage(answered, world, depth + 1).usedGuards : [];
  return sumBy(used, ({ guard, amount }) => (ids.includes(guard.id) ? amount : 0));
}

function harmTakenOver(card: CardEntries, world: WorldSnapshot, depth: number): number | undefined {
  const { answers, isWithheld } = card.posted;
  const ids = guardsRaisedBy(card).map(({ id }) => id);
  return answers && !isWithheld && ids.length > 0 ? harmStoppedBy(ids, answers, world, depth) : undefined;
}

export function currentHit({ card, sent: { hit } }: HeldHit, world: WorldSnapshot, depth = 0): Hit {
  const amount = hit.effect.from === "incoming" ? harmTakenOver(card, world, depth) : undefined;
  return amount === undefined ? hit : { ...hit, base: { ...hit.base, amount } };
}

/** Until someone reacts to it, a hit's damage follows from its own card. A card that changes has new sendings. */
const unansweredDamage = new WeakMap<SentHit, Damage>();

export function currentDamage(held: HeldHit, world: WorldSnapshot, depth = 0): Damage {
  const { holder, card, sent } = held;
  const hit = currentHit(held, world, depth);
  const reactions = guardsAgainst({ holder: holder.uuid, key: sent.key, victim: sent.uuid }, world);
  const isPlain = reactions.length === 0 && hit === sent.hit;
  const known = isPlain && unansweredDamage.get(sent);
  if (known) return known;
  const picks = liveRows(card).flatMap(({ hitBonuses = [] }) => hitBonuses);
  const damage = damageOf(hit, sent.victim, { picks, reactions, hitQualities: holder.game.hitQualities });
  if (isPlain) unansweredDamage.set(sent, damage);
  return damage;
}
