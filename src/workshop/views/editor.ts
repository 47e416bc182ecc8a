import { debounce } from "es-toolkit";
import { TIERS, type Tier } from "../../engine/schema/constants.ts";
import { defaultImage, templatePath } from "../../foundry/system.ts";
import { confirm, localize, toast } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick, valueOf, type Control, type Edit } from "../../ui/windows/controls.ts";
import { MOVE_KINDS, starterOf, type MoveKind } from "../rules/blanks.ts";
import { add, append, borrow, enter, entryAround, nodeAt, remove, shift } from "../rules/draft.ts";
import type { Draft, Path } from "../rules/shape.ts";
import { slugIn } from "../rules/slugs.ts";
import { childrenOf, entryTypeOf, rootOf, textAt, trailTo, type Entry, type Node } from "../rules/tree.ts";
import { groupView } from "./form-view.ts";
import { previewOf } from "./preview.ts";
import { look, WorkshopWindow } from "./window.ts";
import { nameOf, problemsView, typeName } from "./words.ts";
import type { Writing } from "./writing.ts";

const TYPING_PAUSE_MS = 200;

const pathOf = (element: Element): Path => JSON.parse(dataOf(element, "path"));

const entryOf = (node: Node): Entry => ({ type: entryTypeOf(node) ?? "move", draft: node.value as Draft });

export const editors = new Set<Editor>();

/** The form for one entry. The moves, gear and villains inside it are opened one at a time. */
export class Editor extends WorkshopWindow {
  readonly writing: Writing;
  private focus: Path = [];
  private asksKind: boolean;
  private tier: Tier = "strong";
  private choosingPicture = false;
  private closing: Promise<boolean> | undefined;
  private readonly listening = new AbortController();

  constructor(writing: Writing, asksKind = false) {
    super(look());
    this.writing = writing;
    this.asksKind = asksKind;
  }

  static override DEFAULT_OPTIONS = {
    window: { title: "AMW.Workshop.title" },
    position: { width: 920, height: 700 },
    actions: {
      add: ignoreDoubleClick(function (this: Editor, _, target) {
        return this.addTo(pathOf(target));
      }),
      remove: ignoreDoubleClick(function (this: Editor, _, target) {
        const path = pathOf(target);
        this.writing.change(remove(this.writing.bench, path));
        return this.reveal(path.slice(0, -1), "[data-adds]");
      }),
      shift(this: Editor, _: MouseEvent, target: HTMLElement): Promise<void> {
        const [path, by] = [pathOf(target), Number(dataOf(target, "by"))];
        this.writing.change(shift(this.writing.bench, path, by));
        return this.reveal(path.with(-1, Number(path.at(-1)) + by), "[data-by]:enabled");
      },
      go: ignoreDoubleClick(function (this: Editor, _, target) {
        return this.goTo(pathOf(target));
      }),
      back: ignoreDoubleClick(function (this: Editor) {
        const row = this.focus;
        [this.focus, this.asksKind, this.choosingPicture] = [[], false, false];
        return this.reveal(row, "[data-action=go]");
      }),
      startAs: ignoreDoubleClick(function (this: Editor, _, target) {
        const { bench } = this.writing;
        const starter = starterOf(dataOf(target, "kind") as MoveKind, bench.game);
        this.writing.change(
          enter(bench, this.focus, { ...(nodeAt(bench, this.focus).value as Draft), ...starter }),
        );
        return this.goTo(this.focus);
      }),
      picture(this: Editor, _: MouseEvent, target: HTMLElement): Promise<void> {
        const img = dataOf(target, "img");
        if (img) this.writing.change(enter(this.writing.bench, pathOf(target), img));
        this.choosingPicture = !this.choosingPicture;
        return this.reveal(pathOf(target));
      },
      showTier(this: Editor, _: MouseEvent, target: HTMLElement): Promise<unknown> {
        this.tier = dataOf(target, "show") as Tier;
        return this.render();
      },
      undo(this: Editor): Promise<unknown> {
        this.writing.undo();
        this.asksKind = false;
        return this.render();
      },
      save: ignoreDoubleClick(function (this: Editor) {
        return this.save();
      }),
      done: ignoreDoubleClick(async function (this: Editor) {
        if (await this.save()) await this.close();
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("workshop/editor") } };

  override get edits(): Record<string, Edit<Editor>> {
    return {
      enter: (control) => this.take(control),
      addKind: (control) => this.addTo(pathOf(control), control.value),
      addChip: (control) => this.writing.change(append(this.writing.bench, pathOf(control), control.value)),
      borrow: (control) => {
        const { bench, catalog } = this.writing;
        const path = pathOf(control);
        const type = this.typeListedAt(path);
        const entry = type && catalog.all(type, bench).find((each) => slugIn(each) === control.value);
        if (entry) this.writing.change(borrow(bench, path, entry));
      },
    };
  }

  /** A draft is its writer's alone, so nothing at the table changes it. */
  override async redraw(): Promise<void> {}

  private typeListedAt(path: Path): Entry["type"] | undefined {
    const { shape } = nodeAt(this.writing.bench, path);
    return shape.type === "list" && shape.item.type === "group" ? shape.item.entry : undefined;
  }

  private take(control: Control): void {
    const [path, value] = [pathOf(control), valueOf(control)];
    const { bench } = this.writing;
    // A field that has just been removed can still report that it lost the focus.
    if (Number.isNaN(value) || !trailTo(rootOf(bench), path)[path.length]) return;
    this.writing.change(enter(bench, path, value), dataOf(control, "path"));
    this.tier = TIERS.find((tier) => path.includes(tier)) ?? this.tier;
  }

  private async addTo(path: Path, kind = ""): Promise<void> {
    const type = this.typeListedAt(path);
    const listCount = (): number | undefined =>
      ((entryAround(this.writing.bench, path).value as Draft)["lists"] as Draft[] | undefined)?.length;
    const before = listCount();
    this.writing.change(add(this.writing.bench, path, kind, type && defaultImage(type)));
    const added = childrenOf(nodeAt(this.writing.bench, path)).at(-1)?.path ?? path;
    if (type) return this.goTo(added, type === "move");
    return this.reveal(listCount() === before ? added : [...this.focus, "lists", Number(before)]);
  }

  private async goTo(path: Path, asksKind = false): Promise<void> {
    this.focus = entryAround(this.writing.bench, path).path;
    [this.asksKind, this.choosingPicture] = [asksKind, false];
    await this.reveal(path);
  }

  /** Redraws, unfolds whatever hides this place or the nearest one drawn, and puts the keyboard there. */
  private async reveal(
    path: Path,
    control = "input, textarea, select, [data-action=picture], [data-kind]",
  ): Promise<void> {
    await this.render();
    const drawn = [...(this.element?.querySelectorAll<HTMLElement>(".amw-bench [data-path]") ?? [])];
    const place = trailTo(rootOf(this.writing.bench), path)
      .map((node) => drawn.find((element) => element.dataset["path"] === JSON.stringify(node.path)))
      .findLast(Boolean);
    for (let fold = place?.closest("details"); fold; fold = fold.parentElement?.closest("details"))
      fold.open = true;
    const controls = [...(place?.querySelectorAll<HTMLElement>(control) ?? [])];
    (control === "[data-adds]" ? controls.at(-1) : controls[0])?.focus();
  }

  async save(): Promise<boolean> {
    const isSaved = await this.writing.save();
    const [problem] = this.writing.problems;
    if (isSaved) toast("info", "AMW.Workshop.savedAs", { name: nameOf(this.writing.bench) });
    await (problem ? this.goTo(problem.path) : this.render());
    return isSaved;
  }

  async view(): Promise<object> {
    const { writing, choosingPicture } = this;
    const { bench, catalog, problems, isChanged } = writing;
    const node = entryAround(bench, this.focus);
    const entry = entryOf(node);
    const readable = catalog.readable(bench);
    this.focus = node.path;
    const form = { id: this.id, bench, readable, catalog, problems, choosingPicture };
    return {
      path: JSON.stringify(node.path),
      name: nameOf(entry),
      img: textAt(entry.draft, "img"),
      kind: typeName(entry.type),
      back: node.path.length > 0 && localize("AMW.Workshop.back", { name: nameOf(bench) }),
      kinds:
        this.asksKind &&
        MOVE_KINDS.map((id) => ({
          id,
          name: localize(`AMW.Workshop.Kind.${id}.name`),
          hint: localize(`AMW.Workshop.Kind.${id}.hint`),
        })),
      form: groupView(node, form),
      preview: await previewOf(entryOf(nodeAt(readable, node.path)), this.tier),
      problems: problemsView(bench, problems),
      failure: writing.hasFailed && localize("AMW.Workshop.failed"),
      status: localize(isChanged || !writing.uuid ? "AMW.Workshop.unsaved" : "AMW.Workshop.saved"),
      canUndo: writing.canUndo,
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    editors.add(this);
    const { signal } = this.listening;
    const drawSoon = debounce(() => void this.render(), TYPING_PAUSE_MS, { signal });
    this.element.addEventListener("input", ({ target }) => {
      if (!(target as Element).matches("[data-change=enter]:is(textarea, [type=text])")) return;
      this.take(target as Control);
      drawSoon();
    });
    window.addEventListener("beforeunload", (event) => this.writing.isChanged && event.preventDefault(), {
      signal,
    });
  }

  override async close(options?: never): Promise<this> {
    if (this.writing.isChanged) {
      this.closing ??= confirm(
        "AMW.Workshop.title",
        localize("AMW.Workshop.discard", { name: nameOf(this.writing.bench) }),
      );
      const discards = await this.closing;
      this.closing = undefined;
      if (!discards) return this;
    }
    return super.close(options);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    editors.delete(this);
    this.listening.abort();
  }
}
