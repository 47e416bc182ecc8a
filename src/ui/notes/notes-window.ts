import { LIMITS } from "../../engine/schema/primitives.ts";
import { PlainWindow, renderContext } from "../../foundry/applications.ts";
import { notesOf, saveNotes } from "../../foundry/notes.ts";
import { templatePath } from "../../foundry/system.ts";
import { localize, toast } from "../../foundry/text.ts";

type Editor = HTMLElement & { value: string };

const openWindows = new Map<string, NotesWindow>();

/**
 * Foundry's rich-text editor, in a window of its own. A sheet is redrawn whenever anyone at the table writes,
 * and an editor does not survive that. This window is drawn once, and saves when it is closed by any means.
 */
class NotesWindow extends PlainWindow {
  // It has none of our classes, whose resets would reach the editor's own menus.
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["amw-notes-window"],
    window: { resizable: true },
    position: { width: 560, height: 480 },
  };

  static override PARTS = { body: { template: templatePath("sheets/notes-editor") } };

  /** What was stored when the writing began. */
  private readonly stored: string;
  /** The same as the editor has tidied it. While it holds this, the user has changed nothing. */
  private untouched: string;
  private isSaving = false;
  /** A text that could not be saved. The user has been told, and closing without Save now gives it up. */
  private refused: string | undefined;

  constructor(private readonly actor: Actor.Implementation) {
    super({});
    this.stored = this.untouched = notesOf(actor);
  }

  override get title(): string {
    return localize("AMW.Notes.title", { name: this.actor.name });
  }

  private get editor(): Editor | null {
    return this.element?.querySelector<Editor>("prose-mirror") ?? null;
  }

  protected override async _prepareContext(options: never): Promise<never> {
    const limit = localize("AMW.Notes.limit", { limit: LIMITS.notes.toLocaleString(game.i18n.lang) });
    const view = { limit, uuid: this.actor.uuid, html: foundry.utils.cleanHTML(this.stored) };
    return renderContext(await super._prepareContext(options), view);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    const { editor } = this;
    this.untouched = editor?.value ?? this.untouched;
    editor?.addEventListener("open", () => (this.untouched = editor.value), { once: true });
    // The event comes just before the editor takes its new value.
    editor?.addEventListener("save", () => {
      this.refused = undefined;
      queueMicrotask(() => void this.close());
    });
    await super._onRender(context, options);
  }

  override async close(options?: Parameters<PlainWindow["close"]>[0]): Promise<this> {
    if (this.isSaving) return this;
    this.isSaving = true;
    const isDone = await this.save().finally(() => (this.isSaving = false));
    if (!isDone) return this;
    if (openWindows.get(this.actor.uuid) === this) openWindows.delete(this.actor.uuid);
    return super.close(options);
  }

  /** Says whether the window may go. If someone else has saved meanwhile, both texts are kept. */
  private async save(): Promise<boolean> {
    // While the HTML source view is open, the editor's own value lacks what was typed there.
    const source = this.editor?.querySelector<Editor>("code-mirror");
    const written = (source ?? this.editor)?.value ?? this.untouched;
    if (written === this.untouched || written === this.refused) return true;
    const current = notesOf(this.actor);
    const theirs = [this.stored, written].includes(current) ? "" : current;
    if (!(await saveNotes(this.actor, theirs ? `${written}<hr>${theirs}` : written))) {
      this.refused = written;
      toast("warn", "AMW.Notes.notSaved");
      return false;
    }
    this.untouched = written;
    if (theirs) toast("warn", "AMW.Notes.crossed");
    return true;
  }
}

// A reload closes no window, and so would save nothing.
window.addEventListener("beforeunload", () => {
  for (const open of openWindows.values()) void open.close();
});

export async function editNotes(actor: Actor.Implementation): Promise<void> {
  const open = openWindows.get(actor.uuid);
  if (open) return open.rendered ? open.bringToFront() : undefined;
  const window = new NotesWindow(actor);
  openWindows.set(actor.uuid, window);
  await window.render({ force: true }).catch((error: unknown) => {
    openWindows.delete(actor.uuid);
    throw error;
  });
}
