import { difference, intersection } from "es-toolkit";
import { badInput, refuse } from "../../engine/refusal.ts";
import { GAMES, type GameId } from "../../engine/schema/constants.ts";
import { enqueue } from "../commit.ts";
import { sendOrStop } from "../declined.ts";
import { createActors, idOf, type Data } from "../document-calls.ts";
import { gameDataOf } from "../game-data.ts";
import { runLongStep } from "../long-step.ts";
import { currentGame } from "../settings.ts";
import { sharedId } from "../shared-id.ts";
import { SYSTEM_ID } from "../system.ts";
import { localize, report } from "../text.ts";
import { actorsOfType, characterOf, playerType } from "../world.ts";

/** Directors need no character, and a user whose role is None cannot join the game. */
const players = (): User.Implementation[] =>
  game.users.filter((user) => !user.isGM && user.hasRole("PLAYER"));

/**
 * Each player's character, and never one for two of them unless it was assigned to both. A player with none assigned
 * gets a free one that is theirs by name, or else a free one that everybody owns.
 */
function charactersByPlayer(): Map<User.Implementation, Actor.Implementation> {
  const found = new Map<User.Implementation, Actor.Implementation>();
  for (const user of game.users) if (user.character?.type === playerType()) found.set(user, user.character);
  const handOut = (isTheirs: (actor: Actor.Implementation, user: User.Implementation) => boolean): void => {
    for (const user of players().filter((each) => !found.has(each))) {
      const free = difference<Actor.Implementation>(actorsOfType(playerType()), [...found.values()]);
      const character = free.find((actor) => isTheirs(actor, user));
      if (character) found.set(user, character);
    }
  };
  handOut((actor, user) => actor.ownership[idOf(user)] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER);
  handOut((actor, user) => actor.testUserPermission(user, "OWNER"));
  return found;
}

export function playersWithoutCharacter(): User.Implementation[] {
  const characters = charactersByPlayer();
  return players().filter((user) => !characters.has(user));
}

/** Those, and any whose new character was made by a press that was cut off before it was given to them. */
export function playersToWelcome(): User.Implementation[] {
  const characters = charactersByPlayer();
  return players().filter(
    (user) => !characters.has(user) || (!user.character && characters.get(user)?.name === user.name),
  );
}

function charactersOf(users: readonly User.Implementation[]): Actor.Implementation[] {
  const characters = charactersByPlayer();
  return users.flatMap((user) => characters.get(user) ?? []);
}

async function assignCharacters(): Promise<void> {
  const assignments = [...charactersByPlayer()]
    .filter(([user, character]) => user.character !== character)
    .map(([user, character]) => ({ _id: user.id, character: character.id }));
  if (assignments.length === 0) return;
  await sendOrStop(
    () => User.implementation.updateDocuments(assignments),
    () =>
      game.users
        .filter(({ id, character }) => !character && assignments.some(({ _id }) => _id === id))
        .map(({ name }) => name),
  );
}

/** After a change of game, `game.user.character` is each player's sheet in that game, as macros expect. */
export async function reassignCharacters(): Promise<void> {
  if (game.user.isGM) await enqueue(assignCharacters);
}

/** Its id is chosen here, so that the first Movie can seat it in the same request. */
const newCharacterFor = (user: User.Implementation): Data & { _id: string } => ({
  _id: sharedId(`${playerType()} of ${user.id}`),
  type: playerType(),
  name: user.name,
  ownership: { [idOf(user)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
});

/** Start's last write gives every player their sheet, so with sheets made and none given it was cut off. */
export function wasCutOff(): boolean {
  const withSheets = game.users.filter((user) => !user.isGM && characterOf(user) !== undefined);
  return withSheets.length > 0 && withSheets.every(({ character }) => !character);
}

interface StartOptions {
  /** Who is given a character. Otherwise it is every player. */
  readonly users?: readonly User.Implementation[];
  /** Fields for the `system` of the first Movie, if one is made. */
  readonly production?: Data;
}

/** Sets a world up, or finishes doing so: each step is skipped if it is already done. Gives whether it finished. */
export async function start(
  chosen: GameId,
  { users = players(), production = {} }: StartOptions = {},
): Promise<boolean> {
  return runLongStep({
    title: "AMW.Start.start",
    check: () => (game.user.isGM ? [] : refuse("directorOnly")),
    async run() {
      if (chosen !== currentGame().id)
        await sendOrStop(
          () => game.settings.set(SYSTEM_ID, "game", chosen),
          () => (chosen === currentGame().id ? [] : [localize(`AMW.Game.${chosen}.name`)]),
        );
      const wanted = intersection(users, playersWithoutCharacter()).map(newCharacterFor);
      const data = gameDataOf(currentGame());
      const ids = [...charactersOf(users).map(idOf), ...wanted.map(({ _id }) => _id)];
      await createActors([...wanted, ...(await data.startingActors(ids, production))], true);
      await data.finishStart(charactersOf(users));
      await assignCharacters();
    },
  });
}

/** For macros, which can pass anything. */
export async function startGame(given: unknown): Promise<void> {
  const chosen = GAMES.find((each) => each === given);
  if (chosen) await start(chosen);
  else report(badInput("game", given));
}
