import { isEqual } from "es-toolkit";
import type { ContentDocument } from "../../foundry/content-slugs.ts";
import { documentAt } from "../../foundry/document-calls.ts";
import { confirm, localize } from "../../foundry/text.ts";
import { create, loadLibrary, overwrite, readContent, type Destination } from "../commands.ts";
import { draftToEdit, finish, type Draft } from "../rules/draft.ts";
import type { Problem } from "../rules/problems.ts";
import type { Fields } from "../rules/shape.ts";
import type { ContentData } from "../rules/tree.ts";
import { Catalog } from "./catalog.ts";
import { nameOf } from "./wording.ts";

export async function catalogWithout(uuid: string, owner?: Actor.Implementation | null): Promise<Catalog> {
  const carried = (owner?.items.contents ?? [])
    .filter((item) => item.isType("move") || item.isType("gear"))
    .map((item) => ({ ...readContent(item as ContentDocument), uuid: item.uuid, source: "world" as const }));
  return new Catalog([...(await loadLibrary()), ...carried].filter((content) => content.uuid !== uuid));
}

/** One draft from opening to closing: its Undo, and whether it is saved. */
export class EditSession {
  draft: Draft;
  catalog: Catalog;
  /** The document that it is saved in, once there is one. */
  uuid: string;
  hasFailed = false;

  private readonly destination: Destination;
  private stored: Fields;
  private past: Draft[] = [];
  private typingIn = "";
  private lastSave = Promise.resolve(false);
  private wasRefused = false;

  constructor(
    draft: Draft,
    catalog: Catalog,
    { uuid = "", ...destination }: Destination & { uuid?: string },
  ) {
    this.draft = draft;
    this.catalog = catalog;
    this.uuid = uuid;
    this.destination = destination;
    this.stored = draft.data;
  }

  get isChanged(): boolean {
    return !isEqual(this.draft.data, this.stored);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Nobody is told that a name is missing before they have tried to save. */
  get problems(): readonly Problem[] {
    return this.wasRefused ? finish(this.draft, this.catalog.contents).problems : [];
  }

  /** A run of typing in one `field` is one step of Undo. */
  change(next: Draft, field = ""): void {
    if (isEqual(next.data, this.draft.data)) return;
    if (!field || field !== this.typingIn) this.past.push(this.draft);
    [this.draft, this.typingIn] = [next, field];
  }

  undo(): void {
    [this.draft, this.typingIn] = [this.past.pop() ?? this.draft, ""];
  }

  /** Resolves once no save is under way. */
  get idle(): Promise<unknown> {
    return this.lastSave;
  }

  /** A save that is asked for during another waits its turn, and then stores whatever has changed since. */
  save(): Promise<boolean> {
    this.lastSave = this.lastSave.then(() => this.saveNow());
    return this.lastSave;
  }

  /** Whatever goes wrong, the draft stays. */
  private async saveNow(): Promise<boolean> {
    this.hasFailed = false;
    try {
      this.catalog = await catalogWithout(this.uuid, this.destination.owner);
      const { draft } = this;
      const content = finish(draft, this.catalog.contents);
      this.wasRefused = content.problems.length > 0;
      const document = this.wasRefused ? undefined : await this.write(content);
      if (!document) return false;
      [this.uuid, this.stored] = [document.uuid, readContent(document).data];
      if (this.draft === draft) [this.draft, this.past] = [draftToEdit(readContent(document)), []];
      return true;
    } catch (error) {
      console.warn(error);
      this.hasFailed = true;
      return false;
    } finally {
      this.typingIn = "";
    }
  }

  private async write(content: ContentData): Promise<ContentDocument | undefined> {
    const document = this.uuid ? await documentAt(this.uuid) : undefined;
    const isChanged = document && !isEqual(readContent(document).data, this.stored);
    if (
      isChanged &&
      !(await confirm("AMW.Workshop.title", localize("AMW.Workshop.stale", { name: nameOf(content) })))
    )
      return undefined;
    const saved = await (document ? overwrite(document, content) : create(content, this.destination));
    this.hasFailed = !saved;
    return saved;
  }
}
