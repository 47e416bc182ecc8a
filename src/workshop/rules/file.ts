// The file in which content is shared. It holds one piece of content, without its defaults:
//
//     format: 2
//     gear:
//       name: Crowbar
//       slug: crowbar
//       weapon: melee
//       harm: 2
//
// Reading goes from text to values (`yaml-text.ts`), to today's format, and then through `check`.

import { isEqual, isPlainObject, minBy } from "es-toolkit";
import { stringify } from "yaml";
import { FORMAT, upgrade } from "../../engine/format/version.ts";
import type { GameId } from "../../engine/schema/constants.ts";
import { CONTENT_TYPES } from "../../engine/schema/content.ts";
import { blankField } from "./blanks.ts";
import { check, normalizeKey } from "./check.ts";
import { gameOf } from "./games.ts";
import { excerpt, type Problem } from "./problems.ts";
import { initialOf, isFreeText, SHAPES, type Fields, type FieldValue } from "./shape.ts";
import { childrenOf, keyOf, nodesOf, rootOf, textAt, type ContentData, type FieldNode } from "./tree.ts";
import type { KnownMoves } from "./usable.ts";
import { readYaml, type YamlFile } from "./yaml-text.ts";

const MAX_FILE_MB = 2;
export const MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024;
const MAX_PROBLEMS = 100;

/** Written even at their defaults, since `kind: count` alone would tell a reader nothing. */
const ALWAYS_WRITTEN: readonly unknown[] = ["stat", "counter", "status", "tier", "primaryStat"];

/** Without the defaults. A slug stays even if its name would give it, so that the name can be edited. */
function withoutDefaults(node: FieldNode, game: GameId): FieldValue {
  const { shape, value } = node;
  if (shape.type === "list") return childrenOf(node).map((item) => withoutDefaults(item, game));
  if (shape.type !== "group") return value;
  const isImplied = (field: FieldNode): boolean => {
    const key = keyOf(field);
    if (key === "weapon" && (value as Fields)["harm"]) return false;
    const defaults = [initialOf(field.shape), blankField(field.shape, key, game)];
    return !ALWAYS_WRITTEN.includes(key) && defaults.every((each) => isEqual(field.value, each));
  };
  const fields = childrenOf(node)
    .filter((field) => !isImplied(field))
    .map((field) => [field.path.at(-1), withoutDefaults(field, game)]);
  const kind = textAt(value, "kind");
  return { ...(kind && { kind }), ...Object.fromEntries(fields) };
}

export const writeFile = (content: ContentData): string =>
  stringify(
    { format: FORMAT, [content.type]: withoutDefaults(rootOf(content), gameOf(content.data).id) },
    { aliasDuplicateObjects: false, lineWidth: 0, blockQuote: "literal" },
  );

export interface ParsedFile {
  /** With problems it is only as much as could be read, by which to name their places. */
  readonly content?: ContentData;
  readonly problems: readonly Problem[];
}

export const TOO_BIG: ParsedFile = { problems: [{ code: "tooBig", path: [], slots: { max: MAX_FILE_MB } }] };

const isWord =
  (word: string) =>
  (key: string): boolean =>
    normalizeKey(key) === normalizeKey(word);

/** What is wrong with the keys that are not indented. There should be two: `format`, and a type of content. */
function problemAtTop({ topKeys, lineOf }: YamlFile): Problem | undefined {
  const keys = topKeys.filter((key) => !isWord("format")(key));
  const type = CONTENT_TYPES.find((each) => isWord(each)(keys[0] ?? ""));
  const stray = keys[type ? 1 : 0];
  if (stray === undefined || keys.length === topKeys.length) return undefined;
  const isField = type && Object.keys(SHAPES[type].fields).some(isWord(stray));
  const slots = { found: excerpt(stray), choices: CONTENT_TYPES.join(", "), type: type ?? "" };
  return {
    code: isField ? "notIndented" : type ? "unknownField" : "unknownType",
    path: [],
    slots,
    line: lineOf([stray]),
  };
}

const textsCutShort = (content: ContentData, file: YamlFile): Problem[] =>
  nodesOf(rootOf(content))
    .filter(({ shape }) => isFreeText(shape))
    .filter(({ path }) => file.isCutShort([content.type, ...path]))
    .map(({ path }) => ({ code: "hash", path }));

export function readFile(written: string, knownMoves: KnownMoves): ParsedFile {
  if (written.length > MAX_FILE_BYTES) return TOO_BIG;
  const file = readYaml(written);
  const top = Object.entries(isPlainObject(file.values) ? file.values : {});
  const valueOf = (word: string): unknown => top.find(([key]) => isWord(word)(key))?.[1];
  const format = Number(valueOf("format"));
  if (format > FORMAT) return { problems: [{ code: "newer", path: [], slots: { found: format, FORMAT } }] };

  // A key that lost its indent often upsets the parser only some lines further on.
  const mistakes = [file.problem, problemAtTop(file)].filter((each) => each !== undefined);
  const first = minBy(mistakes, ({ line = 0 }) => line);
  if (first) return { problems: [first] };
  const type = CONTENT_TYPES.find((each) => valueOf(each) !== undefined);
  if (!Number.isInteger(format) || format < 1 || !type)
    return { problems: [{ code: "notOurs", path: [], slots: { FORMAT } }] };

  const given = valueOf(type);
  const { data, problems } = check(type, isPlainObject(given) ? upgrade(given, format) : given, knownMoves);
  const cutShort = textsCutShort({ type, data }, file).slice(0, MAX_PROBLEMS);
  const others = problems.filter(({ path }) => !cutShort.some((cut) => isEqual(cut.path, path)));
  const located = [...cutShort, ...others].slice(0, MAX_PROBLEMS).map((problem) => {
    const key = problem.code === "unknownField" ? [String(problem.slots?.["found"])] : [];
    return { ...problem, line: file.lineOf([type, ...problem.path, ...key]) };
  });
  return { content: { type, data }, problems: located };
}
