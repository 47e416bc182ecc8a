import { omit, pick } from "es-toolkit";
import * as v from "valibot";
import { withKitSlugs } from "../../engine/format/kit-slugs.ts";
import { CONTENT_SCHEMAS, type Content, type ContentType } from "../../engine/schema/content.ts";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import type { Data } from "../document-calls.ts";

interface Named {
  readonly name: string;
  readonly img: string | null;
}

/** A document as the rules see it. A field that does not parse is left at its default, and costs no other. */
export function contentOf<T extends ContentType>(type: T, document: Named, source: Data): Content<T> {
  const schema = CONTENT_SCHEMAS[type];
  const stored = pick(withKitSlugs(source), Object.keys(schema.entries));
  const name = document.name.slice(0, LIMITS.line);
  const identity = {
    name,
    img: document.img ?? "",
    slug: slugOf((typeof source["slug"] === "string" && source["slug"]) || name) || type,
  };
  const result = v.safeParse(schema, { ...stored, ...identity });
  if (result.success) return result.output as Content<T>;
  const broken = result.issues.map(({ path }) => String(path?.[0].key));
  const rest = v.safeParse(schema, { ...omit(stored, broken), ...identity });
  return (rest.success ? rest.output : v.parse(schema, { name, slug: type })) as Content<T>;
}
