import { SYSTEM_ID } from "./system.ts";

const { api, sheets } = foundry.applications;

export type RenderOptions = Partial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** The types give each class of window a context of its own, and our base window serves them all. */
export const renderContext = (foundrys: object, view: object): never => ({ ...foundrys, ...view }) as never;

/** The paths of a window's templates. The types do not say that every class of ours has `PARTS`. */
export function templatesOf(window: foundry.applications.api.ApplicationV2): string[] {
  const { PARTS } = window.constructor as unknown as { PARTS: Record<string, { template: string }> };
  return Object.values(PARTS).map(({ template }) => template);
}

/** Foundry disables every control for a viewer who cannot edit, even those that only read. */
function enableReading(sheet: HTMLElement): void {
  for (const control of sheet.querySelectorAll("[data-reads]")) control.removeAttribute("disabled");
}

// The compiler overflows on the first class of each kind (TS2321), and checks subclasses normally.
// It depends on the order of checking, so `ts-expect-error` would not do.

// @ts-ignore
export class ActorWindow extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableReading(this.element);
  }
}

// @ts-ignore
export class ItemWindow extends api.HandlebarsApplicationMixin(sheets.ItemSheetV2) {
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    enableReading(this.element);
  }
}

export class PlainWindow extends api.HandlebarsApplicationMixin(api.ApplicationV2) {}

/** A window class's `DEFAULT_OPTIONS`. Foundry merges them up the chain, so each class gives a different part. */
export type WindowOptions = object;

/** Makes each sheet class the default for its document types. */
export function registerSheets(
  documentClass: typeof Actor | typeof Item,
  sheets: readonly (readonly [unknown, readonly string[]])[],
): void {
  for (const [sheet, types] of sheets) {
    const options = { types: [...types], makeDefault: true, label: "AMW.Sheet.label" };
    // The games' lists mix sheet classes, which share no type that the community types accept.
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      documentClass,
      SYSTEM_ID,
      sheet as never,
      options as never,
    );
  }
}

/** The types do not have the V13 chat log's methods yet. */
export const scrollChatToEnd = (): Promise<void> =>
  (ui.chat as unknown as { scrollBottom(): Promise<void> }).scrollBottom();

/** Opens a journal, at one page if its id is given. */
export async function showJournal(journal: unknown, pageId: string): Promise<void> {
  // The community types give a journal's sheet no `pageId` option.
  const { sheet } = (journal ?? {}) as { sheet?: { render(force: boolean, options: object): unknown } };
  await sheet?.render(true, pageId ? { pageId } : {});
}

interface SettingsButton {
  readonly name: string;
  readonly label: string;
  readonly hint: string;
  readonly icon: string;
}

/** A button in Configure Settings, for every user. Foundry renders a window for it, so ours acts instead. */
export function addSettingsButton(key: string, act: () => unknown, words: SettingsButton): void {
  class Launcher extends PlainWindow {
    override async render(): Promise<this> {
      await act();
      return this;
    }
  }
  game.settings.registerMenu(SYSTEM_ID, key, { ...words, type: Launcher, restricted: false });
}

/** What a drag says that it carries. The types leave it unknown, since any module can start one. */
export const asDragData = (data: unknown): { readonly type?: string; readonly uuid?: string } =>
  data as object;
