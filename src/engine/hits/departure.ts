// Some amounts are read from another actor's ledger: a defender's guard, and the hit behind a forward or behind a
// defender's Wounds. Just before that actor is deleted, these writes store each such amount where it is needed.

import { isEqual, uniqBy } from "es-toolkit";
import { cardsIn, liveRows, type CardEntries } from "../ledger/card-entries.ts";
import type { Change } from "../ledger/change.ts";
import type { Write } from "../ledger/entries.ts";
import { victimKey } from "../ledger/hit.ts";
import { hasEnded } from "../ledger/scenes.ts";
import { sendingsOf } from "../offers/sendings.ts";
import { cardHoldersIn, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { guardsAgainst, guardsRaisedBy } from "./answers.ts";
import { currentHit, findHit } from "./current.ts";
import { asCorrected } from "./forwards.ts";

/** The guards that one of the leaver's cards raised for a castmate go into the record of that hit. */
function keepingGuards(leaver: ActorSnapshot, card: CardEntries, world: WorldSnapshot): Write[] {
  const { answers } = card.posted;
  const answered = answers && answers.victim !== leaver.uuid && findHit(answers, world);
  if (!answered || answered.holder.uuid === leaver.uuid) return [];
  const own = [...cardsIn(leaver).values()].flatMap(guardsRaisedBy);
  // The victim never held them, and so has nothing to spend.
  const kept = guardsAgainst(answers, world)
    .filter((guard) => own.includes(guard))
    .map((guard) => ({ ...guard, effect: { ...guard.effect, once: false } }));
  if (kept.length === 0) return [];
  const { row, key, victim } = answered.sent;
  const victims = {
    [victimKey(victim.uuid)]: { guards: uniqBy([...victim.guards, ...kept], ({ id }) => id) },
  };
  return [{ uuid: answered.holder.uuid, id: row.id, entry: { hits: { [key]: { victims } } } }];
}

/** A card that answered one of the leaver's hits keeps the Wounds that it took over. */
const keepingHits = (holder: ActorSnapshot, card: CardEntries, world: WorldSnapshot): Write[] =>
  sendingsOf(card).flatMap((sent) => {
    const now = "hit" in sent && currentHit({ holder, card, sent }, world);
    return now && now.base.amount !== sent.hit.base.amount
      ? [{ uuid: holder.uuid, id: sent.row.id, entry: { hits: { [sent.key]: { base: now.base } } } }]
      : [];
  });

/** The same card keeps the size of its forward. */
const keepingForwards = (holder: ActorSnapshot, card: CardEntries, world: WorldSnapshot): Write[] =>
  liveRows(card).flatMap(({ id, changes = [] }) => {
    const corrected = changes.flatMap((change): Change[] => {
      if (change.op !== "gain") return [change];
      const now = asCorrected({ id: "", ...change, card: card.key }, holder, world);
      return now ? [{ ...change, effect: now.effect }] : [];
    });
    return isEqual(corrected, changes) ? [] : [{ uuid: holder.uuid, id, entry: { changes: corrected } }];
  });

export function writesBeforeDeleting(leaver: ActorSnapshot, world: WorldSnapshot): Write[] {
  const reactionsBy = (holder: ActorSnapshot): CardEntries[] =>
    [...cardsIn(holder).values()].filter(
      ({ posted, when }) => posted.answers && !hasEnded(when, "movie", world.find),
    );
  const others = cardHoldersIn(world).filter(({ uuid }) => uuid !== leaver.uuid);
  const writes = [
    ...reactionsBy(leaver).flatMap((card) => keepingGuards(leaver, card, world)),
    ...others.flatMap((holder) =>
      reactionsBy(holder)
        .filter(({ posted }) => posted.answers?.holder === leaver.uuid)
        .flatMap((card) => [...keepingHits(holder, card, world), ...keepingForwards(holder, card, world)]),
    ),
  ];
  return writes.filter(({ uuid }) => world.find(uuid)?.owned);
}
