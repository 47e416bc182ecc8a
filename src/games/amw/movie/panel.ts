import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import type { TabsView } from "../../../ui/windows/base-window.ts";
import type { Action, Edit } from "../../../ui/windows/controls.ts";
import type { Movie } from "../documents.ts";
import type { WrapChoices } from "../wrap/rules.ts";

/** The Movie's sheet, as its panels see it. */
export interface MovieWindow {
  readonly movie: Movie;
  /** What the Director has changed in the wrap's preview. It is saved only by the wrap. */
  wrapChoices: Partial<WrapChoices>;
  readonly element: HTMLElement;
  readonly face: FaceView;
  readonly chosenTab: string;
  tabsOf(ids: readonly string[]): TabsView;
  showTab(id: string): Promise<void>;
  close(): Promise<unknown>;
}

/** One tab of the Movie's sheet: its view, and the controls that it draws. */
export interface Panel<View = Readonly<Record<string, unknown>>> {
  readonly template: string;
  view(sheet: MovieWindow): View | Promise<View>;
  readonly actions?: Record<string, Action<MovieWindow>>;
  readonly edits?: Record<string, Edit<MovieWindow>>;
}
