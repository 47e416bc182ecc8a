import { isEqual } from "es-toolkit";
import { confirm, localize } from "../../foundry/text.ts";
import {
  create,
  entryIn,
  holderAt,
  loadShelf,
  overwrite,
  type Destination,
  type Holder,
} from "../commands.ts";
import type { Problem } from "../rules/check.ts";
import { editBench, finish, type Bench } from "../rules/draft.ts";
import type { Draft } from "../rules/shape.ts";
import type { Entry } from "../rules/tree.ts";
import { Catalog } from "./catalog.ts";
import { nameOf } from "./words.ts";

export async function catalogWithout(uuid: string, owner?: Actor.Implementation | null): Promise<Catalog> {
  const carried = (owner?.items.contents ?? [])
    .filter((item) => item.isType("move") || item.isType("gear"))
    .map((item) => ({ ...entryIn(item as Holder), uuid: item.uuid, home: "world" as const }));
  return new Catalog([...(await loadShelf()), ...carried].filter((entry) => entry.uuid !== uuid));
}

/** One draft from opening to closing: its Undo, and whether it is saved. */
export class Writing {
  bench: Bench;
  catalog: Catalog;
  /** The document that it is saved in, once there is one. */
  uuid: string;
  hasFailed = false;

  private readonly destination: Destination;
  private stored: Draft;
  private past: Bench[] = [];
  private typingIn = "";
  private isSaving = false;
  private wasRefused = false;

  constructor(
    bench: Bench,
    catalog: Catalog,
    { uuid = "", ...destination }: Destination & { uuid?: string },
  ) {
    this.bench = bench;
    this.catalog = catalog;
    this.uuid = uuid;
    this.destination = destination;
    this.stored = bench.draft;
  }

  get isChanged(): boolean {
    return !isEqual(this.bench.draft, this.stored);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Nobody is told that a name is missing before they have tried to save. */
  get problems(): readonly Problem[] {
    return this.wasRefused ? finish(this.bench, this.catalog.entries).problems : [];
  }

  /** A run of typing in one `field` is one step of Undo. */
  change(next: Bench, field = ""): void {
    if (isEqual(next.draft, this.bench.draft)) return;
    if (!field || field !== this.typingIn) this.past.push(this.bench);
    [this.bench, this.typingIn] = [next, field];
  }

  undo(): void {
    [this.bench, this.typingIn] = [this.past.pop() ?? this.bench, ""];
  }

  /** Whatever goes wrong, the draft stays. */
  async save(): Promise<boolean> {
    if (this.isSaving) return false;
    [this.isSaving, this.hasFailed] = [true, false];
    try {
      this.catalog = await catalogWithout(this.uuid, this.destination.owner);
      const { bench } = this;
      const entry = finish(bench, this.catalog.entries);
      this.wasRefused = entry.problems.length > 0;
      const holder = this.wasRefused ? undefined : await this.write(entry);
      if (!holder) return false;
      [this.uuid, this.stored] = [holder.uuid, entryIn(holder).draft];
      if (this.bench === bench) [this.bench, this.past] = [editBench(entryIn(holder)), []];
      return true;
    } finally {
      [this.isSaving, this.typingIn] = [false, ""];
    }
  }

  private async write(entry: Entry): Promise<Holder | undefined> {
    const holder = this.uuid ? await holderAt(this.uuid) : undefined;
    const isStale = holder && !isEqual(entryIn(holder).draft, this.stored);
    if (
      isStale &&
      !(await confirm("AMW.Workshop.title", localize("AMW.Workshop.stale", { name: nameOf(entry) })))
    )
      return undefined;
    const written = holder ? overwrite(holder, entry) : create(entry, this.destination);
    const saved = await written.catch((error: unknown) => console.warn(error));
    this.hasFailed = !saved;
    return saved ?? undefined;
  }
}
