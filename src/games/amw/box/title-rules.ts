// Sets a title as a logo: stacked lines, each as large as the box allows. "Shadow of the Cobra" becomes SHADOW OF
// over THE COBRA. Widths are estimated, and the drawing holds each line to its estimate, so no font can overflow.

import { chunk, maxBy, range, sum, sumBy } from "es-toolkit";

/** A longer word would be too small to read on one line. */
const LONGEST_WORD = 26;
const MOST_LINES = 8;
/** A short line grows to fill the width, but to no more than this many times the longest line's size. */
const MOST_CONTRAST = 1.6;
/** How far letters may be narrowed to let a line stand taller. */
const SQUEEZE = 0.8;

export interface Lettering {
  /** The width of an ordinary capital, and the height from one line to the next, for a font size of 1. */
  readonly letter: number;
  readonly leading: number;
  /** How far letters may be widened to fill a line. */
  readonly stretch?: number;
}

export interface Area {
  readonly width: number;
  readonly height: number;
  /** The largest font size. */
  readonly size: number;
}

export interface TitleLine {
  readonly text: string;
  readonly size: number;
  readonly width: number;
  /** Of its baseline. The last line stands on the foot of the area. */
  readonly y: number;
}

const lettersOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

/** These are written with no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

function widthOfLetter(letter: string): number {
  if (/^\p{Cf}$/u.test(letter)) return 0;
  if (/[\si1.,:;'’!|]/i.test(letter)) return 0.5;
  if (/[mwжмфшщыю]/i.test(letter)) return 1.5;
  return /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー\p{Extended_Pictographic}]/u.test(letter)
    ? 2
    : 1;
}

interface Run {
  readonly text: string;
  /** In ordinary capitals. */
  readonly width: number;
  /** It follows the word before it with no space. */
  readonly isJoined?: boolean;
}

const runOf = (letters: readonly string[]): Run => ({
  text: letters.join(""),
  width: sumBy(letters, widthOfLetter),
});

/** A particle or a mark of punctuation stays with the word before it, so that it starts no line. */
function unspacedWords(text: string): Run[] {
  const words: string[] = [];
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text))
    words.push((isWordLike && !/^\p{sc=Hiragana}$/u.test(segment) ? "" : (words.pop() ?? "")) + segment);
  return words.map((word, index) => ({ ...runOf(lettersOf(word)), isJoined: index > 0 }));
}

function wordsOf(title: string): Run[] {
  // A no-break space holds its words together.
  return (title.match(/[\S\u00A0]+/g) ?? []).flatMap((word) => {
    if (UNSPACED.test(word)) return unspacedWords(word);
    const letters = lettersOf(word);
    // Words that are too long together part at their spaces, before any of them is cut in two.
    if (letters.length > LONGEST_WORD && word.includes("\u00A0"))
      return wordsOf(word.replaceAll("\u00A0", " "));
    const pieces = Math.ceil(letters.length / LONGEST_WORD);
    return chunk(letters, Math.ceil(letters.length / pieces)).map((piece, index) =>
      runOf(index < pieces - 1 ? [...piece, "-"] : piece),
    );
  });
}

function wrap(words: readonly Run[], room: number): Run[] {
  const lines: Run[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    const gap = word.isJoined ? "" : " ";
    const width = (last?.width ?? 0) + (gap ? widthOfLetter(gap) : 0) + word.width;
    if (last && width <= room) lines[lines.length - 1] = { text: last.text + gap + word.text, width };
    else lines.push(word);
  }
  return lines;
}

/** The evenest way to put the words on at most this many lines. */
function balance(words: readonly Run[], count: number): Run[] {
  let room = sumBy(words, ({ width }) => width) / count;
  while (wrap(words, room).length > count) room += 0.5;
  return wrap(words, room);
}

function stack(lines: readonly Run[], { letter, leading, stretch = 1 }: Lettering, area: Area): TitleLine[] {
  const filling = lines.map(({ width }) => area.width / (width * letter * SQUEEZE));
  const wanted = filling.map((size) => Math.min(size, area.size, Math.min(...filling) * MOST_CONTRAST));
  const shrink = Math.min(1, area.height / (sum(wanted) * leading));
  const sizes = wanted.map((size) => size * shrink);
  return lines.map(({ text, width }, index) => {
    const size = sizes[index] ?? 0;
    const y = area.height - sum(sizes.slice(index + 1)) * leading;
    return { text, size, y, width: Math.min(area.width, width * letter * size * stretch) };
  });
}

/** Of every way to stack the title, the one that covers most of the area while its smallest line stays large. */
export function setTitle(
  title: string,
  lettering: Lettering,
  area: Area,
  mostLines = MOST_LINES,
): TitleLine[] {
  const words = wordsOf(title);
  const ways = range(1, Math.min(words.length, mostLines) + 1).map((count) =>
    stack(balance(words, count), lettering, area),
  );
  const merit = (lines: TitleLine[]): number =>
    sumBy(lines, ({ size, width }) => size * width) * Math.min(...lines.map(({ size }) => size));
  return maxBy(ways, merit) ?? [];
}
