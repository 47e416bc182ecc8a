import type { ShownCard } from "../../engine/cards/card.ts";
import { movesOn } from "../../engine/rolls/availability.ts";
import type { ActorSnapshot, WorldSnapshot } from "../../engine/snapshots.ts";
import { actorAt } from "../../foundry/document-calls.ts";
import type { CardSection, GameInterface } from "../../ui/game-interface.ts";
import { moveButton, moveOffer } from "../../ui/views/moves.ts";
import { partial } from "../../ui/windows/templates.ts";
import { loadOpenCrewJobs } from "./death/commands.ts";
import type { DirectorMoveView, MissIdeaView, PromptsView } from "./shoot/director-moves-view.ts";

interface MissView {
  readonly ideas: readonly MissIdeaView[];
  readonly moves: readonly DirectorMoveView[];
  readonly prompts: PromptsView | undefined;
}

const PAGE_LOADED = Date.now();

/** Under each miss, for the Director alone. The misses already in the log at start read no pack until their fold is opened. */
async function missSection(
  card: ShownCard,
  snapshot: ActorSnapshot,
  world: WorldSnapshot,
  isUnfolded: boolean,
): Promise<CardSection> {
  const star = actorAt(snapshot.uuid);
  const isFresh = isUnfolded || (game.messages.get(card.message)?.timestamp ?? 0) >= PAGE_LOADED;
  const director = isFresh ? await import("./shoot/director-moves-view.ts") : undefined;
  const view: MissView = { ideas: [], moves: [], prompts: undefined };
  if (!director || !star?.isType("star")) return { partial: partial("amw/shoot/miss"), view };
  const folded = isUnfolded && {
    moves: await director.directorMoveViews(star, world, card.key),
    prompts: await director.promptsFor(star.system.movie, card.key),
  };
  const ideas = await director.ideaViews(star, card);
  return { partial: partial("amw/shoot/miss"), view: { ...view, ...folded, ideas } };
}

/** On a death card, for the star's owners: the moves for dying, and the crew jobs that are still free. */
async function lastWordsSection(star: ActorSnapshot, world: WorldSnapshot): Promise<CardSection> {
  const offers = movesOn(star, world, ["death"]).map((move) =>
    moveOffer({ actor: star, world, foes: [] }, move),
  );
  const crewJobs = (await loadOpenCrewJobs(star, world)).map(moveButton);
  return { partial: partial("amw/death/last-words"), view: { offers, crewJobs } };
}

export const cardSections: GameInterface["cardSections"] = (card, actor, world, isUnfolded) => {
  const isOwnDeath = card.kind === "death" && actor.owned && actor.state.dead;
  const isMiss = game.user.isGM && card.roll?.tier === "miss" && actor.side === "player";
  return Promise.all([
    ...(isOwnDeath ? [lastWordsSection(actor, world)] : []),
    ...(isMiss ? [missSection(card, actor, world, isUnfolded)] : []),
  ]);
};
