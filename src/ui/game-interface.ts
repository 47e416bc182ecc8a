import type { ShownCard } from "../engine/cards/card.ts";
import type { GameDefinition } from "../engine/game.ts";
import type { GameId, Quality } from "../engine/schema/constants.ts";
import type { PresentMember } from "../engine/set/members.ts";
import type { ActorSnapshot, WorldSnapshot } from "../engine/snapshots.ts";
import { registerSheets } from "../foundry/applications.ts";
import type { GameStrip, OnSetView } from "./strip/game-strip.ts";
import type { Action } from "./windows/controls.ts";

/** A part of a card that only one game has. */
export interface CardSection {
  /** The name of the partial that draws it. */
  readonly partial: string;
  readonly view: unknown;
}

/** What a game adds to the shared interface. Like its `GameData`, it is registered at start. */
export interface GameInterface {
  /** Each sheet class, with the document types that it shows. */
  readonly actorSheets: readonly (readonly [unknown, readonly string[]])[];
  readonly itemSheets: readonly (readonly [unknown, readonly string[]])[];
  /** Its own buttons, which work on cards as well as on its sheets. */
  loadActions(): Promise<Readonly<Record<string, Action>>>;
  /** Its own calls in `game.system.api`. */
  readonly api: Readonly<Record<string, unknown>>;
  readonly strip: GameStrip;
  /** The key of the label of the sidebar button that calls `openHome`, or "" if this user gets none. */
  homeLabel(): string;
  /** Opens the window from which the game is run. */
  openHome(): Promise<void>;
  /** More buttons for the sidebar, by the key of their label. */
  readonly sidebarButtons?: Readonly<Record<string, () => unknown>>;
  /** Start, for a game that has Scripts. `script` is a uuid or "", and a quick start also fills in the casting. Gives whether the world is set up. */
  startWithScript?(script: string, isQuick: boolean): Promise<boolean>;
  /** Whether this character's sheet should open by itself when its player arrives. */
  needsAttention(character: Actor.Implementation): boolean;
  /** `isUnfolded` says whether the user has opened a fold on the card. */
  cardSections(
    card: ShownCard,
    actor: ActorSnapshot,
    world: WorldSnapshot,
    isUnfolded: boolean,
  ): Promise<CardSection[]>;
  /** The words for what a hit of this size does to someone who has no sheet, or "". */
  sheetlessResult(total: number, qualities: readonly Quality[]): string;
  /** For a card that asks whom: the faces of `present`, or else of the set as it is now. */
  facesOnSet?(production: string, world: WorldSnapshot, present?: readonly PresentMember[]): OnSetView[];
  onInit?(): void;
  /** Runs once the world is known to be in today's format. */
  onReady?(): Promise<void>;
}

const registered = new Map<GameId, GameInterface>();

export function registerGameInterface(id: GameId, added: GameInterface): void {
  registered.set(id, added);
  registerSheets(Actor, added.actorSheets);
  registerSheets(Item, added.itemSheets);
  added.onInit?.();
}

export function interfaceOf({ id }: GameDefinition): GameInterface {
  const found = registered.get(id);
  if (!found) throw new Error(`The game ${id} has not been registered`);
  return found;
}

export const allInterfaces = (): GameInterface[] => [...registered.values()];
