// What there is room for on the back of a box.

import { range, sortBy, sumBy, uniqBy } from "es-toolkit";
import type { Quote } from "../../../engine/ledger/story.ts";

const SYNOPSIS_LETTERS = 380;
const NAME_LETTERS = 40;
const QUOTES = 3;
const QUOTE_LETTERS = 110;

/** Cut at the end of a word where there is one. */
export function shortened(text: string, most: number): string {
  const letters = Array.from(text);
  if (letters.length <= most) return text;
  return `${letters
    .slice(0, most)
    .join("")
    .replace(/[\s,;:]+\S{0,20}$/u, "")}…`;
}

export const shortName = (name: string): string => shortened(name, NAME_LETTERS);

/** This many items, spread evenly from the first to the last. */
const spread = <T>(items: readonly T[], count: number): T[] =>
  range(count).flatMap(
    (index) => items[Math.round((index * (items.length - 1)) / Math.max(1, count - 1))] ?? [],
  );

const asSentence = (line: string): string => (/[\p{L}\p{N}]$/u.test(line) ? `${line}.` : line);

/** The scenes' lines as sentences: all of them, or as many as fit, taken from the whole length of the movie. */
export function synopsisOf(sceneLines: readonly string[]): string[] {
  const sentences = sceneLines
    .filter(Boolean)
    .map((line) => asSentence(shortened(line, SYNOPSIS_LETTERS / 2 - 1)));
  const fits = (chosen: string[]): boolean => sumBy(chosen, ({ length }) => length) <= SYNOPSIS_LETTERS;
  const counts = range(1, Math.min(sentences.length, SYNOPSIS_LETTERS) + 1);
  return counts.map((count) => spread(sentences, count)).findLast(fits) ?? sentences.slice(0, 1);
}

/** Three kept lines in the order said, from as many speakers as there are. A kept moment fills a gap. */
export function bestLines(quotes: readonly Quote[]): Pick<Quote, "text" | "name">[] {
  // A movie's best lines tend to come late, and one that fits whole is better than one that is cut.
  const ranked = sortBy(quotes.toReversed(), [({ text }) => Number(text.length > QUOTE_LETTERS)]);
  const spoken = ranked.filter(({ kind }) => kind === "line");
  const chosen = uniqBy([...uniqBy(spoken, ({ name }) => name), ...spoken, ...ranked], ({ text }) => text);
  return quotes
    .filter((quote) => chosen.slice(0, QUOTES).includes(quote))
    .map(({ text, name }) => ({ text: shortened(text, QUOTE_LETTERS), name }));
}
