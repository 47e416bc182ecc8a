// Drawing from a Script's tables. With Mulvane as the Lead, the entry "{lead} is buying antacid." comes out as
// "Mulvane is buying antacid.", and it is not drawn again until the rest of its table has been.

import { difference, escapeRegExp, upperFirst } from "es-toolkit";
import type { Script } from "../../../engine/schema/content.ts";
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

export interface Draw {
  /** Blank if the table is empty. */
  readonly entry: string;
  /** What has been drawn since the table last ran out. */
  readonly drawn: readonly string[];
}

/** An entry that is in use comes up only when all of them are. */
export function draw(
  entries: readonly string[],
  drawn: readonly string[],
  isInUse: (entry: string) => boolean,
  random: Random,
): Draw {
  const free = entries.filter((entry) => !isInUse(entry));
  const fresh = difference(free, drawn);
  const pools = [
    fresh,
    difference(free, drawn.slice(-1)),
    free,
    difference(entries, drawn.slice(-1)),
    entries,
  ];
  const pool = pools.find(({ length }) => length > 0) ?? [];
  const entry = pool[Math.floor(random() * pool.length)] ?? "";
  return { entry, drawn: pool === fresh ? [...drawn, entry] : [entry] };
}

/** Blank if the Script has none for this relationship. */
export const questionAbout = (relationship: string, script: Script | undefined): string =>
  script?.bondQuestions[script.relationships.indexOf(relationship)] ?? "";

/** Each first half with each second half. */
export function titlesOf({ titleStarts, titleEnds }: Script): string[] {
  const titles = titleStarts.flatMap((start) => titleEnds.map((end) => `${start} ${end}`));
  return titles.length > 0 ? titles : [...titleStarts, ...titleEnds];
}
