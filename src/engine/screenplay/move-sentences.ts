// The sentences that moves bring with them, and those of the promises that the Director has kept.

import { countBy, sortBy, uniqBy } from "es-toolkit";
import { answersIn } from "../hits/answers.ts";
import { liveRows } from "../ledger/card-entries.ts";
import type { Row } from "../ledger/entries.ts";
import { asClause, slotsIn, type Slots } from "../schema/slots.ts";
import { partnerName } from "../set/partners.ts";
import { castOf, moveOf, screenName, type MadeCard } from "../snapshots.ts";
import { draft, person, type Draft, type Footage } from "./draft.ts";
import { filled, fullestWording } from "./phrasebook.ts";
import { withoutAside } from "./short-names.ts";

/** A lover who is in the cast goes by the same short name as in every other sentence. */
function loverName(name: string, footage: Footage): string {
  const castmate = castOf(footage.production.uuid, footage.world).find((each) => screenName(each) === name);
  return castmate ? footage.nameOf(castmate) : withoutAside(name);
}

function slotsOf({ holder, card }: MadeCard, row: Row, footage: Footage): Slots {
  const { world, summary, book } = footage;
  const { foes, named = "" } = card.posted;
  const foe = foes.length === 1 ? world.find(foes[0] ?? "") : undefined;
  // Whoever was not in the scene may be a secret.
  const isSeen = foe && summary.present.includes(foe.storedIn ? foe.name : book.publicName(foe.uuid));
  const isCrowd = (foe?.storedIn?.count ?? 1) > 1;
  const friend = world.find(row.choice ?? liveRows(card).find(({ choice }) => choice)?.choice ?? "");
  return {
    hero: footage.nameOf(holder),
    foe: isSeen && !isCrowd ? footage.nameOf(foe) : "",
    friend: friend && friend.uuid !== holder.uuid ? footage.nameOf(friend) : "",
    whom: loverName(partnerName(holder, card.key, world), footage),
    what: asClause(named),
  };
}

const promises = ({ offers = [] }: Row): boolean =>
  offers.some(({ effects }) => effects.some(({ kind }) => kind === "owe"));

/** How well a move's sentence stands alone. A 7–9 is seldom what a scene is remembered for. */
function strengthOf({ holder, card }: MadeCard, row: Row, wording: string): number {
  const { tier } = card.posted;
  const byResult = tier === undefined ? 3 : { strong: 2, miss: 2, weak: 0 }[tier];
  // Everyone has the basic moves, so any other says more about this hero and this movie.
  const byRarity = moveOf(holder, card.posted.slug)?.category === "basic" ? 0 : 1;
  return byResult + byRarity + (row.id === card.key ? 0 : 0.5) + (slotsIn(wording).length > 1 ? 1.25 : 0);
}

/** The most striking first. */
export function moveDrafts(footage: Footage): Draft[] {
  const { cards, earlier } = footage;
  const repeats = countBy(earlier, ({ move = "" }) => move);
  const drafts = cards.flatMap((made) => {
    const { holder, card } = made;
    // "They succeed but…" has turned this miss into something else.
    const isOverruled = answersIn(holder.ledger).has(card.key);
    // Until a castmate has said yes, nothing has happened between the two.
    const isUnanswered = card.posted.invited && !partnerName(holder, card.key, footage.world);
    if (holder.side !== "player" || isOverruled || isUnanswered) return [];
    return liveRows(card).flatMap((row) => {
      const { sentences } = row;
      if (!sentences) return [];
      const slots = slotsOf(made, row, footage);
      const wording = fullestWording(sentences, slots);
      if (!wording) return [];
      const isOwn = row.id === card.key;
      const isLove = isOwn && sentences.some((each) => slotsIn(each).includes("whom"));
      const steps = isOwn ? liveRows(card).filter(({ list }) => list === undefined) : [row];
      const kind = isLove ? "love" : steps.some(promises) ? "promise" : "deed";
      const others = isLove && slots["whom"] ? [person(slots["whom"])] : [];
      const facts = { kind, key: row.id, heroes: [holder], others, cards: [card] } as const;
      const move = card.posted.slug;
      // A sentence that the story has had already is worth less than none.
      if (kind === "deed" && earlier.some((sentence) => sentence.wording === wording)) return [];
      const told = { ...draft(footage, facts, () => filled(wording, slots, footage.book)), move, wording };
      return [{ told, score: strengthOf(made, row, wording) - 1.5 * (repeats[move] ?? 0) }];
    });
  });
  const ranked = sortBy(drafts, [({ score }) => -score]).map(({ told }) => told);
  // Two people who spend the night together may both roll for it, and one may roll twice.
  return uniqBy(ranked, ({ id, kind, move, heroes, others }) =>
    kind === "love" ? [move, ...[...heroes, ...others.map(({ name }) => name)].toSorted()].join() : id,
  );
}

/** A doom is told as a death. The Director's own words for a debt are a private note. */
export function payoffDrafts(footage: Footage): Draft[] {
  return footage.paid.flatMap(({ row, debt, hero, whom, what }) => {
    if (!hero || row.debtWords || debt.payoff === "doom") return [];
    const slots = { hero: footage.nameOf(hero), whom: loverName(whom, footage), what };
    const wording = fullestWording(debt.sentences ?? [], slots);
    const facts = { kind: "payoff", key: row.id, heroes: [hero] } as const;
    return wording ? [draft(footage, facts, () => filled(wording, slots, footage.book))] : [];
  });
}
