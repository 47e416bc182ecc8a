import { mapValues, omit } from "es-toolkit";
import * as v from "valibot";
import { FORMAT } from "../../engine/format/version.ts";
import { LIMITS } from "../../engine/schema/primitives.ts";

const fields = foundry.data.fields;

type Text = foundry.data.fields.StringField<{
  required: true;
  nullable: false;
  blank: true;
  initial: string;
}>;
type IntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
}>;
type Flag = foundry.data.fields.BooleanField<{ required: true; initial: boolean }>;
type OptionalIntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: null;
}>;

// No field has `choices`: a stored value that a later release drops would make its whole document vanish.
export const text = (initial = ""): Text =>
  new fields.StringField({ required: true, nullable: false, blank: true, initial });

/** Foundry brings a number within its bounds as it reads it, so one that was stored past them loses no document. */
export function integer(initial = 0, bounds: { min?: number; max?: number } = {}): IntegerField {
  const range: object = { min: -LIMITS.stored, max: LIMITS.stored, ...bounds };
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial, ...range });
}

export const optionalInteger = (): OptionalIntegerField =>
  new fields.NumberField({ required: true, nullable: true, integer: true, initial: null });

export const flag = (initial = false): Flag => new fields.BooleanField({ required: true, initial });

/** For data that was upgraded as it was read, `unsaved` is the older format in which it is still stored. Otherwise it is 0. */
export const stamp = (): { format: IntegerField; unsaved: IntegerField } => ({
  format: integer(FORMAT),
  unsaved: integer(),
});

export const track = (
  max: number,
): foundry.data.fields.SchemaField<{ value: IntegerField; max: IntegerField }> =>
  new fields.SchemaField({ value: integer(0, { min: 0 }), max: integer(max, { min: 1, max: LIMITS.track }) });

export const scores = <S extends string>(
  stats: readonly S[],
  bounds: { min: number; max: number },
): foundry.data.fields.SchemaField<Record<S, IntegerField>> =>
  new fields.SchemaField(
    Object.fromEntries(stats.map((stat) => [stat, integer(0, bounds)])) as Record<S, IntegerField>,
  );

interface Described {
  readonly type: string;
  readonly wrapped?: Described;
  readonly item?: Described;
}

function fieldFor(schema: Described, initial?: unknown): foundry.data.fields.DataField.Any {
  if (schema.wrapped) return fieldFor(schema.wrapped, v.getDefault(schema as v.GenericSchema));
  if (schema.item) return new fields.ArrayField(fieldFor(schema.item));
  if (schema.type === "number") return integer(Number(initial));
  if (schema.type === "boolean") return flag(Boolean(initial));
  if (schema.type === "string" || schema.type === "picklist") return text(initial as string | undefined);
  return new fields.ObjectField();
}

/** The top level of a vocabulary schema as Foundry fields. The schema itself checks what lies deeper. */
export function fieldsOf(schema: { entries: v.ObjectEntries }): Record<never, never> {
  return mapValues(omit(schema.entries, ["name", "img"]), (entry) => fieldFor(entry as Described));
}
