import type { WorldSnapshot } from "../../engine/snapshots.ts";
import type { Action, Edit } from "../windows/controls.ts";
import type { View } from "../windows/templates.ts";

/** A reason to move a counter by hand, which its history will give. */
export interface ReasonView {
  readonly why: string;
  readonly by: number;
  readonly label: string;
}

interface MeterView {
  /** Pressing the number offers these. Its `id` is then a counter of the production's. */
  readonly reasons?: readonly ReasonView[];
  readonly id: string;
  readonly label: string;
  readonly value: string | number;
}

/** Someone who is in the scene besides the cast. */
export interface OnSetView {
  readonly name: string;
  readonly img?: string;
  /** For a foe who can be aimed at. */
  readonly target?: { readonly uuid: string; readonly isAimed: boolean };
}

/** What the strip says of the Movie or the story. */
export interface HeadlineView {
  readonly production: string;
  readonly title: string;
  /** The act and the scene's number, or "Now casting". */
  readonly stage: string;
  /** The scene's line. */
  readonly line: string;
  readonly meters: readonly MeterView[];
  /** Null if no scene is being played. */
  readonly onSet: readonly OnSetView[] | null;
}

/** What opens from the strip: a player's moves, or the Director's controls. Its code is loaded on first use. */
export interface Tray {
  readonly template: string;
  view(world: WorldSnapshot): View | Promise<View>;
  /** Its own controls, besides those that every card has. */
  readonly actions?: Readonly<Record<string, Action>>;
  readonly edits?: Readonly<Record<string, Edit>>;
}

/** What a game gives the strip. */
export interface GameStrip {
  /** Whether the game plays stings, and so has a speaker button. */
  readonly hasSound?: boolean;
  /** Nothing, until the game has been started. It is called after every write, and reads no pack. */
  headline(world: WorldSnapshot): HeadlineView | undefined;
  /** The words under a face, such as "Lead", and how many of this game's own prompts wait for its player. */
  faceNotes(actor: Actor.Implementation, world: WorldSnapshot): { badge: string; prompts: number };
  loadPlayerTray(actor: Actor.Implementation): Promise<Tray>;
  loadDirectorTray(production: string): Promise<Tray | undefined>;
}
