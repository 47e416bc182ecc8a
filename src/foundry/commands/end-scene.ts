import type { SceneDate, Write } from "../../engine/ledger/entries.ts";
import { endingId } from "../../engine/ledger/ids.ts";
import { dateIn } from "../../engine/ledger/scenes.ts";
import type { EndingWords } from "../../engine/ledger/story.ts";
import { pendingCorrections } from "../../engine/offers/corrections.ts";
import { pendingAwards } from "../../engine/offers/waiting.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/refusal.ts";
import type { Duration } from "../../engine/schema/constants.ts";
import { endScene, undoEnding } from "../../engine/screenplay/endings.ts";
import { amend, type Amendment } from "../../engine/screenplay/amendments.ts";
import { asLine, reword, rewordQuote } from "../../engine/screenplay/words.ts";
import { castOf, type WorldSnapshot } from "../../engine/snapshots.ts";
import { surprisesIn } from "../../engine/undo/surprises.ts";
import { commit, enqueue, tryTransact } from "../commit.ts";
import { compaction } from "../compact.ts";
import { actorAt, type ActorUpdate } from "../document-calls.ts";
import { gameDataOf } from "../game-data.ts";
import { currentGame } from "../settings.ts";
import { report } from "../text.ts";
import { currentWorld } from "../world.ts";

const asDirector = (decide: (world: WorldSnapshot) => Write[] | Refusal): Promise<boolean> =>
  tryTransact((world) => (game.user.isGM ? decide(world) : refuse("directorOnly")));

async function endStory(when: SceneDate, words: EndingWords): Promise<boolean> {
  const { production } = when;
  const isOver = await enqueue(async (world) => {
    if (!game.user.isGM) return refuse("directorOnly");
    const ending = endScene(world, when, "movie", words);
    if (isRefusal(ending)) return ending;
    if (ending.length === 0) return true;
    // Earlier stories are compacted now, and this one stays whole so that its end can be undone.
    const compacting = castOf(production, world)
      .filter(({ ledger }) => !(endingId(when, "movie") in ledger))
      .flatMap(({ uuid }) => actorAt(uuid) ?? [])
      .map((actor): [Actor.Implementation, ActorUpdate] => [actor, { system: compaction(actor) }]);
    await commit([...pendingAwards(world, production).writes, ...ending], new Map(compacting));
    return true;
  });
  return isOver === true;
}

/** Cut!, the end of an evening, or the end of a story. Says whether the scene is over. A movie ends by its wrap. */
export function end(
  production: string,
  duration: Duration,
  words: EndingWords = {},
  by: "click" | "macro" = "click",
): Promise<boolean> {
  // Read now, so that a second press which is made before this one has landed means the same scene.
  const when = dateIn(production, currentWorld().find);
  if (duration === "movie") return endStory(when, words);
  return asDirector((world) => {
    const ending = endScene(world, when, duration, words);
    if (isRefusal(ending)) return ending;
    const corrections = pendingCorrections(world, production);
    // A macro asks nothing, so corrections that need a question go on waiting.
    return by === "macro" && surprisesIn(corrections, world).length > 0
      ? ending
      : [...corrections, ...ending];
  });
}

/** For macros, which can pass anything. */
export async function cut(given?: unknown): Promise<void> {
  const nextLine = asLine(given);
  if (isRefusal(nextLine)) report(nextLine);
  else await end(gameDataOf(currentGame()).currentProduction(), "scene", { nextLine }, "macro");
}

export const undoEnd = (production: string, id: string): Promise<boolean> =>
  asDirector((world) => undoEnding(world, production, id));

/** Sets or corrects the line or the cliffhanger that the entry `id` holds. */
export const rewordScene = (
  production: string,
  id: string,
  field: keyof EndingWords,
  text: string,
): Promise<boolean> => asDirector((world) => reword(world, production, id, field, text));

export const amendScene = (production: string, first: number, amendment: Amendment): Promise<boolean> =>
  asDirector((world) => amend(world, production, first, amendment));

export const amendQuote = (production: string, id: string, text: string): Promise<boolean> =>
  asDirector((world) => rewordQuote(world, production, id, text));
