import { localize } from "../../foundry/text.ts";
import { dataOf, type Control, type Edit } from "./controls.ts";
import { borrowFocus, keepKeys, pressByKey } from "./focus.ts";
import { morph, whileSaving } from "./morph.ts";
import { unwatch, watch, type Watcher } from "./redraw.ts";
import { loadWindowParts } from "./templates.ts";

// oxlint-disable-next-line typescript/no-explicit-any -- TypeScript requires this signature of a mixin's base
type WindowClass = abstract new (...args: any[]) => foundry.applications.api.ApplicationV2;

export interface Tab {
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

    chosenTab = "";
    returnFocus: (() => void) | undefined;
    /** The view that is drawn, as text. It is blank while a new one is being worked out. */
    drawnView = "";

    abstract view(): object | Promise<object>;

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

    /** The first is open until the user picks another. */
    tabsOf(ids: readonly string[]): { tabs: Tab[]; tab: string } {
      const tab = ids.includes(this.chosenTab) ? this.chosenTab : (ids[0] ?? "");
      return { tab, tabs: ids.map((id) => ({ id, label: localize(`AMW.Tab.${id}`), active: id === tab })) };
    }

    async showTab(id: string): Promise<void> {
      this.chosenTab = id;
      await this.render();
    }

    protected override async _prepareContext(options: never): Promise<never> {
      this.drawnView = "";
      const [context, view] = await Promise.all([
        super._prepareContext(options),
        this.view(),
        loadWindowParts(),
      ]);
      this.drawnView = JSON.stringify(view);
      return { ...context, ...view } as never;
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: never,
    ): void {
      const drawn = content.querySelector("[data-application-part]");
      const [fresh] = Object.values(parts);
      if (drawn && fresh) morph(drawn, fresh);
      else super._replaceHTML(parts as never, content, options);
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      watch(this);
      this.returnFocus = borrowFocus(this.element);
      this.element.addEventListener("keydown", keepKeys);
      this.element.addEventListener("keydown", pressByKey);
      this.element.addEventListener("change", ({ target }) => void this.onEdit(target as Control));
      this.element.addEventListener("click", ({ target }) => {
        const tab = dataOf(target as Element, "show-tab");
        if (tab) void this.showTab(tab);
      });
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control for a viewer who cannot edit, even those that only read.
      for (const control of this.element.querySelectorAll("[data-reads]"))
        control.removeAttribute("disabled");
    }

    /** Each field is saved by its own edit, so a change submits nothing. */
    protected override _onChangeForm(): void {}

    protected override _onClose(options: never): void {
      super._onClose(options);
      unwatch(this);
      this.returnFocus?.();
      this.returnFocus = undefined;
    }

    async onEdit(control: Control): Promise<void> {
      const edit = this.edits[control.dataset["change"] ?? ""];
      if (!edit) return;
      const isEmptyNumber = control.type === "number" && control.value === "";
      try {
        await whileSaving(control, () => isEmptyNumber || edit.call(this as never, control));
      } finally {
        // A refused edit redraws nothing by itself, and the field must go back to what is stored.
        await this.render();
      }
    }
  }
  return Live;
}
