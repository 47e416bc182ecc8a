// A shape describes one field of content: its type, its limits and its default. Shapes are read off the schemas
// in `engine/schema`, so the forms and the files offer exactly what the rules accept.
//
// For example, gear's `harm: integer(0, 0)` becomes `{ type: "number", min: 0, max: 20, initial: 0 }`.

import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { CONTENT_SCHEMAS, CONTENT_TYPES, type ContentType } from "../../engine/schema/content.ts";
import { LIMITS, moveSlug, slug } from "../../engine/schema/primitives.ts";

/** Content on its way in or out. It has every field of its shape, but need not be valid yet. */
export type FieldValue = string | number | boolean | readonly FieldValue[] | Fields;
export interface Fields {
  readonly [key: string]: FieldValue;
}
export type FieldPath = readonly (string | number)[];

export interface GroupShape {
  readonly type: "group";
  /** A content type, `effect.<kind>`, or the key that holds it. Labels and layouts are found by it. */
  readonly name: string;
  /** Set if the group is a whole move, piece of gear, villain, playbook or Script. */
  readonly content: ContentType | undefined;
  readonly fields: Readonly<Record<string, Shape>>;
}

/** `move` names a move by its slug, and `list` one of the same move's lists. */
type TextRole = "line" | "prose" | "picture" | "slug" | "move" | "list";

export type Shape =
  | { readonly type: "text"; readonly role: TextRole; readonly max: number; readonly required: boolean }
  | { readonly type: "number"; readonly min: number; readonly max: number; readonly initial: number }
  | { readonly type: "flag"; readonly initial: boolean }
  | { readonly type: "choice"; readonly choices: readonly string[]; readonly initial: string }
  | { readonly type: "list"; readonly item: Shape }
  | { readonly type: "variant"; readonly kinds: Readonly<Record<string, GroupShape>> }
  | GroupShape;

/** The parts of a valibot schema that are read here. */
interface Described {
  readonly type: string;
  readonly wrapped?: Described;
  readonly item?: Described;
  readonly entries?: Record<string, Described>;
  readonly options?: readonly unknown[];
  readonly literal?: string;
  readonly pipe?: readonly { type: string; requirement?: unknown }[];
}

function roleOf(schema: unknown, key: string, max: number): TextRole {
  if (schema === moveSlug) return "move";
  if (schema === slug) return key === "list" ? "list" : "slug";
  if (key === "img") return "picture";
  return max > LIMITS.line ? "prose" : "line";
}

function groupOf(schema: Described, key: string): GroupShape {
  const { kind, ...entries } = schema.entries ?? {};
  const content = CONTENT_TYPES.find((type) => (CONTENT_SCHEMAS[type] as unknown) === schema);
  const name = content ?? (kind ? `effect.${kind.literal}` : "refund" in entries ? "outcome" : key);
  return { type: "group", name, content, fields: mapValues(entries, (field, own) => shapeOf(field, own)) };
}

function shapeOf(schema: Described, key: string, initial?: unknown): Shape {
  if (schema.wrapped) return shapeOf(schema.wrapped, key, v.getDefault(schema as v.GenericSchema));
  if (schema.item) return { type: "list", item: shapeOf(schema.item, key) };
  if (schema.entries) return groupOf(schema, key);
  const bound = (type: string): number =>
    Number(schema.pipe?.find((step) => step.type === type)?.requirement);
  switch (schema.type) {
    case "variant": {
      const options = schema.options as Described[];
      const kinds = options.map((option) => [option.entries?.["kind"]?.literal, groupOf(option, key)]);
      return { type: "variant", kinds: Object.fromEntries(kinds) };
    }
    case "picklist":
      return { type: "choice", choices: schema.options as string[], initial: (initial ?? "") as string };
    case "number":
      return { type: "number", min: bound("min_value"), max: bound("max_value"), initial: Number(initial) };
    case "boolean":
      return { type: "flag", initial: Boolean(initial) };
    case "string": {
      const max = bound("max_length");
      return { type: "text", role: roleOf(schema, key, max), max, required: initial === undefined };
    }
    default:
      throw new Error(`The workshop has no control for a ${schema.type}`);
  }
}

export const SHAPES = mapValues(CONTENT_SCHEMAS, (schema, type) => groupOf(schema as Described, type));

/** Text that is kept as it was written. Any other is a slug or an id. */
export const isFreeText = (shape: Shape): boolean =>
  shape.type === "text" && ["line", "prose", "picture"].includes(shape.role);

export function initialOf(shape: Shape): FieldValue {
  if (shape.type === "group") return mapValues(shape.fields, initialOf);
  if (shape.type === "list") return [];
  return "initial" in shape ? shape.initial : "";
}

/** An effect's fields depend on its kind. */
export const resolved = (shape: Shape, value: FieldValue | undefined): Shape =>
  (shape.type === "variant" && shape.kinds[(value as Fields | undefined)?.["kind"] as string]) || shape;
