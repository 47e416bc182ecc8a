import { memoize, once } from "es-toolkit";
import { playerTypeOf } from "../engine/game.ts";
import { cardsIn } from "../engine/ledger/card-entries.ts";
import { refuse, type Refusal } from "../engine/refusal.ts";
import type { FindActor, WorldSnapshot } from "../engine/snapshots.ts";
import { actorAt, idOf, tokenActorsWithEntries } from "./document-calls.ts";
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
    : actorsOfType(playerType()).find(
        (actor) =>
          actor.testUserPermission(user, "OWNER") &&
          !game.users.contents.some(({ character }) => character === actor),
      );
}

/** Why this user cannot write to an actor's ledger, if they cannot. */
export function refusalToChange(actor: Actor.Implementation): Refusal | null {
  if (actor.pack) return refuse("inPack", actor.name);
  if (!actor.isOwner) return refuse("notYours", actor.name);
  return actor.snapshot.isFinished ? refuse("finished") : null;
}

/** An owner can date an entry in any uuid at all. This finds only productions, so that no snapshot needs itself. */
export const findProduction: FindActor = (uuid) => {
  const actor = actorAt(uuid);
  if (actor) return actor.side === "production" ? actor.snapshot : undefined;
  return allGameData()
    .map((data) => data.findProduction(uuid))
    .find(Boolean);
};

export const findActor: FindActor = (uuid) =>
  actorAt(uuid)?.snapshot ??
  findProduction(uuid) ??
  (uuid
    ? allGameData()
        .map((data) => data.findSetMember?.(uuid))
        .find(Boolean)
    : undefined);

const cardHolders = (): string[] =>
  [...game.actors, ...tokenActorsWithEntries()]
    .filter(({ model }) => cardsIn(model).size > 0)
    .map(({ uuid }) => uuid);

/** The world as the rules see it. It keeps what it has read, so it is good for one instant only. */
export const currentWorld = (): WorldSnapshot => ({
  rules: houseRules(),
  userId: idOf(game.user),
  isDirector: game.user.isGM,
  find: memoize(findActor),
  cardHolders: once(cardHolders),
  postedAt: (message) => game.messages.get(message)?.timestamp ?? 0,
});
