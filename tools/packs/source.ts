import { readFileSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { name, slugOf } from "../../src/engine/schema/primitives.ts";
import { facePath } from "../../src/games/amw/faces/rules.ts";
import { isFaceName } from "../art/faces.ts";
import { iconPath, isIcon } from "./icons.ts";
import { blame, listFolder, SourceError } from "./project.ts";

/** One YAML file, with the fields that only the compiler reads taken out. */
export interface Source {
  readonly file: string;
  readonly slug: string;
  readonly icon: string;
  readonly order: number;
  /** Input for a content schema, with `slug` and `img` filled in. */
  readonly fields: Readonly<Record<string, unknown>>;
}

const derived = v.optional(v.never("is filled in by the compiler"));

const headerSchema = v.looseObject({
  name,
  icon: v.pipe(
    v.string(),
    v.check(isIcon, (issue) => `game-icons has no "${issue.input}"`),
  ),
  /** A person's picture, from the gallery. Their icon still ships, since older worlds point to it. */
  face: v.optional(
    v.pipe(
      v.string(),
      v.check(isFaceName, (issue) => `the gallery has no "${issue.input}"`),
    ),
  ),
  order: v.pipe(v.number(), v.integer()),
  slug: derived,
  img: derived,
});

export function validate<S extends v.GenericSchema>(
  schema: S,
  input: unknown,
  file: string,
): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const problems = result.issues.map((issue) => `${v.getDotPath(issue) ?? "top level"}: ${issue.message}`);
  throw new SourceError(file, ...problems);
}

/** The file's name is the slug, and so the id: it must follow from the document's name. */
export function readYaml<S extends v.GenericSchema<unknown, { name: string }>>(
  schema: S,
  file: string,
): v.InferOutput<S> {
  const data = blame<unknown>(file, () => parse(readFileSync(file, "utf8")));
  const parsed = validate(schema, data, file);
  const expected = `${slugOf(parsed.name)}.yml`;
  if (path.basename(file) !== expected)
    throw new SourceError(file, `name: the file must be called ${expected}`);
  return parsed;
}

function readSource(file: string): Source {
  const { icon, face, order, ...fields } = readYaml(headerSchema, file);
  const slug = slugOf(fields.name);
  return {
    file,
    slug,
    icon,
    order,
    fields: { ...fields, slug, img: face ? facePath(face) : iconPath(icon) },
  };
}

/** In book order. */
export function readSources(folder: string): Source[] {
  return listFolder(folder)
    .map(readSource)
    .sort((a, b) => a.order - b.order);
}
