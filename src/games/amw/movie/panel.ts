import type { Action, Edit } from "../../../ui/windows/controls.ts";
import type { Movie } from "../casting/choice-commands.ts";
import type { Verdict } from "../wrap/rules.ts";

/** In the Director's choice of MVP: go by the ballot. */
export const BY_BALLOT = "ballot";

/** The Movie's sheet, as its panels see it. */
export interface Board {
  readonly movie: Movie;
  /** The Director's choices in the wrap's preview. They are saved only by the wrap. */
  verdict: Verdict;
  /** The star at whom the desk's Director moves are aimed. */
  spotlight: string;
  readonly element: HTMLElement;
  close(): Promise<unknown>;
  showTab(id: string): Promise<void>;
}

/** One tab of the Movie's sheet: its view, and the controls that it draws. */
export interface Panel {
  readonly template: string;
  view(board: Board): object | Promise<object>;
  readonly actions?: Record<string, Action<Board>>;
  readonly edits?: Record<string, Edit<Board>>;
}
