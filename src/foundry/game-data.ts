import type { GameDefinition } from "../engine/game.ts";
import type { Write } from "../engine/ledger/entries.ts";
import type { GameId } from "../engine/schema/constants.ts";
import type { ActorSnapshot } from "../engine/snapshots.ts";
import type { Data } from "./document-calls.ts";
import type { LongStep } from "./long-step.ts";

/**
 * What a game adds to the Foundry side of the system. Each game registers one at start, so the shared code
 * can reach a game without importing it.
 */
export interface GameData {
  readonly actorModels: Readonly<Record<string, unknown>>;
  readonly itemModels: Readonly<Record<string, unknown>>;
  /** The uuid of the Movie or story that this user is concerned with now, or "" if there is none. */
  currentProduction(): string;
  /** A production that is not the world's actor of that uuid, such as a story. */
  findProduction(uuid: string): ActorSnapshot | undefined;
  /** Someone on set who has no sheet. */
  findSetMember?(uuid: string): ActorSnapshot | undefined;
  /** Stores those of these writes that are for a production which has no document. */
  writeProduction?(writes: readonly Write[]): Promise<void>;
  /** The uuids of the foes that a hit can be aimed at without a token. */
  foesInReach(production: string): string[];
  /** Whether Start has been pressed for this game. */
  isStarted(): boolean;
  /** What Start creates besides the players' characters, given their ids and fields for the first production. */
  startingActors(characterIds: readonly string[], production: Data): Promise<Data[]>;
  /** Start's last step, once the players have their characters. It must be harmless to repeat. */
  finishStart(characters: readonly Actor.Implementation[]): Promise<void>;
  /**
   * The game's own step in an upgrade, for the world's actors that are still to be saved. It is run again after a
   * cut-off. It gives fields to save in their `system`, by uuid. A world opens whole without it.
   */
  prepareUpgrade?(actors: readonly Actor.Implementation[]): Promise<Record<string, Data>>;
  /** Says what play would lose with this actor, and settles what would be left hanging. */
  deletionOf?(actor: Actor.Implementation): Promise<Omit<LongStep, "title"> | undefined>;
}

const registered = new Map<GameId, GameData>();

export function registerGameData(id: GameId, data: GameData): void {
  registered.set(id, data);
  Object.assign(CONFIG.Actor.dataModels, data.actorModels);
  Object.assign(CONFIG.Item.dataModels, data.itemModels);
}

export const allGameData = (): GameData[] => [...registered.values()];

export function gameDataOf({ id }: GameDefinition): GameData {
  const data = registered.get(id);
  if (!data) throw new Error(`The game ${id} has not been registered`);
  return data;
}
