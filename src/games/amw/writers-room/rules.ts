// Drawing from a Script's tables. With Mulvane as the Lead, the entry "{lead} is buying antacid." comes out as
// "Mulvane is buying antacid.", and it is not drawn again until the rest of its table has been.

import { escapeRegExp, sortBy, upperFirst } from "es-toolkit";
import type { Script, TableId } from "../../../engine/schema/content.ts";
import { stableId } from "../../../engine/stable-id.ts";

/** Gives a number from 0 up to 1. */
export type Random = () => number;

/** Who the blanks in an entry stand for. None is ever empty. */
export interface Names {
  readonly lead: string;
  /** Those who could be `{hero}`. */
  readonly heroes: readonly string[];
  readonly villain: string;
}

const BLANK = /\{(lead|hero|villain)\}/g;

/** The same entry always falls to the same hero, so that it does not change each time that it is drawn on a page. */
function heroFor(entry: string, { heroes, lead }: Names): string {
  return heroes[Number.parseInt(stableId(entry).slice(-6), 36) % heroes.length] ?? lead;
}

export function fillIn(entry: string, names: Names): string {
  return entry.replaceAll(BLANK, (_, blank: "lead" | "hero" | "villain", at: number) => {
    const name = blank === "hero" ? heroFor(entry, names) : names[blank];
    const startsSentence = /(^|[.!?] )$/.test(entry.slice(0, at));
    return startsSentence ? upperFirst(name) : name;
  });
}

/** Matches what an entry gives when each blank is one of these names. Its groups are words and names by turns. */
function patternOf(entry: string, names: readonly string[]): RegExp {
  const anyName = names
    .flatMap((name) => [name, upperFirst(name)])
    .map(escapeRegExp)
    .join("|");
  // Splitting on a pattern with a group puts each blank's word at an odd place.
  const pieces = entry.split(BLANK).map((piece, place) => (place % 2 === 1 ? anyName : escapeRegExp(piece)));
  return new RegExp(`^(${pieces.join(")(")})$`);
}

/** The entry that gives this text when each of its blanks is one of these names. One with no blank is never meant. */
export const entryBehind = (
  text: string,
  entries: readonly string[],
  names: readonly string[],
): string | undefined =>
  entries.find((entry) => entry.search(BLANK) >= 0 && patternOf(entry, names).test(text));

/** A text that was made from one of these entries, with the new names in its blanks. Any other is somebody's own words. */
export function withNewNames(
  text: string,
  entries: readonly string[],
  names: readonly string[],
  renamed: ReadonlyMap<string, string>,
): string {
  const entry = entryBehind(text, entries, names);
  const [, ...pieces] = (entry && patternOf(entry, names).exec(text)) || [];
  const capitalised = new Map([...renamed].map(([old, name]) => [upperFirst(old), upperFirst(name)]));
  const follow = (piece: string, place: number): string =>
    (place % 2 === 1 && (renamed.get(piece) ?? capitalised.get(piece))) || piece;
  return entry ? pieces.map(follow).join("") : text;
}

/** The turn on which an entry was last drawn, counting from 1, or 0 if it never was. */
export type LastDrawn = (entry: string) => number;

/**
 * An entry that has never been drawn, or once there is none, one from the half that was drawn longest ago. One that
 * is in use comes up only when all of them are. Blank if the table is empty.
 */
export function draw(
  entries: readonly string[],
  lastDrawn: LastDrawn,
  isInUse: (entry: string) => boolean,
  random: Random,
): string {
  const free = entries.filter((entry) => !isInUse(entry));
  const byAge = sortBy(
    (free.length > 0 ? free : entries).map((entry) => ({ entry, turn: lastDrawn(entry) })),
    ["turn"],
  );
  const fresh = byAge.filter(({ turn }) => turn === 0);
  const pool = fresh.length > 0 ? fresh : byAge.slice(0, Math.ceil(byAge.length / 2));
  return pool[Math.floor(random() * pool.length)]?.entry ?? "";
}

/** The table of places for each kind of scene. */
export const SCENE_KINDS = {
  action: "locations",
  talk: "talkLocations",
  love: "loveLocations",
  grief: "griefLocations",
} as const satisfies Record<string, TableId>;

export type SceneKind = keyof typeof SCENE_KINDS;

export const ALL_SCENE_KINDS = Object.keys(SCENE_KINDS) as SceneKind[];

/** A Script that has no place for any of these kinds gives the places that it has. */
export function placesFor(script: Script, kinds: readonly SceneKind[]): string[] {
  const placesOf = (some: readonly SceneKind[]): string[] =>
    some.flatMap((kind) => script[SCENE_KINDS[kind]]);
  const asked = placesOf(kinds);
  return asked.length > 0 ? asked : placesOf(ALL_SCENE_KINDS);
}

/** Shorter words, such as "of" and "the", may be in any number of titles. */
const wordsIn = (title: string): string[] => title.toLowerCase().match(/[\p{L}\p{N}]{4,}/gu) ?? [];

/** Draws an entry that is not in use, if there is one. */
export type Drawer = (entries: readonly string[], isInUse: (entry: string) => boolean) => string;

/**
 * The halves are drawn apart, so "Dead Heat" uses up both "Dead" and "Heat". A half is in use if it shares a word
 * with the other half, or with one of `titles`. When every half does, a whole title is still not given twice.
 */
export function drawTitle(
  { titleStarts, titleEnds }: Script,
  titles: readonly string[],
  drawOne: Drawer,
): string {
  const sharesWord = (others: readonly string[]) => {
    const used = new Set(others.flatMap(wordsIn));
    return (half: string): boolean => wordsIn(half).some((word) => used.has(word));
  };
  const start = drawOne(titleStarts, sharesWord(titles));
  const unused = titleEnds.filter((end) => !titles.includes(`${start} ${end}`) && !sharesWord([start])(end));
  return `${start} ${drawOne(unused.length > 0 ? unused : titleEnds, sharesWord(titles))}`.trim();
}

/** Blank if the Script has none for this relationship. */
export const questionAbout = (relationship: string, script: Script | undefined): string =>
  script?.bondQuestions[script.relationships.indexOf(relationship)] ?? "";

/** Each first half with each second half. */
export function titlesOf({ titleStarts, titleEnds }: Script): string[] {
  const titles = titleStarts.flatMap((start) => titleEnds.map((end) => `${start} ${end}`));
  return titles.length > 0 ? titles : [...titleStarts, ...titleEnds];
}
