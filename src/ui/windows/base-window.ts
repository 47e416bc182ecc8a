import { renderContext, templatesOf, type RenderOptions } from "../../foundry/applications.ts";
import { hasRenderListeners } from "../../foundry/render-hooks.ts";
import { localize } from "../../foundry/text.ts";
import type { Control, Edit } from "./controls.ts";
import { refuseLongText, refusesValue, stateLimits } from "./field-limits.ts";
import { borrowFocus } from "./focus.ts";
import { handleKeys } from "./keys.ts";
import { morph, whileSaving } from "./morph.ts";
import { placeWindow } from "./placement.ts";
import { changesSoFar, unwatch, watch, type Watcher } from "./redraw.ts";
import { shedListeners } from "./shed-listeners.ts";
import { loadTemplates, type View } from "./templates.ts";
import { saveTyping } from "./typing.ts";
import { keepingUnsent } from "./unsent.ts";

// oxlint-disable-next-line typescript/no-explicit-any -- TypeScript requires this signature of a mixin's base
export type WindowClass = abstract new (...args: any[]) => foundry.applications.api.ApplicationV2;

export interface TabsView {
  readonly tabs: readonly Tab[];
  /** The id of the open one. */
  readonly tab: string;
}

interface Tab {
  readonly id: string;
  readonly label: string;
  readonly active: boolean;
}

/**
 * What all our windows share: one part that is morphed in place, redrawn when the table changes. No field
 * has a `name`, so a form never submits stale values; `data-change` names the edit that writes that one field.
 */
// oxlint-disable-next-line typescript/explicit-module-boundary-types -- a mixin's class type can only be inferred
export function withLiveRedraw<B extends WindowClass>(Base: B) {
  abstract class Live extends Base implements Watcher {
    // Foundry saves a newly picked portrait only if this is set. See `_onChangeForm` for the fields.
    static DEFAULT_OPTIONS: object = { form: { submitOnChange: true } };

    returnFocus: (() => void) | undefined;
    stopSavingTyping: (() => void) | undefined;
    /** The view that is drawn, as text. It is blank while a new one is being worked out. */
    drawnView = "";
    changesInView = 0;
    /** What was typed in fields that store nothing, on tabs that are not drawn now. */
    readonly unsent = new Map<string, string>();

    abstract view(): View | Promise<View>;

    get edits(): Record<string, Edit<never>> {
      return {};
    }

    get subject(): unknown {
      return (this as { document?: unknown }).document;
    }

    /** Most writes change nothing on most sheets, and a view costs far less than its drawing. */
    async redraw(): Promise<void> {
      if (JSON.stringify(await this.view()) !== this.drawnView) await this.render();
    }

    /** The tab that the user last picked, or "". Foundry keeps it, in its usual group. */
    get chosenTab(): string {
      return this.tabGroups["primary"] ?? "";
    }

    set chosenTab(id: string) {
      this.tabGroups["primary"] = id;
    }

    /** The first is open until the user picks another. */
    tabsOf(ids: readonly string[]): TabsView {
      const tab = ids.includes(this.chosenTab) ? this.chosenTab : (ids[0] ?? "");
      return { tab, tabs: ids.map((id) => ({ id, label: localize(`AMW.Tab.${id}`), active: id === tab })) };
    }

    /** Foundry calls this for a click on `data-action="tab"`. Only the open tab's panel is ever drawn. */
    override changeTab(...args: Parameters<foundry.applications.api.ApplicationV2["changeTab"]>): void {
      super.changeTab(...args);
      void this.render();
    }

    /** Unlike `changeTab`, this can open a tab whose button is not drawn yet. */
    async showTab(id: string): Promise<void> {
      this.chosenTab = id;
      await this.render();
    }

    /** A window keeps the place that its caller gives it, or that it had when it was last open. */
    protected override _configureRenderOptions(options: RenderOptions): void {
      const isPlaced = typeof (options.position?.left ?? this.position.left) === "number";
      super._configureRenderOptions(options);
      if (options.isFirstRender && this.hasFrame && !isPlaced)
        Object.assign(options, { position: { ...options.position, ...placeWindow(this.options.position) } });
    }

    protected override async _prepareContext(options: never): Promise<never> {
      this.drawnView = "";
      this.changesInView = changesSoFar();

      const [context, view] = await Promise.all([super._prepareContext(options), this.view()]);
      await loadTemplates(templatesOf(this), view);
      this.drawnView = JSON.stringify(view);
      return renderContext(context, view);
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: never,
    ): void {
      const drawn = content.querySelector("[data-application-part]");
      const [fresh] = Object.values(parts);
      if (fresh) stateLimits(fresh);
      if (!drawn || !fresh) return super._replaceHTML(parts, content, options);
      keepingUnsent(drawn, this.unsent, () => morph(drawn, fresh));
      if (hasRenderListeners(this.constructor)) shedListeners(drawn);
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      watch(this);
      // The table may have changed while the window's templates were loading.
      if (changesSoFar() !== this.changesInView) void this.redraw();
      this.returnFocus = borrowFocus(this.element);
      handleKeys(this.element);
      this.element.addEventListener("beforeinput", refuseLongText);
      this.element.addEventListener("change", ({ target }) => void this.onEdit(target as Control));
      this.stopSavingTyping = saveTyping(this.element, (field) => refusesValue(field) || this.runEdit(field));
    }

    /** Each field is saved by its own edit, so a change submits nothing. */
    protected override _onChangeForm(): void {}

    protected override _onClose(options: never): void {
      super._onClose(options);
      unwatch(this);
      this.stopSavingTyping?.();
      this.returnFocus?.();
      this.returnFocus = undefined;
    }

    runEdit(control: Control): unknown {
      const edit = this.edits[control.dataset["change"] ?? ""];
      return edit && Reflect.apply(edit, this, [control]);
    }

    async onEdit(control: Control): Promise<void> {
      if (!control.dataset["change"]) return;
      try {
        await whileSaving(control, () => refusesValue(control) || this.runEdit(control));
      } finally {
        // A refused edit redraws nothing by itself, and the field must go back to what is stored.
        await this.render();
      }
    }
  }
  return Live;
}
