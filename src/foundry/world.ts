import { playerTypeOf } from "../engine/game.ts";
import type { ActorSnapshot, WorldSnapshot } from "../engine/snapshots.ts";
import { actorAt, tokenActors } from "./document-calls.ts";
import { allGameData } from "./game-data.ts";
import { currentGame, houseRules } from "./settings.ts";

export const actorsOfType = <T extends Actor.SubType>(type: T): Actor.OfType<T>[] =>
  game.actors.filter((actor) => (actor.type as string) === type) as unknown as Actor.OfType<T>[];

/** The actor type that players play in the world's game. */
export const playerType = (): Actor.SubType => playerTypeOf(currentGame()) as Actor.SubType;

export function characterOf(user: User.Implementation): Actor.Implementation | undefined {
  if (user.character?.type === playerType()) return user.character;
  return user.isGM
    ? undefined
    : actorsOfType(playerType()).find((actor) => actor.testUserPermission(user, "OWNER"));
}

/** Foes are not in the cast, but what was done to them for a scene ends with it too. */
export const allFoes = (): ActorSnapshot[] =>
  [...game.actors, ...tokenActors()].filter(({ side }) => side === "foe").map(({ snapshot }) => snapshot);

export const affectedFoes = (): string[] =>
  allFoes()
    .filter(({ state }) => state.boons.length > 0)
    .map(({ uuid }) => uuid);

/** The world as the rules see it, at this instant. */
export function currentWorld(): WorldSnapshot {
  const find = (uuid: string): ActorSnapshot | undefined =>
    actorAt(uuid)?.snapshot ??
    allGameData()
      .map((data) => data.findProduction(uuid))
      .find(Boolean);
  return { rules: houseRules(), find };
}
