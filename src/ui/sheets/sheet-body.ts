import type { TabsView } from "../windows/base-window.ts";
import type { Action, Edit } from "../windows/controls.ts";
import type { View } from "../windows/templates.ts";

/** A sheet, as its body sees it. */
export interface SheetFrame {
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  chosenTab: string;
  tabsOf(ids: readonly string[]): TabsView;
  showTab(id: string): Promise<void>;
}

/** All that one sheet draws and does. Its actions and edits are called with the body as `this`. */
export abstract class SheetBody<Sheet extends SheetFrame = SheetFrame> {
  constructor(protected readonly sheet: Sheet) {}

  abstract view(): View | Promise<View>;

  /** What each `data-action` does. */
  abstract get actions(): Record<string, Action<never>>;

  /** What each `data-change` writes. */
  abstract get edits(): Record<string, Edit<never>>;

  /** Runs each time that the sheet is opened, once it is on the page. */
  onOpen(): Promise<void> | void {}

  get element(): HTMLElement {
    return this.sheet.element;
  }

  get isEditable(): boolean {
    return this.sheet.isEditable;
  }

  get chosenTab(): string {
    return this.sheet.chosenTab;
  }

  tabsOf(ids: readonly string[]): TabsView {
    return this.sheet.tabsOf(ids);
  }

  showTab(id: string): Promise<void> {
    return this.sheet.showTab(id);
  }
}
