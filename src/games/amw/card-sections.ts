import { movesOn } from "../../engine/rolls/availability.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { actorAt } from "../../foundry/document-calls.ts";
import type { CardSection, GameInterface } from "../../ui/game-interface.ts";
import { moveButton, moveOffer } from "../../ui/views/moves.ts";
import { partial } from "../../ui/windows/templates.ts";
import { loadOpenCrewJobs } from "./death/commands.ts";
import { directorMoveViews } from "./shoot/director-moves-view.ts";

/** Beside each miss, for the Director alone. Their pack is read only once the fold is opened. */
async function missSection(
  star: ActorSnapshot,
  world: WorldSnapshot,
  miss: string,
  isUnfolded: boolean,
): Promise<CardSection> {
  const villain = actorAt(actorAt(star.uuid)?.model.usualFoe);
  const view = {
    moves: isUnfolded ? await directorMoveViews(star, world, miss) : [],
    villain: villain?.isType("villain") && { name: villain.name, moves: villain.system.content.moves },
  };
  return { partial: partial("amw/shoot/miss"), view };
}

/** On a death card, for the star's owners: the moves for dying, and the crew jobs that are still free. */
async function lastWordsSection(star: ActorSnapshot, world: WorldSnapshot): Promise<CardSection> {
  const offers = movesOn(star, world, ["death"]).map((move) =>
    moveOffer({ actor: star, world, foes: [] }, move),
  );
  const roles = (await loadOpenCrewJobs(star, world)).map(moveButton);
  return { partial: partial("amw/death/last-words"), view: { offers, roles } };
}

export const cardSections: GameInterface["cardSections"] = (card, actor, world, isUnfolded) => {
  const isOwnDeath = card.kind === "death" && actor.owned && actor.state.dead;
  const isMiss = game.user.isGM && card.roll?.tier === "miss" && actor.side === "player";
  return Promise.all([
    ...(isOwnDeath ? [lastWordsSection(actor, world)] : []),
    ...(isMiss ? [missSection(actor, world, card.key, isUnfolded)] : []),
  ]);
};
