import { isPlainObject, mapValues } from "es-toolkit";
import * as v from "valibot";
import { freeSlug } from "../../engine/identity.ts";
import { CONTENT_SCHEMAS, type ContentType } from "../../engine/schema/content.ts";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import { initialOf, SHAPES, type Draft, type Group, type Path, type Shape, type Value } from "./shape.ts";
import { withSlugs } from "./slugs.ts";
import { childrenOf, entriesOf, isReference, nodesOf, rootOf, textAt, type Entry } from "./tree.ts";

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
  readonly path: Path;
  readonly slots?: Readonly<Record<string, string | number>>;
  /** In the file, if it came from one. */
  readonly line?: number;
}

type Note = (code: Problem["code"], path: Path, slots?: Problem["slots"]) => void;

const QUOTED_LENGTH = 40;
const FLAGS = { true: true, yes: true, on: true, false: false, no: false, off: false };

/** Keys and choices match whatever their case, spaces, hyphens or underscores. */
export const fold = (word: string): string =>
  word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.-]/g, "");

const matching = (words: readonly string[], text: string): string | undefined =>
  words.find((word) => fold(word) === fold(text));

const tidyText = (text: string, joint: string): string =>
  text
    .replaceAll("\uFFFD", "")
    .replaceAll("\u00A0", " ")
    .normalize("NFC")
    .split(/\r\n?|\n/)
    .map((line) => line.trimEnd())
    .join(joint)
    .trim();

function readScalar(shape: Shape, text: string, path: Path, note: Note): Value {
  const found = text.trim().slice(0, QUOTED_LENGTH);
  if (shape.type === "text") {
    const isWords = shape.role === "line" || shape.role === "prose" || shape.role === "picture";
    const tidy = isWords ? tidyText(text, shape.role === "prose" ? "\n" : " ") : slugOf(text);
    if (tidy.length > shape.max) note("tooLong", path, { max: shape.max });
    if (!tidy && shape.required) note("missing", path);
    return tidy.slice(0, shape.max);
  }
  if (shape.type === "number") {
    const digits = text.trim().replace(/^([+−–-])\s*/, (sign) => (sign.startsWith("+") ? "" : "-"));
    const number = /^-?\d+(\.0+)?$/.test(digits) ? Number(digits) + 0 : NaN;
    if (number >= shape.min && number <= shape.max) return number;
    note("notNumber", path, { found, min: shape.min, max: shape.max });
  } else if (shape.type === "flag") {
    const word = matching(Object.keys(FLAGS), text);
    if (word) return FLAGS[word as keyof typeof FLAGS];
    note("notFlag", path, { found });
  } else if (shape.type === "choice") {
    const choice = matching(shape.choices, text);
    if (choice) return choice;
    note("notChoice", path, { found, choices: shape.choices.join(", ") });
  }
  return initialOf(shape);
}

function readGroup(shape: Group, given: object, path: Path, note: Note): Draft {
  const fields = new Map<string, unknown>();
  for (const [written, value] of Object.entries(given)) {
    const key = matching(Object.keys(shape.fields), written);
    if (key && !fields.has(key)) fields.set(key, value);
    else note(key ? "repeatedField" : "unknownField", path, { found: written.slice(0, QUOTED_LENGTH) });
  }
  const name = fields.get("name");
  const named = { type: shape.entry ?? "kit", name: typeof name === "string" ? name : "" } as const;
  if ("slug" in shape.fields && !fields.get("slug")) fields.set("slug", freeSlug(named, new Set()));
  return mapValues(shape.fields, (field, key) => read(field, fields.get(key), [...path, key], note));
}

function read(shape: Shape, given: unknown, path: Path, note: Note): Value {
  const isScalar = typeof given !== "object" || given === null;
  const text = isScalar ? String((given ?? "") as string) : "";
  const isBlank = isScalar && text.trim() === "";
  if (shape.type === "list") {
    const isOfWords = shape.item.type === "text" || shape.item.type === "choice";
    const items: unknown = isBlank ? [] : isScalar && isOfWords ? [given] : given;
    if (!Array.isArray(items)) note("notList", path);
    else if (items.length > LIMITS.list) note("tooMany", path, { max: LIMITS.list });
    else return items.map((item, index) => read(shape.item, item, [...path, index], note));
    return [];
  }
  if (shape.type === "group" || shape.type === "variant") {
    if (!isBlank && !isPlainObject(given)) {
      note("notGroup", path);
      return shape.type === "group" ? initialOf(shape) : {};
    }
    const fields = Object.entries(isPlainObject(given) ? given : {});
    if (shape.type === "group") return readGroup(shape, Object.fromEntries(fields), path, note);
    const kinds = { type: "choice", choices: Object.keys(shape.kinds), initial: "" } as const;
    const named = fields.find(([key]) => fold(key) === "kind");
    const kind = read(kinds, named?.[1], [...path, "kind"], note) as string;
    const rest = Object.fromEntries(fields.filter((field) => field !== named));
    return shape.kinds[kind] ? { kind, ...readGroup(shape.kinds[kind], rest, path, note) } : {};
  }
  if (!isScalar) note("notText", path);
  const isOptional = "initial" in shape && shape.initial !== "";
  return !isScalar || (isBlank && isOptional) ? initialOf(shape) : readScalar(shape, text, path, note);
}

function checkLinks(entry: Entry, knownMoves: ReadonlySet<string>, note: Note): void {
  const entries = entriesOf(entry);
  const own = new Set(entries.flatMap(({ type, draft }) => (type === "move" ? textAt(draft, "slug") : [])));
  for (const node of nodesOf(rootOf(entry))) {
    const found = node.value as string;
    if (isReference(node) && !own.has(found) && !knownMoves.has(found))
      note("unknownMove", node.path, { found });
    // Two of a piece of gear is only a pair. Moves, villains and lists are found by their slugs.
    if (node.shape.type !== "list" || node.shape.item.type !== "group" || node.shape.item.entry === "gear")
      continue;
    const items = childrenOf(node);
    const ids = items.map(({ value }) => textAt(value, "slug") || textAt(value, "id"));
    for (const [index, id] of ids.entries())
      if (id && ids.indexOf(id) < index) note("duplicate", [...node.path, index], { found: id });
  }
  for (const move of entries.filter(({ type }) => type === "move")) {
    const ids = (move.draft["lists"] as Draft[]).map((list) => list["id"]);
    for (const { shape, value, path } of nodesOf(rootOf(move))) {
      if (shape.type === "text" && shape.role === "list" && !ids.includes(value))
        note("unknownList", [...move.path, ...path], { found: value as string });
    }
  }
}

/** An actor's stats are prepared before any other actor exists, so no trait can change a castmate's. */
function checkTraits(entry: Entry, note: Note): void {
  for (const { draft, path } of entriesOf(entry)) {
    for (const [index, { kind, who }] of ((draft["traits"] ?? []) as Draft[]).entries())
      if (kind === "stat" && who !== "self") note("sharedStat", [...path, "traits", index, "who"]);
  }
}

export interface Checked extends Entry {
  /** With none, the draft is valid content. With some, it is as much as could be read. */
  readonly problems: readonly Problem[];
}

/** The one door for a form's draft and a file's data: tidies what people type, and says what is wrong. */
export function check(type: ContentType, given: unknown, knownMoves: ReadonlySet<string>): Checked {
  const problems: Problem[] = [];
  const note: Note = (code, path, slots = {}) => void problems.push({ code, path, slots });
  const asRead = { type, draft: read(SHAPES[type], given, [], note) as Draft };
  // Two names in one file can give the same slug.
  const { draft } = problems.length === 0 ? withSlugs(asRead, { others: [], saved: [] }) : asRead;
  if (problems.length === 0) {
    for (const { path = [] } of v.safeParse(CONTENT_SCHEMAS[type], draft).issues ?? [])
      note("invalid", path.map(({ key }) => key) as Path);
    checkLinks({ type, draft }, knownMoves, note);
    checkTraits({ type, draft }, note);
  }
  return { type, draft, problems };
}
