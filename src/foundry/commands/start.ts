import { badInput, refuse } from "../../engine/refusal.ts";
import { GAMES, type GameId } from "../../engine/schema/constants.ts";
import { enqueue } from "../commit.ts";
import { createActors, idOf, type Data } from "../document-calls.ts";
import { gameDataOf } from "../game-data.ts";
import { currentGame } from "../settings.ts";
import { SYSTEM_ID } from "../system.ts";
import { report } from "../text.ts";
import { characterOf, playerType } from "../world.ts";

export const playersWithoutCharacter = (): User.Implementation[] =>
  game.users.filter((user) => !user.isGM && !characterOf(user));

async function assign(players: readonly User.Implementation[]): Promise<void> {
  const assignments = players.flatMap((user) => {
    const character = characterOf(user);
    return character && character !== user.character ? [{ _id: user.id, character: character.id }] : [];
  });
  if (assignments.length > 0) await User.implementation.updateDocuments(assignments);
}

/** After a change of game, `game.user.character` is each player's sheet in that game, as macros expect. */
export async function reassignCharacters(): Promise<void> {
  if (game.user.isGM) await enqueue(() => assign(game.users.filter(({ isGM }) => !isGM)));
}

/** Its id is chosen here, so that the first Movie can seat it in the same request. */
const newCharacterFor = (user: User.Implementation): Data & { _id: string } => ({
  _id: foundry.utils.randomID(),
  type: playerType(),
  name: user.name,
  ownership: { [idOf(user)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
});

/** Sets a world up, or finishes doing so: each step is skipped if it is already done. */
export async function start(
  chosen: GameId = currentGame().id,
  players = game.users.filter(({ isGM }) => !isGM),
): Promise<void> {
  await enqueue(async () => {
    if (!game.user.isGM) return refuse("directorOnly");
    if (chosen !== currentGame().id) await game.settings.set(SYSTEM_ID, "game", chosen);
    const characters = (): Actor.Implementation[] => players.flatMap((user) => characterOf(user) ?? []);
    const wanted = players.filter((user) => !characterOf(user)).map(newCharacterFor);
    const data = gameDataOf(currentGame());
    const ids = [...characters().map(idOf), ...wanted.map(({ _id }) => _id)];
    await createActors([...wanted, ...data.startingActors(ids)], true);
    await assign(players);
    await data.finishStart(characters());
    return undefined;
  });
}

/** For macros, which can pass anything. */
export async function startGame(given: unknown): Promise<void> {
  const chosen = GAMES.find((each) => each === given);
  return chosen ? start(chosen) : report(badInput("game", given));
}
