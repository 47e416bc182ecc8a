import { CONTENT_SCHEMAS, type Content, type ContentType } from "../../engine/schema/content.ts";
import { assignSlugsOnCreate, assignSlugsOnUpdate } from "../content-slugs.ts";
import type { Data } from "../document-calls.ts";
import { fieldsOf, optionalInteger, stamp, text } from "./fields.ts";
import { mapCached } from "./parse-cache.ts";
import { contentOf } from "./parse-content.ts";
import { StoredModel } from "./stored.ts";

/** The creation data for a document that holds this content. */
export function documentData<T extends ContentType>(
  type: T,
  { name, img, ...system }: Content<T>,
  extra: Data = {},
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
  /** On an actor's gear: the movie in which the Director has taken it away. */
  takenIn: optionalInteger(),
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

  protected override async _preCreate(...args: [never, never, never]): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    await assignSlugsOnCreate(this.parent, args[1]);
  }

  protected override async _preUpdate(...args: [never, never, never]): Promise<boolean | void> {
    if ((await super._preUpdate(...args)) === false) return false;
    await assignSlugsOnUpdate(this.parent, args[0], args[1]);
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
