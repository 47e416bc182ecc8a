import { omit, pick } from "es-toolkit";
import * as v from "valibot";
import { CONTENT_SCHEMAS, type Content, type ContentType } from "../../engine/schema/content.ts";
import { LIMITS, slugOf } from "../../engine/schema/primitives.ts";
import { fieldsOf, optionalInteger, stamp, text } from "./fields.ts";
import { mapCached } from "./parse-cache.ts";
import { StoredModel } from "./stored.ts";

interface Named {
  readonly name: string;
  readonly img: string | null;
}

/** A document as the rules see it. A field that does not parse is left at its default, and costs no other. */
export function contentOf<T extends ContentType>(
  type: T,
  document: Named,
  source: { slug?: string },
): Content<T> {
  const schema = CONTENT_SCHEMAS[type];
  const stored = pick(source as Record<string, unknown>, Object.keys(schema.entries));
  const name = document.name.slice(0, LIMITS.line);
  const identity = { name, img: document.img ?? "", slug: slugOf(source.slug || name) || type };
  const result = v.safeParse(schema, { ...stored, ...identity });
  if (result.success) return result.output as Content<T>;
  const broken = result.issues.map(({ path }) => String(path?.[0].key));
  const rest = v.safeParse(schema, { ...omit(stored, broken), ...identity });
  return (rest.success ? rest.output : v.parse(schema, { name, slug: type })) as Content<T>;
}

/** The creation data for a document that holds this content. */
export function documentData<T extends ContentType>(
  type: T,
  { name, img, ...system }: Content<T>,
  extra: object = {},
): { type: T; name: string; img?: string; system: Record<string, unknown> } {
  return { type, name, ...(img && { img }), system: { ...system, ...extra } };
}

const contentSchema = (type: ContentType) => ({
  ...fieldsOf(CONTENT_SCHEMAS[type]),
  ...stamp(),
  slug: text(),
  /** On an actor: the one movie that it lasts for. Null if it is there for good. */
  movieIndex: optionalInteger(),
  /** On an actor: the ledger entry that brought it, and whose Undo removes it. */
  entryId: text(),
});

type Schema = ReturnType<typeof contentSchema>;

abstract class ContentModel<T extends ContentType> extends StoredModel<Schema, Item.Implementation> {
  declare private parsed: Content<T> | undefined;

  protected abstract get contentType(): T;

  override prepareBaseData(): void {
    this.parsed = undefined;
  }

  /** Parsed on first use, since most of a large world's items are never looked at. */
  get content(): Content<T> {
    const { parent, _source: source } = this;
    const parse = (): Content<T> => contentOf(this.contentType, parent, source);
    return (this.parsed ??= mapCached(parent, { own: [parent.name, parent.img, source] }, parse).own);
  }

  get hasTraits(): boolean {
    return Boolean((this._source as { traits?: unknown[] }).traits?.length);
  }
}

export class MoveModel extends ContentModel<"move"> {
  static override defineSchema(): Schema {
    return contentSchema("move");
  }
  protected get contentType(): "move" {
    return "move";
  }
}

export class GearModel extends ContentModel<"gear"> {
  static override defineSchema(): Schema {
    return contentSchema("gear");
  }
  protected get contentType(): "gear" {
    return "gear";
  }
}

export class PlaybookModel extends ContentModel<"playbook"> {
  static override defineSchema(): Schema {
    return contentSchema("playbook");
  }
  protected get contentType(): "playbook" {
    return "playbook";
  }
}

export class ScriptModel extends ContentModel<"script"> {
  static override defineSchema(): Schema {
    return contentSchema("script");
  }
  protected get contentType(): "script" {
    return "script";
  }
}
