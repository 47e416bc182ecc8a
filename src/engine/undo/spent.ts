// What has been spent stays. An Undo is refused if it would remove a bonus that has been used, or leave fewer holds
// or improvements than have been spent. Holds are only counted: with two from two rolls and one spent, either roll
// can be struck, but not both.

import { uniq, uniqBy } from "es-toolkit";
import { lastEnding } from "../final.ts";
import { causeOf } from "../ledger/card-entries.ts";
import type { Change } from "../ledger/change.ts";
import { liveRowsOf, undoing, type Row, type StoredEntry, type Write } from "../ledger/entries.ts";
import { effectId } from "../ledger/ids.ts";
import { changesIn } from "../ledger/replay.ts";
import { guardsUsedBy } from "../offers/apply.ts";
import { waitingHitsOn } from "../offers/waiting.ts";
import { refuse, type Refusal, type RefusalCode } from "../refusal.ts";
import { afterWrites, castmatesOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { balancesOf } from "./shortfalls.ts";

const isUndoneBy = (writes: readonly Write[], { uuid }: ActorSnapshot, id: string): boolean =>
  writes.some((write) => write.entry.undone && write.uuid === uuid && write.id === id);

/** Names what did the spending, if the user may know it. */
const refuseFor = ({ why, reason }: StoredEntry, code: RefusalCode): Refusal =>
  why === "private" ? refuse("spentPrivately") : reason ? refuse(code, reason) : refuse("spent");

const gainsOf = (row: Row): string[] =>
  changesIn(row).flatMap((change, index) =>
    change.op === "gain" ? (change.id ?? effectId(row.id, index)) : [],
  );

function refusalForBonus(
  actor: ActorSnapshot,
  writes: readonly Write[],
  world: WorldSnapshot,
): Refusal | null {
  const live = liveRowsOf(actor.ledger);
  const removed = live.filter(({ id }) => isUndoneBy(writes, actor, id)).flatMap(gainsOf);
  if (removed.length === 0) return null;
  const spends = (change: Change): boolean => change.op === "spend" && removed.includes(change.id);
  const spender = live.find((row) => changesIn(row).some(spends) && !isUndoneBy(writes, actor, row.id));
  if (spender) return refuseFor(spender, "spentOn");
  // A guard is spent only when its hit is applied, but the hit has counted on it since it was made.
  const hit = waitingHitsOn(actor, world).find(
    (each) =>
      guardsUsedBy(each).some((id) => removed.includes(id)) && !isUndoneBy(writes, each.holder, each.row.id),
  );
  return hit ? refuseFor(causeOf(hit.card.posted), "spentOn") : null;
}

function refusalForCount(actor: ActorSnapshot, writes: readonly Write[], now: WorldSnapshot): Refusal | null {
  // The last scene's holds have lapsed, but they come back if its ending is undone.
  const ending = lastEnding(now, actor.production);
  const world =
    ending && ending.duration !== "movie"
      ? afterWrites(now, [undoing(actor.production, ending.row.id)])
      : now;
  const after = afterWrites(world, writes);
  const before = balancesOf(actor.uuid, world);
  const isSameMovie = after.find(actor.uuid)?.state.movieIndex === actor.state.movieIndex;
  const short = [...balancesOf(actor.uuid, after)].find(
    ([move, balance]) => balance < Math.min(0, before.get(move) ?? 0) && (isSameMovie || move === ""),
  );
  if (!short) return null;
  const [move] = short;
  if (move === "") return refuse("improvementSpent", actor.name);
  const spends = (change: Change): boolean =>
    change.op === "hold" && change.move === move && change.amount < 0;
  return refuseFor(
    liveRowsOf(actor.ledger).findLast((row) => changesIn(row).some(spends)) ?? {},
    "holdSpent",
  );
}

/** Why these writes may not undo what they do, if some of that has been spent. */
export function refusalIfSpent(writes: readonly Write[], world: WorldSnapshot): Refusal | null {
  const actors = uniq(writes.map(({ uuid }) => uuid)).flatMap((uuid) => world.find(uuid) ?? []);
  const counted = writes.flatMap(({ uuid, id }) => {
    const actor = world.find(uuid);
    return changesIn(actor?.ledger[id] ?? {}).flatMap((change) => {
      // A death gives the survivors a hold.
      if (actor && (change.op === "die" || change.op === "mourn")) return castmatesOf(actor, world);
      const isXp = change.op === "add" && (change.counter === "xp" || change.counter === "improvements");
      return actor && (isXp || change.op === "hold" || change.op === "regain") ? [actor] : [];
    });
  });
  const refusals = [
    ...actors.map((actor) => refusalForBonus(actor, writes, world)),
    ...uniqBy(counted, ({ uuid }) => uuid).map((actor) => refusalForCount(actor, writes, world)),
  ];
  return refusals.find(Boolean) ?? null;
}
