import type { GameId } from "../../engine/schema/constants.ts";
import { GAME_DEFINITIONS } from "../../games/definitions.ts";

/** The Director's and the Assistant Directors' moves are read from the system's own packs alone. */
const SYSTEM_ONLY: Readonly<Record<string, readonly string[]>> = {
  category: ["director", "assistant"],
  offeredOn: ["miss"],
};

export function choicesIn(game: GameId, key: string, choices: readonly string[]): string[] {
  const others = Object.values(GAME_DEFINITIONS).filter(({ id }) => id !== game);
  const barred = [...others.flatMap(({ ownChoices }) => ownChoices[key] ?? []), ...(SYSTEM_ONLY[key] ?? [])];
  return choices.filter((choice) => !barred.includes(choice));
}
