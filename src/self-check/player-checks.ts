// A GM may do anything, so only a player's own run shows that Foundry lets a player make the writes that play needs.
// A player cannot make actors. These write on their own character and its Movie, and take each write back.
import { actorAt, createItem, update } from "../foundry/document-calls.ts";
import { gameDataOf } from "../foundry/game-data.ts";
import { currentGame } from "../foundry/settings.ts";
import { systemMoves } from "../foundry/system-packs.ts";
import { deleting } from "../foundry/versions.ts";
import { refusalToChange } from "../foundry/world.ts";
import { found, same, type Checks } from "./check.ts";
import { aCharacter, marked } from "./trial-documents.ts";
import { onSheet } from "./window-checks.ts";

const ENTRY_ID = "selfCheck";

/** The entry holds no change, so no number moves while it is there. */
async function writeAndErase(actor: Actor.Implementation): Promise<void> {
  await update(actor, { system: { log: { [ENTRY_ID]: { seq: 0 } } } });
  const wasStored = ENTRY_ID in actor.model.ledger;
  await update(actor, { system: { log: deleting([ENTRY_ID]) } });
  same({ wasStored, isLeft: ENTRY_ID in actor.model.ledger }, { wasStored: true, isLeft: false });
}

/** The Real Thing has no Movie, and a finished one takes no writes. */
function movieChecks(): Checks {
  const movie = actorAt(gameDataOf(currentGame()).currentProduction());
  if (movie?.side !== "production" || refusalToChange(movie)?.refused === "finished") return {};
  return { "player.movie": () => writeAndErase(movie) };
}

export const playerChecks = (): Checks => ({
  async "player.sheet"() {
    await onSheet(await aCharacter(), ({ element }) =>
      found(element.querySelector(".window-content :enabled:not([data-reads])"), "control"),
    );
  },

  "player.ledger": async () => writeAndErase(await aCharacter()),

  ...movieChecks(),

  async "player.item"() {
    const character = await aCharacter();
    const item = found(await createItem({ ...marked(), type: "gear" }, character), "item");
    await item.delete();
    same(character.items.filter((each) => each === item).length, 0);
  },

  async "player.pack"() {
    found((await systemMoves(currentGame().packs.startingMoves))[0], "move");
  },
});
