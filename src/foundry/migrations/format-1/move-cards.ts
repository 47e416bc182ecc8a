// In format 1 a card in the chat log was the only record of what waited. In format 2 the card's actor holds it.
// This works out what each ledger gains. Entry ids are the same in both formats, so old receipts still match.
//
// Ben's Assist, the card "K", has left `K-s0_0` in his ledger. That entry gains `card: "K"` and an offer to Ada,
// and he gains the entry `K`, which names the message. If Ada has `K-s0_0-to_0`, the offer reads as applied.
//
// An actor's share is saved in the same write as their new format, and nobody can change them before that. So
// after a cut-off, each actor has all of their share or none of it, and the rest is worked out again.

import { minBy, sortBy, uniqBy } from "es-toolkit";
import type { ShownCard } from "../../../engine/cards/card.ts";
import { allSteps, readCard, type CardState } from "../../../engine/cards/read.ts";
import { postedWrite } from "../../../engine/cards/step-entry.ts";
import { settle } from "../../../engine/cards/take.ts";
import type { PostedCard, SceneDate } from "../../../engine/ledger/entries.ts";
import { costKey, presenceId } from "../../../engine/ledger/ids.ts";
import { isVillain, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { Draft, type FindStored, type LedgerPatch } from "./draft.ts";
import { attemptIds, hitBonusesOf, offersOf } from "./offers.ts";
import { oldHitsOf, type OldHit } from "./old-hits.ts";
import { findAnsweredHit, tieGuards } from "./reactions.ts";
import { recordHit, recordReceipts, spendWhatCastmatesTook } from "./record-hits.ts";

export interface OldWorld {
  readonly world: WorldSnapshot;
  /** The format 1 cards that format 1 trusted, oldest first. */
  readonly cards: readonly ShownCard[];
  /** The uuids of the actors who have not been saved in the new format yet. */
  readonly unsaved: readonly string[];
  readonly findStored: FindStored;
}

/** Format 1 did not number its scenes, so all that it wrote is from the first. */
const dateOf = ({ card }: CardState): SceneDate => ({ production: card.production, scene: 0 });

const costIds = ({ actor, card }: CardState): string[] => attemptIds(actor.ledger, costKey(card.key));

/** Writes the card's own entry. It stands with the card's first entry, so that the two are compacted together. */
function post(state: CardState, changed: Partial<PostedCard>, draft: Draft, seqIfAlone?: number): void {
  const { actor, card } = state;
  const ids = [...costIds(state), ...allSteps(state).flatMap(({ key }) => attemptIds(actor.ledger, key))];
  const seq =
    minBy(
      ids.flatMap((id) => actor.ledger[id]?.seq ?? []),
      Number,
    ) ?? seqIfAlone;
  const posted = { ...postedWrite(state, false, []).entry.posted, answers: null, ...changed };
  draft.write(actor.uuid, card.key, { posted, when: dateOf(state), ...(seq !== undefined && { seq }) });
}

/** A card of a wrapped movie stays closed. Its 10+ is kept for the credits, in case the wrap is taken back. */
function keepForCredits(state: CardState, draft: Draft): void {
  const { card, actor, world } = state;
  const canReopen = world.find(card.production)?.isFinished && card.movieIndex >= actor.baseline.movieIndex;
  if (canReopen && card.roll?.tier === "strong") post(state, { message: "", required: [] }, draft, 0);
}

function linkEntries(state: CardState, draft: Draft): void {
  const { actor, card } = state;
  for (const id of costIds(state)) draft.write(actor.uuid, id, { card: card.key });
  for (const step of allSteps(state)) {
    for (const [attempt, id] of attemptIds(actor.ledger, step.key).entries()) {
      const [offers, hitBonuses] = [offersOf(state, step, id), hitBonusesOf(step)];
      draft.write(actor.uuid, id, {
        card: card.key,
        ...(attempt > 0 && { attempt }),
        ...(step.list !== null && { list: step.list }),
        ...(offers.length > 0 && { offers }),
        ...(hitBonuses.length > 0 && { hitBonuses }),
      });
    }
  }
}

/** Format 1 marked a reroll as one, and cancelled the first roll, but did not link the two. */
function replacedBy({ card }: CardState, earlier: readonly CardState[]): string {
  const isFirstRoll = (other: CardState): boolean =>
    other.isStruck && other.card.actor === card.actor && other.card.slug === card.slug;
  return (card.roll?.rerolled && earlier.findLast(isFirstRoll)?.card.key) || "";
}

/** A blind roll or a dropped connection left sure steps untaken. They are withheld, and wait to be released. */
function withholdUntaken({ card, actor, cost, steps, isStruck }: CardState, draft: Draft): void {
  const untaken = steps.filter(({ status }) => status === "waiting");
  if (isStruck || (cost !== "waiting" && untaken.every(({ candidates }) => candidates))) return;
  const now = readCard(card, draft.worldWithout([{ uuid: actor.uuid, id: card.key }]));
  for (const { id, entry } of now ? settle(now, cost === "waiting" ? "effects and cost" : "effects") : []) {
    if (id === card.key)
      draft.write(actor.uuid, id, { posted: { isWithheld: true }, offers: entry.offers ?? [] });
    else if (untaken.some(({ attempt }) => attempt.id === id)) draft.write(actor.uuid, id, entry);
  }
}

/** Format 1 did not know who is on set. A Villain on whom a hit waits is in the middle of a fight, so he is. */
function bringVillainOnSet({ state, victims }: OldHit, draft: Draft): void {
  const { production } = state.card;
  for (const { uuid, isDue } of victims) {
    const victim = state.world.find(uuid);
    if (!isDue || !victim || !isVillain(victim)) continue;
    // The figures are read only for someone who has no sheet.
    const unused = { name: "", img: "", count: 1, attack: 0, armor: 0, harm: 1, ledger: {} };
    const member = { ...unused, actor: uuid, role: "villain" as const, since: dateOf(state) };
    if (!(presenceId(uuid) in draft.ledgerOf(production)))
      draft.write(production, presenceId(uuid), { member });
  }
}

/** What to merge into each unsaved actor's ledger, by uuid. */
export function moveCards({ world, cards, unsaved, findStored }: OldWorld): ReadonlyMap<string, LedgerPatch> {
  const draft = new Draft(world, findStored);
  for (const actor of unsaved.flatMap((uuid) => world.find(uuid) ?? [])) spendWhatCastmatesTook(actor, draft);

  const all = uniqBy(cards, ({ actor, key }) => `${actor} ${key}`).flatMap(
    (card) => readCard(card, world) ?? [],
  );
  const isUnmoved = ({ actor, entries }: CardState): boolean => !entries && unsaved.includes(actor.uuid);
  const open = all.filter(({ card, actor }) => card.movieIndex === actor.state.movieIndex);
  for (const state of all.filter((each) => isUnmoved(each) && !open.includes(each)))
    keepForCredits(state, draft);

  const hits: OldHit[] = [];
  const answered = new Set<string>();
  for (const [index, state] of open.entries()) {
    if (isUnmoved(state)) {
      linkEntries(state, draft);
      const answer = findAnsweredHit(state, hits, draft);
      post(
        state,
        { answers: answer?.link ?? null, replaces: replacedBy(state, open.slice(0, index)) },
        draft,
      );
      if (answer?.isWaiting) {
        tieGuards(state, answer.link, draft);
        answered.add(answer.link.key);
      }
    }
    hits.push(...oldHitsOf(state, draft));
  }

  // A one-use bonus or guard goes to the first hit that can use it, as it did when the list was applied from the
  // top. A hit that was answered goes first, to get a guard that a friend has already handed over for it.
  const unmoved = hits.filter(({ state }) => isUnmoved(state));
  for (const hit of sortBy(unmoved, [({ key }) => Number(!answered.has(key))])) recordHit(hit, draft);
  for (const hit of hits) recordReceipts(hit, draft);
  for (const hit of hits) bringVillainOnSet(hit, draft);
  for (const state of open.filter(isUnmoved)) withholdUntaken(state, draft);
  return new Map([...draft.patches].filter(([uuid]) => unsaved.includes(uuid)));
}
