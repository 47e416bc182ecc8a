import { differenceWith, groupBy, isEqual, mapValues, Mutex } from "es-toolkit";
import { hasChange, type Write } from "../engine/ledger/entries.ts";
import { patchFor } from "../engine/ledger/patch.ts";
import { dateIn } from "../engine/ledger/scenes.ts";
import { isLimit, isRefusal, type Refusal } from "../engine/refusal.ts";
import { withRecords } from "../engine/screenplay/records.ts";
import { toStoredWrites } from "../engine/set/members.ts";
import type { WorldSnapshot } from "../engine/snapshots.ts";
import { withShortfallsCleared } from "../engine/undo/shortfalls.ts";
import { surprisesIn, type Surprise } from "../engine/undo/surprises.ts";
import { unlessDeclined } from "./declined.ts";
import { actorAt, updateActors, type ActorUpdate, type Data } from "./document-calls.ts";
import { exclusively } from "./exclusively.ts";
import { allGameData } from "./game-data.ts";
import { changeItems } from "./granted-items.ts";
import { foesWithEntries } from "./screenplay/foes.ts";
import { updateSlates } from "./screenplay/slates.ts";
import { confirm, localize, refusalText, report } from "./text.ts";
import { currentWorld, findActor } from "./world.ts";

const turn = new Mutex();

/**
 * Runs one job at a time on this client, so that each sees what the last one wrote and a double click does nothing
 * new. A refusal is shown, and the Director is asked whether to overrule a limit.
 */
export async function enqueue<T>(
  job: (world: WorldSnapshot, overruled: boolean) => Promise<T | Refusal>,
): Promise<T | null> {
  const run = (overruled: boolean): Promise<T | Refusal | null> =>
    exclusively(turn, () => job(currentWorld(), overruled)).catch(unlessDeclined);
  let result = await run(false);
  if (isRefusal(result) && isLimit(result) && game.user.isGM) {
    if (
      !(await confirm("AMW.Overrule.title", localize("AMW.Overrule.text", { reason: refusalText(result) })))
    )
      return null;
    result = await run(true);
  }
  if (!isRefusal(result)) return result;
  report(result);
  return null;
}

type Decision = (world: WorldSnapshot, overruled: boolean) => Write[] | Refusal;

/**
 * Decides on some writes in this client's turn, and sends them. Gives false if they were refused. If they hold a
 * surprise it asks first, and then decides again, since play may have gone on while the question was open.
 */
export async function tryTransact(decide: Decision, agreed: readonly Surprise[] = []): Promise<boolean> {
  const result = await enqueue(async (world, overruled) => {
    const writes = decide(world, overruled);
    if (isRefusal(writes)) return writes;
    const surprises = differenceWith(surprisesIn(writes, world), agreed, isEqual);
    if (surprises.length === 0) await commit(writes);
    return surprises;
  });
  if (!result?.length) return result !== null;
  const lines = result.map(({ what, name }) => localize(`AMW.Surprise.${what}`, { name }));
  const isAgreed = await confirm("AMW.Surprise.title", ...lines, localize("AMW.Surprise.ask"));
  return isAgreed && tryTransact(decide, [...agreed, ...result]);
}

export async function transact(decide: Decision): Promise<void> {
  await tryTransact(decide);
}

/** The part of an update's `system.log` that stores these writes. */
export function logPatch(actor: Actor.Implementation, writes: readonly Write[]): Data {
  const { ledger, production } = actor.snapshot;
  const patch = patchFor(ledger, writes, dateIn(production, findActor));
  return actor.isToken
    ? mapValues(patch, (entry) => (entry.seq ? { ...entry, onToken: true } : entry))
    : patch;
}

/** The sentences that Cut! stores are only a copy, so the scene ends even if their code cannot be loaded. */
const sentencesToStore = (writes: readonly Write[], world: WorldSnapshot): Promise<Write[]> =>
  import("./screenplay/story.ts").then(
    ({ sentencesAtCut }) => sentencesAtCut(writes, world),
    () => [],
  );

/**
 * Sends ledger entries and other changes to actors as one request. Items need requests of their own, so they go
 * first, and are put back as they were if the entries are then refused.
 */
export async function commit(
  given: readonly Write[],
  alongside: ReadonlyMap<Actor.Implementation, ActorUpdate> = new Map(),
): Promise<void> {
  const world = currentWorld();
  // Here, so that a scene is recorded in the same way whether Cut! or a move ends it.
  const recorded = withRecords(withShortfallsCleared(given, world), world, foesWithEntries);
  const endsScene = recorded.some(({ entry }) => hasChange(entry, "cut"));
  const writes = endsScene ? [...recorded, ...(await sentencesToStore(recorded, world))] : recorded;
  const updates = new Map(alongside);
  const putBacks: (() => Promise<void>)[] = [];
  try {
    for (const [uuid, own] of Object.entries(
      groupBy(toStoredWrites(writes, findActor), (write) => write.uuid),
    )) {
      const actor = actorAt(uuid);
      if (!actor) continue;
      putBacks.push(await changeItems(actor, own));
      const { system = {}, ...rest } = updates.get(actor) ?? {};
      const log = { ...(system["log"] as Data | undefined), ...logPatch(actor, own) };
      updates.set(actor, { ...rest, system: { ...system, log } });
    }
    await updateActors(updates);
    // A story is not an actor. It goes last, so that its ending is there only once the cast has been paid.
    for (const data of allGameData()) await data.writeProduction?.(writes);
    await updateSlates(writes);
  } finally {
    // Not only after an error: a module's hook can refuse a write without one.
    for (const putBack of putBacks) await putBack();
  }
}
