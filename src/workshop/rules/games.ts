import type { GameDefinition } from "../../engine/game.ts";
import type { GameId } from "../../engine/schema/constants.ts";
import { GAME_DEFINITIONS, gameNamed } from "../../games/definitions.ts";
import type { Fields } from "./shape.ts";
import { textAt } from "./tree.ts";

/** The Director's and the Assistant Directors' moves are read from the system's own packs alone. */
const SYSTEM_ONLY: Readonly<Record<string, readonly string[]>> = {
  category: ["director", "assistant"],
  offeredOn: ["miss"],
};

/** Only a move names its game. All other content is for the first. */
export const gameOf = (data: Fields): GameDefinition => gameNamed(textAt(data, "game"));

export const isForOtherGame = (game: GameId, key: string, choice: string): boolean =>
  Object.values(GAME_DEFINITIONS).some(
    ({ id, ownChoices }) => id !== game && ownChoices[key]?.includes(choice),
  );

/** The choices that a form offers for a field. */
export const choicesIn = (game: GameId, key: string, choices: readonly string[]): string[] =>
  choices.filter((choice) => !isForOtherGame(game, key, choice) && !SYSTEM_ONLY[key]?.includes(choice));
