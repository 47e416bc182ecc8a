// The blurb on the back of a box: the menace, the heroes, the love, the loss, the mayhem and the showdown. It sells
// the movie from the facts behind the scenes' sentences, so it knows only what the players have seen.

import { groupBy, maxBy, sumBy, uniq } from "es-toolkit";
import { isSameName } from "../../../engine/identity.ts";
import { crowdOf } from "../../../engine/screenplay/draft.ts";
import { capitalised, speaker, type Phrasebook, type Say } from "../../../engine/screenplay/phrasebook.ts";
import type { ReadSentence } from "../../../engine/screenplay/sentences.ts";
import { shortAmong, withoutAside, withoutEpithet } from "../../../engine/screenplay/short-names.ts";
import { shortName } from "./blurb-rules.ts";
import type { Genre } from "./genre-rules.ts";

/** A longer blurb loses its mayhem. */
const MOST_LETTERS = 520;
const MOST_NAMES = 3;

/** The characters' names. `villain` is "" until Action! */
export interface Billing {
  readonly lead: string;
  readonly others: readonly string[];
  readonly villain: string;
  readonly genre: Genre;
}

interface Copywriter {
  readonly told: readonly ReadSentence[];
  readonly book: Phrasebook;
  readonly say: Say;
}

const ofKind = ({ told }: Copywriter, ...kinds: ReadSentence["kind"][]): ReadSentence[] =>
  told.filter(({ kind }) => kinds.includes(kind));

const namesIn = (sentences: readonly ReadSentence[]): string[] =>
  uniq(sentences.flatMap(({ others }) => others.map(({ name }) => name)));

function premise({ lead, others, villain, genre }: Billing, { book, say }: Copywriter): string[] {
  if (!lead || !villain) return [];
  const called = (name: string): string => shortName(shortAmong(name, [lead, ...others]));
  const backup = others.length > MOST_NAMES ? [] : others.map(called);
  const slots = { hero: called(lead), heroes: book.list(backup) };
  return [
    say(["menace", genre].join("."), { villain: shortName(withoutAside(villain)) }),
    say(backup.length > 0 ? "answerWithBackup" : "answer", slots),
  ];
}

/** A love that ends in a death is the one to tell. */
function loveAndLoss(writer: Copywriter): string[] {
  const { book, say } = writer;
  const dead = namesIn(ofKind(writer, "heroDeath", "loss"));
  const loves = ofKind(writer, "love").flatMap(({ heroes: [hero], others: [lover] }) =>
    hero && lover ? [{ hero, whom: lover.name }] : [],
  );
  const lost = loves.find(({ whom }) => dead.some((name) => isSameName(name, whom)));
  const love = lost ?? loves[0];
  const mourned = dead.filter((name) => !lost || !isSameName(name, lost.whom)).slice(0, MOST_NAMES);
  const [one, many] = lost ? ["moreGrief", "moreGriefMany"] : ["grief", "griefMany"];
  return [
    ...(love ? [say(lost ? "romanceLost" : "romance", love)] : []),
    ...(mourned.length > 0 ? [say(mourned.length > 1 ? many : one, { dead: book.list(mourned) })] : []),
  ];
}

function mayhem(writer: Copywriter): string[] {
  const { book, say } = writer;
  const crowds = groupBy(
    ofKind(writer, "crowd").flatMap(({ others }) => others),
    ({ name }) => book.plural(name),
  );
  const totals = Object.entries(crowds).map(([name, all]) => ({
    name,
    count: sumBy(all, ({ count }) => count),
  }));
  const largest = maxBy(totals, ({ count }) => count);
  const dead = [
    ...namesIn(ofKind(writer, "kill")).slice(0, MOST_NAMES - 1),
    ...(largest && largest.count > 1 ? [crowdOf(largest, book, say)] : []),
  ];
  return dead.length > 0 ? [say("mayhem", { dead: book.list(dead) })] : [];
}

function showdown({ villain: name }: Billing, writer: Copywriter): string[] {
  const villain = shortName(withoutEpithet(name));
  const isVillain = ({ others }: ReadSentence): boolean => others[0]?.name === withoutEpithet(name);
  const death = ofKind(writer, "villainDeath").find(isVillain);
  if (!death) return ofKind(writer, "wound").some(isVillain) ? [writer.say("hardToKill", { villain })] : [];
  const [hero] = death.heroes.filter((each) => !namesIn(ofKind(writer, "heroDeath")).includes(each));
  return [hero ? writer.say("showdown", { hero, villain }) : writer.say("reckoning", { villain })];
}

/** A sentence that the Director has dropped stays off the box, unless it is how the movie ends. */
export function blurbFrom(
  billing: Billing,
  all: readonly ReadSentence[],
  book: Phrasebook,
  seed: string,
): string[] {
  const told = all.filter(({ text, kind }) => text || kind === "villainDeath");
  const writer = { told, book, say: speaker(book, seed) };
  const [start, middle, end] = [
    [...premise(billing, writer), ...loveAndLoss(writer)],
    mayhem(writer),
    showdown(billing, writer),
  ];
  const whole = [...start, ...middle, ...end];
  return (whole.join(" ").length > MOST_LETTERS ? [...start, ...end] : whole).map(capitalised);
}
