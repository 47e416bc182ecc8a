import { debounce } from "es-toolkit";
import { TIERS, type Tier } from "../../engine/schema/constants.ts";
import { defaultImage, templatePath } from "../../foundry/system.ts";
import { confirm, localize, toast } from "../../foundry/text.ts";
import { dataOf, ignoreDoubleClick, valueOf, type Control, type Edit } from "../../ui/windows/controls.ts";
import { showingPresses } from "../../ui/windows/presses.ts";
import { starterOf, type MoveKind } from "../rules/blanks.ts";
import {
  add,
  append,
  borrow,
  contentAround,
  enter,
  hasField,
  nodeAt,
  remove,
  shift,
} from "../rules/draft.ts";
import type { FieldPath, Fields } from "../rules/shape.ts";
import { childrenOf, type ContentData } from "../rules/tree.ts";
import type { EditSession } from "./edit-session.ts";
import { ADDER, focusField } from "./editor-focus.ts";
import { editorView, type EditorView } from "./editor-view.ts";
import { gameClasses, WorkshopWindow } from "./window.ts";
import { nameOf } from "./wording.ts";

const TYPING_PAUSE_MS = 200;

const pathOf = (element: Element): FieldPath => JSON.parse(dataOf(element, "path"));

/** Resolves just after the click that the press under way will make. */
const released = ({ ownerDocument }: Element): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel"])
      ownerDocument.addEventListener(type, () => setTimeout(resolve), { once: true });
  });

export const editors = new Set<Editor>();

/** The form for one piece of content. The moves, gear and villains inside it are opened one at a time. */
export class Editor extends WorkshopWindow {
  readonly session: EditSession;
  /** The path of the content whose form is shown. */
  private openPath: FieldPath = [];
  private asksKind: boolean;
  private tier: Tier = "strong";
  private choosingPicture = false;
  private closing: Promise<boolean> | undefined;
  /** Pressing a button ends the edit of a field. A redraw just then could move the button from under the click. */
  private pressEnds: Promise<unknown> | undefined;
  private readonly listening = new AbortController();

  constructor(session: EditSession, asksKind = false) {
    super(gameClasses());
    this.session = session;
    this.asksKind = asksKind;
  }

  static override DEFAULT_OPTIONS = {
    window: { title: "AMW.Workshop.title" },
    position: { width: 920, height: 700 },
    actions: showingPresses({
      add: ignoreDoubleClick(function (this: Editor, _, target) {
        return this.addTo(pathOf(target));
      }),
      remove: ignoreDoubleClick(function (this: Editor, _, target) {
        const path = pathOf(target);
        this.session.change(remove(this.session.draft, path));
        return this.reveal(path.slice(0, -1), ADDER);
      }),
      shift(this: Editor, _: MouseEvent, target: HTMLElement): Promise<void> {
        const [path, by] = [pathOf(target), Number(dataOf(target, "by"))];
        this.session.change(shift(this.session.draft, path, by));
        return this.reveal(path.with(-1, Number(path.at(-1)) + by), "[data-by]:enabled");
      },
      go: ignoreDoubleClick(function (this: Editor, _, target) {
        return this.goTo(pathOf(target));
      }),
      back: ignoreDoubleClick(function (this: Editor) {
        const row = this.openPath;
        [this.openPath, this.asksKind, this.choosingPicture] = [[], false, false];
        return this.reveal(row, "[data-action=go]");
      }),
      startAs: ignoreDoubleClick(function (this: Editor, _, target) {
        const { draft } = this.session;
        const starter = starterOf(dataOf(target, "kind") as MoveKind, draft.game);
        this.session.change(
          enter(draft, this.openPath, { ...(nodeAt(draft, this.openPath).value as Fields), ...starter }),
        );
        return this.goTo(this.openPath);
      }),
      picture(this: Editor, _: MouseEvent, target: HTMLElement): Promise<void> {
        const img = dataOf(target, "img");
        if (img) this.session.change(enter(this.session.draft, pathOf(target), img));
        this.choosingPicture = !this.choosingPicture;
        return this.reveal(pathOf(target));
      },
      showTier(this: Editor, _: MouseEvent, target: HTMLElement): Promise<unknown> {
        this.tier = dataOf(target, "show") as Tier;
        return this.render();
      },
      undo(this: Editor): Promise<unknown> {
        this.session.undo();
        this.asksKind = false;
        return this.render();
      },
      save: ignoreDoubleClick(function (this: Editor) {
        return this.save();
      }),
      done: ignoreDoubleClick(async function (this: Editor) {
        if (await this.save()) await this.close();
      }),
    }),
  };

  static override PARTS = { body: { template: templatePath("workshop/editor") } };

  override get edits(): Record<string, Edit<Editor>> {
    return {
      enter: (control) => this.enterValue(control),
      addKind: (control) => this.addTo(pathOf(control), control.value),
      addChip: (control) => this.session.change(append(this.session.draft, pathOf(control), control.value)),
      borrow: (control) => {
        const { draft, catalog } = this.session;
        const path = pathOf(control);
        const type = this.typeListedAt(path);
        const content = type && catalog.versions(type, draft).get(control.value);
        if (content) this.session.change(borrow(draft, path, content));
      },
    };
  }

  /** A draft is its writer's alone, so nothing at the table changes it. */
  override async redraw(): Promise<void> {}

  private typeListedAt(path: FieldPath): ContentData["type"] | undefined {
    const { shape } = nodeAt(this.session.draft, path);
    return shape.type === "list" && shape.item.type === "group" ? shape.item.content : undefined;
  }

  private enterValue(control: Control): void {
    const [path, value] = [pathOf(control), valueOf(control)];
    const { draft } = this.session;
    // A field that has just been removed can still report that it lost the focus.
    if (Number.isNaN(value) || !hasField(draft, path)) return;
    this.session.change(enter(draft, path, value), dataOf(control, "path"));
    this.tier = TIERS.find((tier) => path.includes(tier)) ?? this.tier;
  }

  private async addTo(path: FieldPath, kind = ""): Promise<void> {
    const type = this.typeListedAt(path);
    const listCount = (): number | undefined =>
      ((contentAround(this.session.draft, path).value as Fields)["lists"] as Fields[] | undefined)?.length;
    const before = listCount();
    this.session.change(add(this.session.draft, path, kind, type && defaultImage(type)));
    const added = childrenOf(nodeAt(this.session.draft, path)).at(-1)?.path ?? path;
    if (type) return this.goTo(added, type === "move");
    return this.reveal(listCount() === before ? added : [...this.openPath, "lists", Number(before)]);
  }

  private async goTo(path: FieldPath, asksKind = false): Promise<void> {
    this.openPath = contentAround(this.session.draft, path).path;
    [this.asksKind, this.choosingPicture] = [asksKind, false];
    await this.reveal(path);
  }

  private async reveal(path: FieldPath, control?: string): Promise<void> {
    await this.render();
    if (this.element) focusField(this.element, this.session.draft, path, control);
  }

  async save(): Promise<boolean> {
    const isSaved = await this.session.save();
    const [problem] = this.session.problems;
    if (isSaved) toast("info", "AMW.Workshop.savedAs", { name: nameOf(this.session.draft) });
    await (problem ? this.goTo(problem.path) : this.render());
    return isSaved;
  }

  async view(): Promise<EditorView> {
    await this.pressEnds;
    const { id, session, asksKind, choosingPicture, tier } = this;
    this.openPath = contentAround(session.draft, this.openPath).path;
    return editorView(session, { id, path: this.openPath, asksKind, choosingPicture, tier });
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    editors.add(this);
    const { signal } = this.listening;
    const drawSoon = debounce(() => void this.render(), TYPING_PAUSE_MS, { signal });
    this.element.addEventListener("input", ({ target }) => {
      if (!(target as Element).matches("[data-change=enter]:is(textarea, [type=text])")) return;
      this.enterValue(target as Control);
      drawSoon();
    });
    this.element.addEventListener("pointerdown", ({ target, button }) => {
      if (button === 0 && (target as Element).closest("button:enabled, summary"))
        this.pressEnds = released(this.element);
    });
    window.addEventListener("beforeunload", (event) => this.session.isChanged && event.preventDefault(), {
      signal,
    });
  }

  override async close(options?: never): Promise<this> {
    await this.session.idle;
    if (this.session.isChanged) {
      this.closing ??= confirm(
        "AMW.Workshop.title",
        localize("AMW.Workshop.discard", { name: nameOf(this.session.draft) }),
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
