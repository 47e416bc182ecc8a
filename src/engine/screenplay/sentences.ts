// What happened in each scene, in at most four sentences: "Mulvane spends the night with Desiree LaRue."
//
// They are worked out on reading, so that what is undone drops out and what is applied late comes in. Cut! stores a
// copy, which stands in for the sentences about anyone who is later deleted. The wrap stores them for good.

import { isEqual, memoize, sortBy, uniqBy } from "es-toolkit";
import type { Write } from "../ledger/entries.ts";
import { SENTENCE_KINDS, type SceneSummary, type Sentence } from "../ledger/story.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import { debtsIn, sceneOfPayoff } from "../set/debts.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { stableId } from "../stable-id.ts";
import { absenteesIn } from "./amendments.ts";
import { blowsOn, publicCardsIn } from "./blows.ts";
import { deathDrafts } from "./death-sentences.ts";
import { storyName, type Draft, type Footage } from "./draft.ts";
import { moveDrafts, payoffDrafts } from "./move-sentences.ts";
import { capitalised, speaker, type Phrasebook, type Say } from "./phrasebook.ts";
import { isWithin, type Scene } from "./played.ts";
import { summariesOf } from "./summary.ts";
import { villainDrafts } from "./villain-sentences.ts";
import { asLine, openProduction } from "./words.ts";

const MOST_SENTENCES = 4;

/** The order of a scene whose chat log no longer says what came first. */
const USUAL_ORDER: readonly Sentence["kind"][] = [
  "entrance",
  "payoff",
  "love",
  "promise",
  "deed",
  "crowd",
  "kill",
  "hurt",
  "wound",
  "loss",
  "heroDeath",
  "villainDeath",
];

/** What the story is told from, besides the production itself. */
export interface Sources {
  readonly world: WorldSnapshot;
  readonly book: Phrasebook;
  /** The uuids of those outside the cast who may have died. */
  readonly foes: readonly string[];
}

const rewordingId = (sentence: string): string => `reword-${stableId(sentence)}`;

/** The Director's words for a sentence, "" if it was dropped, or nothing if it stands as it is. */
const rewordingOf = ({ ledger }: ActorSnapshot, id: string): string | undefined =>
  ledger[rewordingId(id)]?.rewording ?? undefined;

/** A stored sentence about someone who has been deleted cannot be worked out again. */
function survivors({ production, scene, world }: Footage): Draft[] {
  return (production.ledger[scene.endedBy]?.told ?? [])
    .filter(({ about }) => about.some((uuid) => !world.find(uuid)))
    .map((sentence) => ({ ...sentence, word: () => sentence.text, covers: [], at: 0 }));
}

/** Whether the Director has said that someone whom it names was not there. */
function namesAbsentee({ about }: Draft, { production, scene, world }: Footage): boolean {
  const absent = absenteesIn(production, scene, world);
  return about.flatMap((uuid) => world.find(uuid) ?? []).some((actor) => absent.includes(screenName(actor)));
}

function chosenDrafts(footage: Footage): Draft[] {
  const deaths = deathDrafts(footage);
  const kept = survivors(footage);
  const isRetold = ({ about }: Draft): boolean =>
    about.some((uuid) => !footage.world.find(uuid) && kept.some((each) => each.about.includes(uuid)));
  const fresh = [
    ...deaths,
    ...villainDrafts(footage, deaths),
    ...payoffDrafts(footage),
    ...moveDrafts(footage),
  ];
  const all = uniqBy([...kept, ...fresh.filter((each) => !isRetold(each))], ({ id }) => id).filter(
    (each) => !namesAbsentee(each, footage),
  );
  const events = all.filter(({ kind }) => kind !== "deed");
  const covered = events.flatMap(({ covers }) => covers);
  const deeds = all.filter(
    ({ kind, covers }) => kind === "deed" && !covers.some((key) => covered.includes(key)),
  );
  // One that the Director has reworded is not pushed out by a later roll.
  const deed = deeds.find(({ id }) => rewordingOf(footage.production, id)) ?? deeds[0];
  const byWeight = sortBy([...events, ...(deed ? [deed] : [])], [({ kind }) => SENTENCE_KINDS.indexOf(kind)]);
  return byWeight.slice(0, MOST_SENTENCES);
}

/** As they were at Cut!, or else as their cards stand in the chat log, or else as such things usually go. */
function inOrder(drafts: readonly Draft[], { production, scene }: Footage): Draft[] {
  const stored = (production.ledger[scene.endedBy]?.told ?? []).map(({ id }) => id);
  if (drafts.every(({ id }) => stored.includes(id))) return sortBy(drafts, [({ id }) => stored.indexOf(id)]);
  const usual = sortBy(drafts, [({ kind }) => USUAL_ORDER.indexOf(kind)]);
  const timed = sortBy(
    usual.filter(({ at }) => at > 0),
    ["at"],
  );
  return usual.map((each) => (each.at > 0 ? (timed.shift() ?? each) : each));
}

function worded({ word, covers: _covers, at: _at, ...facts }: Draft, say: Say): Sentence {
  return { ...facts, text: capitalised(word(say)) };
}

/** The sentences of these scenes as the ledgers now give them, before the Director's corrections. */
export function tell(production: ActorSnapshot, scenes: readonly Scene[], sources: Sources): Sentence[][] {
  const { world, book, foes } = sources;
  const summaries = summariesOf(production, scenes, world, foes);
  const allCards = publicCardsIn(production, world);
  const debts = debtsIn(production, world);
  const say = speaker(book, production.uuid);
  const nameOf = memoize((actor: ActorSnapshot) => storyName(actor, production, world, book));
  const earlier: Sentence[] = [];
  return scenes.map((scene, index) => {
    const summary: SceneSummary = summaries[index] ?? { present: [], cast: [], deaths: [], rolls: [] };
    const cards = allCards.filter(({ card }) => isWithin(scene, card.when.scene));
    const blows = sortBy(
      cards.flatMap((card) => blowsOn(card, world)),
      [({ victim, receipt }) => world.find(victim)?.ledger[receipt]?.seq ?? 0],
    );
    const paid = debts.filter((debt) => isWithin(scene, sceneOfPayoff(debt)));
    const footage = { production, scene, summary, cards, blows, earlier, paid, world, book, nameOf };
    const told = inOrder(chosenDrafts(footage), footage).map((each) => worded(each, say));
    earlier.push(...told);
    return told;
  });
}

/** A sentence as it is read. `text` is "" if the Director has dropped it. */
export interface ReadSentence extends Sentence {
  readonly isCorrected: boolean;
}

export const corrected = (
  production: ActorSnapshot,
  told: readonly (readonly Sentence[])[],
): ReadSentence[][] =>
  told.map((sentences) =>
    sentences.map((sentence) => {
      const text = rewordingOf(production, sentence.id);
      return { ...sentence, text: text ?? sentence.text, isCorrected: text !== undefined };
    }),
  );

/** By scene. Those of a finished movie, or of an earlier story, are the ones that were stored as it ended. */
export function sentencesIn(
  production: ActorSnapshot,
  scenes: readonly Scene[],
  sources: Sources,
): ReadSentence[][] {
  const isOver = production.isFinished || scenes.at(-1)?.endedBy !== "";
  const told = isOver
    ? scenes.map(({ endedBy }) => production.ledger[endedBy]?.told ?? [])
    : tell(production, scenes, sources);
  return corrected(production, told);
}

/** Stores the sentences of those of these scenes that have ended, where they have changed. */
export const storing = (
  production: ActorSnapshot,
  scenes: readonly Scene[],
  told: readonly Sentence[][],
): Write[] =>
  scenes.flatMap(({ endedBy }, index): Write[] =>
    isEqual(production.ledger[endedBy]?.told, told[index])
      ? []
      : [{ uuid: production.uuid, id: endedBy, entry: { told: told[index] ?? [] } }],
  );

/** Gives a sentence the Director's words. Blank ones drop it, and `null` brings its own back. */
export function rewordSentence(
  world: WorldSnapshot,
  uuid: string,
  sentence: string,
  given: string | null,
): Write[] | Refusal {
  const [production, rewording] = [openProduction(world, uuid), given === null ? null : asLine(given)];
  if (isRefusal(production)) return production;
  if (isRefusal(rewording)) return rewording;
  return sentence ? [{ uuid, id: rewordingId(sentence), entry: { rewording } }] : refuse("missing");
}
