import { isPlainObject, mapValues } from "es-toolkit";
import * as v from "valibot";
import { freeSlug } from "../../engine/identity.ts";
import { CONTENT_SCHEMAS, type ContentType } from "../../engine/schema/content.ts";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import {
  initialOf,
  SHAPES,
  type FieldPath,
  type Fields,
  type FieldValue,
  type GroupShape,
  type Shape,
} from "./shape.ts";
import { withSlugs } from "./slugs.ts";
import { childrenOf, contentsOf, isReference, nodesOf, rootOf, textAt, type ContentData } from "./tree.ts";

/** Keys under `AMW.Workshop.Problem`. */
export const PROBLEMS = [
  "missing",
  "tooLong",
  "tooMany",
  "notText",
  "notNumber",
  "notFlag",
  "notChoice",
  "notList",
  "notGroup",
  "invalid",
  "unknownField",
  "repeatedField",
  "unknownList",
  "unknownMove",
  "duplicate",
  "sharedStat",
  "tooBig",
  "tooDense",
  "notUnicode",
  "syntax",
  "markup",
  "notOurs",
  "newer",
] as const;

export interface Problem {
  readonly code: (typeof PROBLEMS)[number];
  readonly path: FieldPath;
  readonly slots?: Readonly<Record<string, string | number>>;
  /** In the file, if it came from one. */
  readonly line?: number;
}

type Report = (code: Problem["code"], path: FieldPath, slots?: Problem["slots"]) => void;

const QUOTED_LENGTH = 40;
const FLAGS = { true: true, yes: true, on: true, false: false, no: false, off: false };

/** Keys and choices match whatever their case, spaces, hyphens or underscores. */
export const normalizeKey = (word: string): string =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.-]/g, "");

const matching = (words: readonly string[], text: string): string | undefined =>
  words.find((word) => normalizeKey(word) === normalizeKey(text));

const tidyText = (text: string, joint: string): string =>
  text
    .replaceAll("\uFFFD", "")
    .replaceAll("\u00A0", " ")
    .normalize("NFC")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join(joint)
    .trim();

function readScalar(shape: Shape, text: string, path: FieldPath, report: Report): FieldValue {
  const found = text.trim().slice(0, QUOTED_LENGTH);
  if (shape.type === "text") {
    const isWords = shape.role === "line" || shape.role === "prose" || shape.role === "picture";
    const tidy = isWords ? tidyText(text, shape.role === "prose" ? "\n" : " ") : slugOf(text);
    if (tidy.length > shape.max) report("tooLong", path, { max: shape.max });
    if (!tidy && shape.required) report("missing", path);
    return tidy.slice(0, shape.max);
  }
  if (shape.type === "number") {
    const digits = text.trim().replace(/^([+−–-])\s*/, (sign) => (sign.startsWith("+") ? "" : "-"));
    const number = /^-?\d+(\.0+)?$/.test(digits) ? Number(digits) + 0 : NaN;
    if (number >= shape.min && number <= shape.max) return number;
    report("notNumber", path, { found, min: shape.min, max: shape.max });
  } else if (shape.type === "flag") {
    const word = matching(Object.keys(FLAGS), text);
    if (word) return FLAGS[word as keyof typeof FLAGS];
    report("notFlag", path, { found });
  } else if (shape.type === "choice") {
    const choice = matching(shape.choices, text);
    if (choice) return choice;
    report("notChoice", path, { found, choices: shape.choices.join(", ") });
  }
  return initialOf(shape);
}

function readGroup(shape: GroupShape, given: object, path: FieldPath, report: Report): Fields {
  const fields = new Map<string, unknown>();
  for (const [written, value] of Object.entries(given)) {
    const key = matching(Object.keys(shape.fields), written);
    if (key && !fields.has(key)) fields.set(key, value);
    else report(key ? "repeatedField" : "unknownField", path, { found: written.slice(0, QUOTED_LENGTH) });
  }
  const name = fields.get("name");
  const named = { type: shape.content ?? "kit", name: typeof name === "string" ? name : "" } as const;
  if ("slug" in shape.fields && !fields.get("slug")) fields.set("slug", freeSlug(named, new Set()));
  return mapValues(shape.fields, (field, key) => read(field, fields.get(key), [...path, key], report));
}

function read(shape: Shape, given: unknown, path: FieldPath, report: Report): FieldValue {
  const isScalar = typeof given !== "object" || given === null;
  const text = isScalar ? String((given ?? "") as string) : "";
  const isBlank = isScalar && text.trim() === "";
  if (shape.type === "list") {
    const isOfWords = shape.item.type === "text" || shape.item.type === "choice";
    const items: unknown = isBlank ? [] : isScalar && isOfWords ? [given] : given;
    if (!Array.isArray(items)) report("notList", path);
    else if (items.length > LIMITS.list) report("tooMany", path, { max: LIMITS.list });
    else return items.map((item, index) => read(shape.item, item, [...path, index], report));
    return [];
  }
  if (shape.type === "group" || shape.type === "variant") {
    if (!isBlank && !isPlainObject(given)) {
      report("notGroup", path);
      return shape.type === "group" ? initialOf(shape) : {};
    }
    const fields = Object.entries(isPlainObject(given) ? given : {});
    if (shape.type === "group") return readGroup(shape, Object.fromEntries(fields), path, report);
    const kinds = { type: "choice", choices: Object.keys(shape.kinds), initial: "" } as const;
    const named = fields.find(([key]) => normalizeKey(key) === "kind");
    const kind = read(kinds, named?.[1], [...path, "kind"], report) as string;
    const rest = Object.fromEntries(fields.filter((field) => field !== named));
    return shape.kinds[kind] ? { kind, ...readGroup(shape.kinds[kind], rest, path, report) } : {};
  }
  if (!isScalar) report("notText", path);
  const isOptional = "initial" in shape && shape.initial !== "";
  return !isScalar || (isBlank && isOptional) ? initialOf(shape) : readScalar(shape, text, path, report);
}

function checkLinks(content: ContentData, knownMoves: ReadonlySet<string>, report: Report): void {
  const contents = contentsOf(content);
  const own = new Set(contents.flatMap(({ type, data }) => (type === "move" ? textAt(data, "slug") : [])));
  for (const node of nodesOf(rootOf(content))) {
    const found = node.value as string;
    if (isReference(node) && !own.has(found) && !knownMoves.has(found))
      report("unknownMove", node.path, { found });
    // Two of a piece of gear is only a pair. Moves, villains and lists are found by their slugs.
    if (node.shape.type !== "list" || node.shape.item.type !== "group" || node.shape.item.content === "gear")
      continue;
    const items = childrenOf(node);
    const ids = items.map(({ value }) => textAt(value, "slug") || textAt(value, "id"));
    for (const [index, id] of ids.entries())
      if (id && ids.indexOf(id) < index) report("duplicate", [...node.path, index], { found: id });
  }
  for (const move of contents.filter(({ type }) => type === "move")) {
    const ids = (move.data["lists"] as Fields[]).map((list) => list["id"]);
    for (const { shape, value, path } of nodesOf(rootOf(move))) {
      if (shape.type === "text" && shape.role === "list" && !ids.includes(value))
        report("unknownList", [...move.path, ...path], { found: value as string });
    }
  }
}

/** An actor's stats are prepared before any other actor exists, so no trait can change a castmate's. */
function checkTraits(content: ContentData, report: Report): void {
  for (const { data, path } of contentsOf(content)) {
    for (const [index, { kind, who }] of ((data["traits"] ?? []) as Fields[]).entries())
      if (kind === "stat" && who !== "self") report("sharedStat", [...path, "traits", index, "who"]);
  }
}

export interface Checked extends ContentData {
  /** With none, the draft is valid content. With some, it is as much as could be read. */
  readonly problems: readonly Problem[];
}

/** The one door for a form's draft and a file's data: tidies what people type, and says what is wrong. */
export function check(type: ContentType, given: unknown, knownMoves: ReadonlySet<string>): Checked {
  const problems: Problem[] = [];
  const report: Report = (code, path, slots = {}) => void problems.push({ code, path, slots });
  const asRead = { type, data: read(SHAPES[type], given, [], report) as Fields };
  // Two names in one file can give the same slug.
  const { data } = problems.length === 0 ? withSlugs(asRead, { others: [], saved: [] }) : asRead;
  if (problems.length === 0) {
    for (const { path = [] } of v.safeParse(CONTENT_SCHEMAS[type], data).issues ?? [])
      report("invalid", path.map(({ key }) => key) as FieldPath);
    checkLinks({ type, data }, knownMoves, report);
    checkTraits({ type, data }, report);
  }
  return { type, data, problems };
}
