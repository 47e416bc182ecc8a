// Turns a file's text into plain values, or says on which line it stops being YAML, and why.
//
// The parser reports where it gave up, which is often not where the mistake is. In
//
//     name: "Big Al
//     impulse: To win
//
// it blames the second line, so `unclosedBefore` looks for the quote that was opened on the first.

import { isMap, isNode, isScalar, isSeq, Lexer, LineCounter, parseDocument, type ErrorCode } from "yaml";
import { LIMITS } from "../../engine/schema/primitives.ts";
import { normalizeKey } from "./check.ts";
import { excerpt, type Problem } from "./problems.ts";
import type { FieldPath } from "./shape.ts";

/** Line ends and YAML's punctuation, which are what takes the parser time and memory. */
export const MAX_MARKS = 100_000;
const MARK = /[\n[\]{},:?"'\\&*!|>%@`#\t-]/;

/** Any escape that YAML allows in double quotes. */
const ESCAPE = /\\([0abtnvfreNLP_ "/\\\t\n]|x[\dA-Fa-f]{2}|u[\dA-Fa-f]{4}|U000[\dA-Fa-f]{5})/g;

const CAUSES: Partial<Record<ErrorCode, Problem["code"]>> = {
  BAD_DQ_ESCAPE: "backslash",
  BAD_INDENT: "indent",
  BAD_SCALAR_START: "markup",
  BLOCK_AS_IMPLICIT_KEY: "colon",
  MULTIPLE_DOCS: "twoFiles",
  TAB_AS_INDENT: "tab",
};

interface Mistake {
  readonly code: Problem["code"];
  readonly offset: number;
  readonly found?: string;
}

interface Token {
  readonly source: string;
  readonly offset: number;
}

/** Without what an editor, a forum or a chat adds. Every line keeps its number. */
const unpasted = (text: string): string =>
  text
    .replaceAll("\u00A0", " ")
    .split(/\r\n?|\n/)
    .map((line) => (line.startsWith("```") ? "" : line.trimEnd()))
    .join("\n");

/** Quoted text and punctuation. The lexer also yields markers that are not in the text, one before each bare text. */
function* tokensOf(text: string): Generator<Token> {
  let [offset, isBareText] = [0, false];
  for (const source of new Lexer().lex(text)) {
    const isMarker: boolean = !isBareText && ["\u0002", "\u0018", "\u001F"].includes(source);
    if (!isMarker && !isBareText) yield { source, offset };
    isBareText = isMarker && source === "\u001F";
    if (!isMarker) offset += source.length;
  }
}

const isQuoted = (source: string): boolean => /^["']/.test(source);

/** Aliases and tags are refused, so that no file can grow as it is read. */
function oddToken(text: string): Mistake | undefined {
  for (const { source, offset } of tokensOf(text)) {
    if (/^[&*!]/.test(source)) return { code: "markup", offset };
    if (source.startsWith('"') && source.replace(ESCAPE, "").includes("\\"))
      return { code: "backslash", offset };
  }
  return undefined;
}

/** The quote or bracket that was still open where the parser gave up, if there was one. */
function unclosedBefore(text: string, end: number): Mistake | undefined {
  const brackets: number[] = [];
  for (const { source, offset } of tokensOf(text)) {
    if (offset >= end) break;
    // A quote that was meant to open some later text closes this one instead.
    const runsOn = source.includes("\n") || source.length < 2 || !source.endsWith(source.charAt(0));
    if (isQuoted(source) && runsOn && offset + source.length >= end - 1) return { code: "openQuote", offset };
    if (source === "[" || source === "{") brackets.push(offset);
    if (source === "]" || source === "}") brackets.pop();
  }
  const offset = brackets.at(-1);
  return offset !== undefined && text.slice(offset, end + 1).includes("\n")
    ? { code: "openBracket", offset }
    : undefined;
}

const offsetOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

function plain(node: unknown, mistakes: Mistake[]): unknown {
  if (isSeq(node)) return node.items.map((item) => plain(item, mistakes));
  if (!isMap(node)) return isScalar(node) ? node.value : null;
  const fields = new Map<string, unknown>();
  for (const { key, value } of node.items) {
    const name = isScalar(key) ? String(key.value) : "";
    if (fields.has(name))
      mistakes.push({ code: "repeatedField", offset: offsetOf(key), found: excerpt(name) });
    fields.set(name, plain(value, mistakes));
  }
  return Object.fromEntries(fields);
}

/** The value at a path, and where its key is. If the path is not all there, the last key that is. */
function locate(node: unknown, [step, ...rest]: FieldPath, offset = 0): { node: unknown; offset: number } {
  if (step === undefined) return { node, offset };
  if (isSeq(node) && typeof step === "number")
    return locate(node.items[step], rest, offsetOf(node.items[step]));
  const isNamed = (key: unknown): boolean =>
    isScalar(key) && normalizeKey(String(key.value)) === normalizeKey(String(step));
  const pair = isMap(node) ? node.items.find(({ key }) => isNamed(key)) : undefined;
  if (pair) return locate(pair.value, rest, offsetOf(pair.key));
  // One line of text may stand for a list of one.
  return { node: step === 0 && isScalar(node) ? node : undefined, offset };
}

export interface YamlFile {
  /** Every value is text. The field, and not its spelling, decides what it is, so a title such as 1987 is safe. */
  readonly values: unknown;
  /** The keys that are not indented, as far as the file could be read. */
  readonly topKeys: readonly string[];
  readonly problem: Problem | undefined;
  readonly lineOf: (path: FieldPath) => number;
  /** Whether YAML took the end of this text for a comment, as in `Cellmate in block #B`. */
  isCutShort(path: FieldPath): boolean;
}

const unread = (problem: Problem): YamlFile => ({
  values: null,
  topKeys: [],
  problem,
  lineOf: () => 1,
  isCutShort: () => false,
});

export function readYaml(written: string): YamlFile {
  const text = unpasted(written);
  if (text.split(MARK, MAX_MARKS + 1).length > MAX_MARKS)
    return unread({ code: "tooDense", path: [], slots: { max: MAX_MARKS } });
  const problemOf = ({ code, offset, found = "" }: Mistake): Problem => ({
    code,
    path: [],
    slots: { found },
    line: text.slice(0, offset).split("\n").length,
  });
  const early: Mistake | undefined = text.includes("\uFFFD")
    ? { code: "notUnicode", offset: text.indexOf("\uFFFD") }
    : oddToken(text);
  if (early) return unread(problemOf(early));

  const lines = new LineCounter();
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter: lines };
  const { contents, errors } = parseDocument(text, options);
  const mistakes = errors
    .slice(0, 1)
    .map(
      ({ code, pos: [offset] }) => unclosedBefore(text, offset) ?? { code: CAUSES[code] ?? "syntax", offset },
    );
  const values = mistakes.length === 0 ? plain(contents, mistakes) : null;
  return {
    values,
    topKeys: isMap(contents)
      ? contents.items.flatMap(({ key }) => (isScalar(key) ? String(key.value) : []))
      : [],
    problem: mistakes[0] && problemOf(mistakes[0]),
    lineOf: (path) => lines.linePos(locate(contents, path).offset).line,
    isCutShort(path) {
      const { node } = locate(contents, path);
      if (!isScalar(node) || node.type !== "PLAIN" || !node.range) return false;
      return (
        text
          .slice(node.range[1], node.range[1] + LIMITS.line)
          .split("\n")[0]
          ?.trimStart()
          .startsWith("#") ?? false
      );
    },
  };
}
