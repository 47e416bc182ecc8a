import { omit, pick } from "es-toolkit";
import * as v from "valibot";
import { withForwardsLimited } from "../../engine/effects/forwards.ts";
import { withKitSlugs } from "../../engine/identity.ts";
import { CONTENT_SCHEMAS, type Content, type ContentType } from "../../engine/schema/content.ts";
import { withinLimits } from "../../engine/schema/field-faults.ts";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import { gameNamed } from "../../games/definitions.ts";
import type { Data } from "../document-calls.ts";

interface Named {
  readonly name: string;
  readonly img: string | null;
}

/** A document as the rules see it. A field that cannot be brought within its limits is left at its default. */
export function contentOf<T extends ContentType>(type: T, document: Named, source: Data): Content<T> {
  const schema = CONTENT_SCHEMAS[type];
  const stored = pick(withKitSlugs(source), Object.keys(schema.entries));
  const name = document.name.slice(0, LIMITS.line);
  const identity = {
    name,
    img: document.img ?? "",
    slug: slugOf((typeof source["slug"] === "string" && source["slug"]) || name) || type,
  };
  const given: Data = { ...stored, ...identity };
  const first = v.safeParse(schema, given);
  const repaired = first.success ? given : withinLimits(given, first.issues);
  const second = first.success ? first : v.safeParse(schema, repaired);
  const broken = (second.issues ?? []).map(({ path }) => String(path?.[0].key));
  const rest = second.success ? second : v.safeParse(schema, omit(repaired, broken));
  const content = (rest.success ? rest.output : v.parse(schema, { name, slug: type })) as Content<T>;
  return "game" in content ? withForwardsLimited(content, gameNamed(content.game)) : content;
}
