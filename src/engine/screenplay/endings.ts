import { adding } from "../effects/changes.ts";
import { lastEnding } from "../final.ts";
import { END_OF_MOVIE, type Change } from "../ledger/change.ts";
import { isLive, type Write, type SceneDate } from "../ledger/entries.ts";
import { endingId } from "../ledger/ids.ts";
import type { EndingWords } from "../ledger/story.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import type { Duration } from "../schema/constants.ts";
import { castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { undoEntries } from "../undo/undo.ts";
import { eveningId } from "./evenings.ts";
import { asLine } from "./words.ts";

function payFor(actor: ActorSnapshot, world: WorldSnapshot, duration: Duration, evening: string): Change[] {
  if (duration === "scene") return [];
  if (duration === "movie") return [END_OF_MOVIE];
  const { xpPerSession } = actor.game;
  return xpPerSession > 0 ? [{ ...adding(actor, world, "xp", xpPerSession), paysFor: evening }] : [];
}

/** Blanks are left out, so that a bare Cut! which crosses one with a line does not wipe that line. */
function checkedWords(words: EndingWords): EndingWords | Refusal {
  const [nextLine, cliffhanger] = [asLine(words.nextLine), asLine(words.cliffhanger)];
  if (isRefusal(nextLine)) return nextLine;
  if (isRefusal(cliffhanger)) return cliffhanger;
  return { ...(nextLine && { nextLine }), ...(cliffhanger && { cliffhanger }) };
}

/**
 * Cut!, End the evening, or End the story. All the ids follow from the scene that ends, so two presses at once
 * end one scene, and a press that was cut off half way is finished by the next.
 */
export function endScene(
  world: WorldSnapshot,
  when: SceneDate,
  duration: Duration,
  given: EndingWords = {},
): Write[] | Refusal {
  const production = world.find(when.production);
  if (!production) return refuse("noMovie");
  if (production.isFinished) return refuse("finished");
  const id = endingId(when, duration);
  const words = checkedWords(given);
  if (isRefusal(words)) return words;
  if (id in production.ledger)
    return Object.keys(words).length > 0 ? [{ uuid: production.uuid, id, entry: words }] : [];
  const evening = eveningId(production, when.scene);
  const pay = castOf(production.uuid, world)
    .map((actor) => ({ actor, changes: payFor(actor, world, duration, evening) }))
    .filter(({ changes }) => changes.length > 0)
    .map(({ actor, changes }): Write => ({ uuid: actor.uuid, id, entry: { why: duration, changes } }));
  const changes: Change[] = [{ op: "cut", scene: when.scene, duration }];
  const paid = pay.map(({ uuid }) => ({ uuid, id }));
  return [...pay, { uuid: production.uuid, id, entry: { why: duration, changes, paid, ...words } }];
}

/** Undoes an ending, and its pay to everyone who got it, whether or not they are still in the cast. */
export function undoEnding(world: WorldSnapshot, uuid: string, id: string): Write[] | Refusal {
  const production = world.find(uuid);
  if (!production || !isLive(production.ledger[id])) return [];
  const { row } = lastEnding(world, uuid) ?? {};
  if (row?.id !== id) return refuse("playedOn");
  return undoEntries(world, [...(row.paid ?? []), { uuid: production.uuid, id }]);
}
