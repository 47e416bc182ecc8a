import type { GameDefinition } from "../engine/game.ts";
import { GAMES, type GameId } from "../engine/schema/constants.ts";
import { ACTION_MOVIE_WORLD } from "./amw/definition.ts";
import { THE_REAL_THING } from "./real-thing/definition.ts";

/** The list of games. A new world, and content that names no game, get the first. */
export const GAME_DEFINITIONS: Readonly<Record<GameId, GameDefinition>> = {
  amw: ACTION_MOVIE_WORLD,
  "real-thing": THE_REAL_THING,
};

/** The game of some content, from its `game` field. Only a move has one. */
export const gameNamed = (id: string): GameDefinition =>
  GAME_DEFINITIONS[GAMES.find((each) => each === id) ?? GAMES[0]];

export const gameOfActorType = (type: string): GameDefinition =>
  Object.values(GAME_DEFINITIONS).find(({ actorTypes }) => type in actorTypes) ?? gameNamed("");
