// A browser orders a line by the direction of its letters. Left alone, an Arabic line with an English name in it reads
// out of order, and a Hebrew name draws the number after it to its other side. So such text is wrapped in Unicode's
// invisible "isolate" marks: it gets a direction of its own, and counts as one word to what is around it.
//
// `localize` does this to what it fills in, and the build makes every template do it (tools/packs/templates.ts).
// Text that runs left to right is never changed.

/** The blocks of Hebrew, Arabic and their neighbours. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Invisible marks that turn the text after them. They come along when text is pasted. */
const TURNING_MARK = /[\u200f\u202a-\u202e\u2066-\u2069]/;
const ISOLATE_MARKS = /[\u2066-\u2069]/g;
const INNERMOST_ISOLATE = /[\u2066-\u2068][^\u2066-\u2069]*\u2069/g;

/** Deeper than our own sentences nest. What is left after this many rounds counts as stray marks. */
const DEEPEST = 8;

const canTurn = (text: unknown): text is string =>
  typeof text === "string" && (RIGHT_TO_LEFT.test(text) || TURNING_MARK.test(text));

/** Without the parts that are isolated already, such as the name in one of our own sentences. */
function ownPart(text: string): string {
  let rest = text;
  for (let depth = 0; depth < DEEPEST; depth += 1) rest = rest.replaceAll(INNERMOST_ISOLATE, " ");
  return rest;
}

/** A browser goes by the first word alone, which is wrong for an Arabic line that opens with an English name. */
function runsRightToLeft(text: string): boolean {
  const words = (ownPart(text).match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).map((word) => RIGHT_TO_LEFT.test(word));
  return words[0] === true || words.filter(Boolean).length > words.length / 2;
}

function isolateLine(line: string): string {
  const own = ownPart(line);
  if (!canTurn(own)) return line;
  // A stray mark would end our isolate early, or keep it open.
  const inside = own.match(ISOLATE_MARKS) ? line.replaceAll(ISOLATE_MARKS, "") : line;
  return `${runsRightToLeft(inside) ? "\u2067" : "\u2066"}${inside}\u2069`;
}

/** For showing, and never for a field's value. A line break ends an isolate, so each line has its own. */
export const isolated = <T>(text: T): T | string =>
  canTurn(text) ? text.split("\n").map(isolateLine).join("\n") : text;

/** For one line of a text that we break ourselves. It runs the way that the whole does, whatever its own words are. */
export const isolatedLine = (line: string, whole: string): string =>
  canTurn(whole) ? `${runsRightToLeft(whole) ? "\u2067" : "\u2066"}${line}\u2069` : line;

export function registerDirectionHelpers(): void {
  Handlebars.registerHelper({
    amwText: isolated,
    // An element that holds nothing else is turned too, so that a long line is cut at its end and not its start.
    amwDir: (text: unknown) => (canTurn(text) && runsRightToLeft(text) ? " dir=rtl" : ""),
  });
}
