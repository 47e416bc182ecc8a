// Every save and every import passes through `check`. It walks the content's shape beside what was typed,
// fills in defaults, tidies spelling, and reports each value that it cannot read, with its path.
//
// For example, the gear `{ Name: " Crowbar ", harm: "+2" }` becomes `{ name: "Crowbar", slug: "crowbar", harm: 2, … }`,
// and `harm: "two"` gives the problem `notNumber` at `["harm"]`.

import { isPlainObject, mapValues } from "es-toolkit";
import * as v from "valibot";
import { withForwardsLimited } from "../../engine/effects/forwards.ts";
import type { GameDefinition } from "../../engine/game.ts";
import { freeSlug } from "../../engine/identity.ts";
import { GAMES, type GameId } from "../../engine/schema/constants.ts";
import { CONTENT_SCHEMAS, type ContentType } from "../../engine/schema/content.ts";
import { mostIn } from "../../engine/schema/field-faults.ts";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import { gameNamed } from "../../games/definitions.ts";
import { blankField } from "./blanks.ts";
import { excerpt, type Problem, type Report } from "./problems.ts";
import {
  initialOf,
  isFreeText,
  SHAPES,
  type FieldPath,
  type Fields,
  type FieldValue,
  type GroupShape,
  type Shape,
} from "./shape.ts";
import { withSlugs } from "./slugs.ts";
import type { ContentData } from "./tree.ts";
import { checkUsable, type KnownMoves } from "./usable.ts";

interface ReadContext {
  readonly game: GameId;
  readonly report: Report;
}

const FLAGS = { true: true, yes: true, on: true, false: false, no: false, off: false };

/** Keys and choices match whatever their case, spaces, hyphens or underscores. */
export const normalizeKey = (word: string): string =>
  word
    .slice(0, LIMITS.line)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.-]/g, "");

const matching = (words: readonly string[], text: string): string | undefined =>
  words.find((word) => normalizeKey(word) === normalizeKey(text));

/**
 * Tidying joins a letter with its accents, so a text may fit though it is this many times too long. What is past that
 * is not tidied at all, since normalising a long run of accents takes quadratic time.
 */
const MOST_SHRINKAGE = 3;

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
  const found = excerpt(text);
  if (shape.type === "text") {
    const isWords = isFreeText(shape);
    const start = text.slice(0, shape.max * MOST_SHRINKAGE);
    const tidy = isWords ? tidyText(start, shape.role === "prose" ? "\n" : " ") : slugOf(start);
    if (start !== text || (isWords ? tidy : text).length > shape.max)
      report("tooLong", path, { max: shape.max });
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

function readGroup(
  shape: GroupShape,
  given: Readonly<Record<string, unknown>>,
  path: FieldPath,
  context: ReadContext,
): Fields {
  const { game, report } = context;
  const fields = new Map<string, unknown>();
  for (const [written, value] of Object.entries(given)) {
    const key = matching(Object.keys(shape.fields), written);
    if (key && !fields.has(key)) fields.set(key, value);
    else report(key ? "repeatedField" : "unknownField", path, { found: excerpt(written) });
  }
  const name = fields.get("name");
  const named = { type: shape.content ?? "kit", name: typeof name === "string" ? name : "" } as const;
  if ("slug" in shape.fields && !fields.get("slug")) fields.set("slug", freeSlug(named, new Set()));
  // Gear that deals harm is a weapon, unless the file says which sort.
  if (shape.content === "gear" && Number(fields.get("harm")) > 0 && !fields.get("weapon"))
    fields.set("weapon", "any");
  return mapValues(shape.fields, (field, key) =>
    field.type === "choice" && field.initial && !fields.get(key)
      ? blankField(field, key, game)
      : read(field, fields.get(key), [...path, key], context),
  );
}

function read(shape: Shape, given: unknown, path: FieldPath, context: ReadContext): FieldValue {
  const { report } = context;
  const isScalar = typeof given !== "object" || given === null;
  const text = isScalar ? String((given ?? "") as string) : "";
  const isBlank = isScalar && text.trim() === "";
  if (shape.type === "list") {
    const isOfWords = shape.item.type === "text" || shape.item.type === "choice";
    const items: unknown = isBlank ? [] : isScalar && isOfWords ? [given] : given;
    if (!Array.isArray(items)) report("notList", path);
    else if (items.length > mostIn(path.at(-1))) report("tooMany", path, { max: mostIn(path.at(-1)) });
    else return items.map((item, index) => read(shape.item, item, [...path, index], context));
    return [];
  }
  if (shape.type === "group" || shape.type === "variant") {
    if (!isBlank && !isPlainObject(given)) {
      report("notGroup", path);
      return shape.type === "group" ? initialOf(shape) : {};
    }
    const fields = Object.entries(isPlainObject(given) ? given : {});
    if (shape.type === "group") return readGroup(shape, Object.fromEntries(fields), path, context);
    const kinds = { type: "choice", choices: Object.keys(shape.kinds), initial: "" } as const;
    const named = fields.find(([key]) => normalizeKey(key) === "kind");
    const kind = read(kinds, named?.[1], [...path, "kind"], context) as string;
    const rest = Object.fromEntries(fields.filter((field) => field !== named));
    return shape.kinds[kind] ? { kind, ...readGroup(shape.kinds[kind], rest, path, context) } : {};
  }
  if (!isScalar) report("notText", path);
  const isOptional = "initial" in shape && shape.initial !== "";
  return !isScalar || (isBlank && isOptional) ? initialOf(shape) : readScalar(shape, text, path, report);
}

/** Read before the other fields, since their defaults depend on it. */
function gameIn(type: ContentType, given: unknown): GameDefinition {
  const fields = type === "move" && isPlainObject(given) ? Object.entries(given) : [];
  const [, word] = fields.find(([key]) => normalizeKey(key) === "game") ?? [];
  return gameNamed((typeof word === "string" && matching(GAMES, word)) || "");
}

export interface Checked extends ContentData {
  /** With none, the data is valid content. With some, it is as much as could be read. */
  readonly problems: readonly Problem[];
}

export function check(type: ContentType, given: unknown, knownMoves: KnownMoves): Checked {
  const problems: Problem[] = [];
  const report: Report = (code, path, slots = {}) => void problems.push({ code, path, slots });
  const game = gameIn(type, given);
  const fields = read(SHAPES[type], given, [], { game: game.id, report }) as Fields;
  const asRead = { type, data: withForwardsLimited(fields, game) };
  // Two names in one file can give the same slug.
  const { data } = problems.length === 0 ? withSlugs(asRead, { others: [], saved: [] }) : asRead;
  if (problems.length === 0) {
    for (const { path = [] } of v.safeParse(CONTENT_SCHEMAS[type], data).issues ?? [])
      report("invalid", path.map(({ key }) => key) as FieldPath);
    checkUsable({ type, data }, knownMoves, report);
  }
  return { type, data, problems };
}
