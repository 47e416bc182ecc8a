import { isEqual, isPlainObject } from "es-toolkit";
import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, stringify } from "yaml";
import { FORMAT, upgrade } from "../../engine/format/version.ts";
import { CONTENT_TYPES } from "../../engine/schema/content.ts";
import { slugOf } from "../../engine/schema/primitives.ts";
import { check, normalizeKey, type Problem } from "./check.ts";
import { initialOf, type FieldPath, type FieldValue } from "./shape.ts";
import { childrenOf, rootOf, textAt, type ContentData, type FieldNode } from "./tree.ts";

const MAX_FILE_MB = 2;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
/** Line ends and YAML's punctuation, which are what takes the parser time. */
export const MAX_MARKS = 100_000;
const MAX_PROBLEMS = 100;

/** Written even at their defaults, since `kind: count` alone would tell a reader nothing. */
const ALWAYS_WRITTEN: readonly unknown[] = ["stat", "counter", "status", "tier", "primaryStat"];

/** Without whatever reading would fill in again. */
function brief(node: FieldNode): FieldValue {
  const { shape, value } = node;
  if (shape.type === "list") return childrenOf(node).map(brief);
  if (shape.type !== "group") return value;
  const isImplied = (field: FieldNode): boolean => {
    const key = field.path.at(-1);
    const implied = key === "slug" ? slugOf(textAt(value, "name")) : initialOf(field.shape);
    return !ALWAYS_WRITTEN.includes(key) && isEqual(field.value, implied);
  };
  const fields = childrenOf(node)
    .filter((field) => !isImplied(field))
    .map((field) => [field.path.at(-1), brief(field)]);
  const kind = textAt(value, "kind");
  return { ...(kind && { kind }), ...Object.fromEntries(fields) };
}

export const writeFile = (content: ContentData): string =>
  stringify(
    { format: FORMAT, [content.type]: brief(rootOf(content)) },
    { aliasDuplicateObjects: false, lineWidth: 0, blockQuote: "literal" },
  );

export interface ParsedFile {
  /** With problems it is only as much as could be read, by which to name their places. */
  readonly content?: ContentData;
  readonly problems: readonly Problem[];
}

export const TOO_BIG: ParsedFile = { problems: [{ code: "tooBig", path: [], slots: { max: MAX_FILE_MB } }] };

type Fault = (code: Problem["code"], offset: number, found?: string) => void;

const offsetOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;

/** Aliases are never followed, so no file can grow as it is read. */
function plain(node: unknown, fault: Fault): unknown {
  if (isAlias(node) || (isNode(node) && (node.anchor || node.tag))) return fault("markup", offsetOf(node));
  // YAML would cut “Public Enemy #1” short without a word.
  if (isScalar(node) && node.type === "PLAIN" && /^\d/.test(node.comment ?? ""))
    return fault("markup", offsetOf(node));
  if (isSeq(node)) return node.items.map((item) => plain(item, fault));
  if (!isMap(node)) return isScalar(node) ? node.value : null;
  const fields = new Map<string, unknown>();
  for (const { key, value } of node.items) {
    const name = String(plain(key, fault));
    if (fields.has(name)) fault("repeatedField", offsetOf(key), name);
    fields.set(name, plain(value, fault));
  }
  return Object.fromEntries(fields);
}

function offsetAt(node: unknown, [step, ...rest]: FieldPath, last = 0): number {
  if (isSeq(node) && typeof step === "number")
    return offsetAt(node.items[step], rest, offsetOf(node.items[step]));
  const pair =
    isMap(node) && typeof step === "string"
      ? node.items.find(({ key }) => isScalar(key) && normalizeKey(String(key.value)) === normalizeKey(step))
      : undefined;
  return pair ? offsetAt(pair.value, rest, offsetOf(pair.key)) : last;
}

/** Without what an editor, a forum or a chat adds. Every line keeps its number. */
const unpasted = (text: string): string =>
  text
    .replaceAll("\u00A0", " ")
    .split(/\r\n?|\n/)
    .map((line) => (line.startsWith("```") ? "" : line.trimEnd()))
    .join("\n");

export function readFile(written: string, knownMoves: ReadonlySet<string>): ParsedFile {
  if (written.length > MAX_FILE_BYTES) return TOO_BIG;
  const text = unpasted(written);
  if (text.split(/[\n[\]{},:?-]/, MAX_MARKS + 1).length > MAX_MARKS)
    return { problems: [{ code: "tooDense", path: [], slots: { max: MAX_MARKS } }] };
  const lines = new LineCounter();
  // The failsafe schema reads every value as text. The field, not its spelling, then decides what it is.
  const options = { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter: lines };
  const { contents, errors } = parseDocument(text, options);
  const faults: Problem[] = [];
  const fault: Fault = (code, offset, found = "") =>
    void faults.push({ code, path: [], slots: { found }, line: lines.linePos(offset).line });

  if (text.includes("\uFFFD")) fault("notUnicode", text.indexOf("\uFFFD"));
  else if (errors[0]) fault("syntax", errors[0].pos[0]);
  const values = faults.length === 0 && plain(contents, fault);
  if (faults.length > 0) return { problems: faults.slice(0, 1) };

  const top = Object.entries(isPlainObject(values) ? values : {});
  const format = Number(top.find(([key]) => normalizeKey(key) === "format")?.[1]);
  if (format > FORMAT) return { problems: [{ code: "newer", path: [], slots: { found: format, FORMAT } }] };
  const [body, ...extras] = top.filter(([key]) => normalizeKey(key) !== "format");
  const type = CONTENT_TYPES.find((each) => each === normalizeKey(body?.[0] ?? ""));
  if (!Number.isInteger(format) || format < 1 || !type)
    return { problems: [{ code: "notOurs", path: [], slots: { FORMAT } }] };
  for (const [key] of extras.slice(0, 1)) fault("unknownField", offsetAt(contents, [key]), key);

  const given = body?.[1];
  const { data, problems } = check(type, isPlainObject(given) ? upgrade(given, format) : given, knownMoves);
  const located = problems.slice(0, MAX_PROBLEMS).map((problem) => {
    const key = problem.code === "unknownField" ? [String(problem.slots?.["found"])] : [];
    return { ...problem, line: lines.linePos(offsetAt(contents, [type, ...problem.path, ...key])).line };
  });
  return { content: { type, data }, problems: [...faults, ...located] };
}
