// In format 2, what a reaction made of the harm that it stopped was read from the hit each time. Format 3 stores it.
// This file keeps that old reading, so that each amount is stored as it was last shown.
//
// Roger spent a Smooth Point on a hit of 2, and the Director corrected the hit to 4. His ledger has +2 forward, and
// his sheet showed +4. The patch makes it +4. In the same way, Defend PC's Wounds become what its guard stops.

import { isEqual, mapValues, pickBy, sumBy, uniqBy } from "es-toolkit";
import { damageOf } from "../../../engine/hits/damage.ts";
import { cardsIn, hitBonusesOn, liveRows, type CardEntries } from "../../../engine/ledger/card-entries.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import type { EntryPatch, Ledger, Row } from "../../../engine/ledger/entries.ts";
import { victimKey, type Guard, type Hit, type HitLink } from "../../../engine/ledger/hit.ts";
import { effectId } from "../../../engine/ledger/ids.ts";
import { QUALITIES } from "../../../engine/schema/constants.ts";

/** Far more friends than ever step in for one another. It stops a forged card that answers itself. */
const LONGEST_CHAIN = 12;

const guardsOf = (card: CardEntries): Guard[] => liveRows(card).flatMap(({ guards = [] }) => guards);

class OldReading {
  private readonly own: readonly CardEntries[];
  private readonly others: ReadonlyMap<string, Ledger>;
  private readonly reactions: readonly CardEntries[];

  constructor(own: Ledger, others: ReadonlyMap<string, Ledger>) {
    const cardsOf = (ledger: Ledger): CardEntries[] => [...cardsIn({ ledger }).values()];
    this.own = cardsOf(own);
    this.others = others;
    const all = [own, ...others.values()].flatMap((ledger) =>
      // If two tabs both rolled a move against one hit, only the first counted.
      uniqBy(
        cardsOf(ledger).filter(({ posted, isStruck }) => posted.answers && !isStruck),
        ({ key, posted: { kind, slug, answers } }) =>
          kind === "hold" ? key : JSON.stringify([slug, answers]),
      ),
    );
    this.reactions = uniqBy(all, ({ key }) => key).filter(({ posted }) => !posted.isWithheld);
  }

  /** What these guards take off a hit. That is 0 if it was struck or aimed elsewhere, and unknown if it was deleted. */
  private stoppedBy(ids: readonly string[], link: HitLink, depth: number): number | undefined {
    const holds = ({ hits }: Row): boolean => hits?.[link.key]?.victims[victimKey(link.victim)] !== undefined;
    // An import's links name the id that it had before, so its own cards are looked at too.
    const card = [...cardsIn({ ledger: this.others.get(link.holder) ?? {} }).values(), ...this.own].findLast(
      ({ rows }) => rows.some(holds),
    );
    const row = card?.rows.findLast(holds);
    const hit = row?.hits?.[link.key];
    const victim = hit?.victims[victimKey(link.victim)];
    if (!card || !row || !hit || !victim || depth > LONGEST_CHAIN) return undefined;
    if (row.undone || card.isStruck || victim.isDropped) return 0;
    const { usedGuards } = damageOf(this.shownHit(card, hit, depth + 1), victim, {
      picks: hitBonusesOn(card),
      reactions: this.reactions.filter(({ posted }) => isEqual(posted.answers, link)).flatMap(guardsOf),
      hitQualities: QUALITIES,
    });
    return sumBy(usedGuards, ({ guard, amount }) => (ids.includes(guard.id) ? amount : 0));
  }

  private shownHit(card: CardEntries, hit: Hit, depth: number): Hit {
    const { answers, isWithheld } = card.posted;
    const ids = guardsOf(card).map(({ id }) => id);
    const follows = hit.effect.from === "incoming" && answers && !isWithheld && ids.length > 0;
    const amount = follows ? this.stoppedBy(ids, answers, depth) : undefined;
    return amount === undefined ? hit : { ...hit, base: { ...hit.base, amount } };
  }

  /** A forward has the id of the guard that gave it. One that has come down to 0 is dropped. */
  private shownChanges(card: CardEntries, row: Row, answers: HitLink): Change[] {
    return (row.changes ?? []).flatMap((change, index): Change[] => {
      if (change.op !== "gain") return [change];
      const { id = effectId(row.id, index), effect } = change;
      const isFromGuard = card.rows.some(({ guards }) => guards?.some((guard) => guard.id === id));
      const amount = isFromGuard && effect.kind === "bonus" ? this.stoppedBy([id], answers, 0) : undefined;
      if (amount === undefined || effect.kind !== "bonus") return [{ ...change, id }];
      return amount > 0 ? [{ ...change, id, effect: { ...effect, amount } }] : [];
    });
  }

  patch(): Record<string, EntryPatch> {
    const entries = this.own.flatMap((card) => {
      const { answers } = card.posted;
      return answers
        ? liveRows(card).map((row): [string, EntryPatch] => {
            const taken = pickBy(row.hits ?? {}, ({ effect }) => effect.from === "incoming") as Record<
              string,
              Hit
            >;
            const hits = mapValues(taken, (hit) => ({ base: this.shownHit(card, hit, 0).base }));
            const changes = this.shownChanges(card, row, answers);
            return [row.id, { ...(row.changes && { changes }), ...(row.hits && { hits }) }];
          })
        : [];
    });
    return Object.fromEntries(entries);
  }
}

/** What to merge into a ledger of format 2. `others` has the ledgers of the world, by their actors' uuids. */
export const followedAmounts = (
  own: Ledger,
  others: ReadonlyMap<string, Ledger>,
): Record<string, EntryPatch> => new OldReading(own, others).patch();
