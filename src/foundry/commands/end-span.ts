import { endSpan } from "../../engine/ledger/by-hand.ts";
import { isLive, undoing, type Write } from "../../engine/ledger/entries.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Duration } from "../../engine/schema/constants.ts";
import { afterWrites, castOf, type ActorSnapshot, type WorldSnapshot } from "../../engine/snapshots.ts";
import { stableId } from "../../engine/stable-id.ts";
import { commit, enqueue, transact } from "../commit.ts";
import { compaction } from "../compact.ts";
import { actorAt, type ActorUpdate } from "../document-calls.ts";
import { affectedFoes, allFoes } from "../world.ts";
import { pendingAwards } from "./answer.ts";

/** The cast's ids start again with each movie or story, and a foe may outlast one. Takes the table after the ending. */
const idForFoes = (id: string, production: string, world: WorldSnapshot): string =>
  `foes-${id}-${actorAt(production) ? stableId(production) : castOf(production, world)[0]?.state.movieIndex}`;

/** Cut!, the end of an evening, or the end of a story in The Real Thing. A movie ends by its wrap. */
export async function end(production: string, span: Duration): Promise<void> {
  await enqueue(async (world) => {
    if (!game.user.isGM) return refuse("directorOnly");
    const tidying = (span === "movie" ? castOf(production, world) : [])
      .flatMap(({ uuid }) => actorAt(uuid) ?? [])
      .map((actor): [Actor.Implementation, ActorUpdate] => [actor, { system: compaction(actor) }]);
    const owed = span === "movie" ? pendingAwards(world, production).writes : [];
    const ending = endSpan(world, production, span);
    const id = idForFoes(ending[0]?.id ?? foundry.utils.randomID(), production, afterWrites(world, ending));
    const entry = { why: span, changes: [{ op: "end", span: "scene" } as const] };
    const lapsing = affectedFoes().map((uuid) => ({ uuid, id, entry }));
    return commit([...owed, ...ending, ...lapsing], new Map(tidying));
  });
}

export function undoEnd(production: string, id: string): Promise<void> {
  const undoOn = (characters: readonly ActorSnapshot[], key: string): Write[] =>
    characters.filter(({ ledger }) => isLive(ledger[key])).map(({ uuid }) => undoing(uuid, key));
  return transact((world) =>
    game.user.isGM
      ? [...undoOn(castOf(production, world), id), ...undoOn(allFoes(), idForFoes(id, production, world))]
      : refuse("directorOnly"),
  );
}
