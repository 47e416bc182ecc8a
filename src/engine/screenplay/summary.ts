import { sortBy, uniq } from "es-toolkit";
import { cardsIn } from "../ledger/card-entries.ts";
import { rowsOf, type Row, type Write } from "../ledger/entries.ts";
import { changesIn } from "../ledger/replay.ts";
import type { Moment } from "../ledger/scenes.ts";
import { membersOf } from "../set/members.ts";
import { bodyCount, hasFallen, setTally } from "../set/tally.ts";
import { afterWrites, castOf, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { isWithin, quoteRowsIn, scenesOf, storiesOf, type Scene } from "./played.ts";
import { CLOSING_ID, type SceneSummary } from "./records.ts";

const ROLLS_KEPT = 3;

const kills = (row: Row): boolean => changesIn(row).some(({ op }) => op === "die");

const harms = (row: Row): boolean =>
  changesIn(row).some((change) => change.op === "add" && change.counter === "harm" && change.amount > 0);

/** The entry by which an actor died. A mook needs no death of its own: the harm that fills its track drops it. */
function fatalRow(actor: ActorSnapshot): Row | undefined {
  const live = rowsOf(actor.ledger).filter(({ undone }) => !undone);
  return (
    live.findLast(kills) ?? (actor.side === "foe" && hasFallen(actor) ? live.findLast(harms) : undefined)
  );
}

/** The entries that killed an actor or some of a horde, with how many each took. */
function deathsOf(actor: ActorSnapshot): { row: Row; count: number }[] {
  if (actor.storedIn) {
    const { dropped } = setTally(actor);
    // A stun drops someone too, and neither harms nor kills.
    const lethal = rowsOf(actor.ledger).filter((row) => kills(row) || harms(row));
    return lethal.map((row) => ({ row, count: dropped[row.id] ?? 0 })).filter(({ count }) => count > 0);
  }
  const row = fatalRow(actor);
  // Players may not be able to read this sheet, and its death would then tell them of a hidden roll.
  return row && row.why !== "private" ? [{ row, count: 1 }] : [];
}

/** What has happened in a scene so far. `foes` has the uuids of those outside the cast who may have died in it. */
export function summarise(
  production: ActorSnapshot,
  scene: Scene,
  world: WorldSnapshot,
  foes: readonly string[],
): SceneSummary {
  const cast = castOf(production.uuid, world);
  const isHere = (when: Moment | undefined): boolean =>
    when !== undefined &&
    world.find(when.production)?.uuid === production.uuid &&
    isWithin(scene, when.scene);
  // Format 1 dated nothing, so all that it knew of the cast belongs to the first scene.
  const isFromBefore = (actor: ActorSnapshot, { when }: Row): boolean =>
    !when && scene.first === 0 && actor.state.dead && production.cast.includes(actor.uuid);

  const members = membersOf(production);
  const deaths = uniq([...production.cast, ...members.map(({ uuid }) => uuid), ...foes])
    .flatMap((uuid) => world.find(uuid) ?? [])
    .flatMap((actor) =>
      deathsOf(actor)
        .filter(({ row }) => isHere(row.when) || isFromBefore(actor, row))
        .map(({ row, count }) => ({ name: screenName(actor), count, uuid: actor.uuid, entry: row.id })),
    );
  const onSet = members
    .filter(({ since, isForgotten }) => !isForgotten && since && isWithin(scene, since.scene))
    .flatMap(({ uuid }) => world.find(uuid) ?? []);
  const rolls = cast.flatMap((actor) =>
    [...cardsIn(actor).values()].flatMap(({ key, when, isCancelled, posted: { title, strongTotal } }) =>
      strongTotal !== null && !isCancelled && isHere(when)
        ? [{ name: screenName(actor), move: title, total: strongTotal, uuid: actor.uuid, card: key }]
        : [],
    ),
  );
  const living = cast.filter(({ uuid, state }) => !state.dead || deaths.some((dead) => dead.uuid === uuid));
  return {
    present: uniq([...[...living, ...onSet].map(screenName), ...(production.othersPresent ?? [])]),
    deaths,
    rolls: sortBy(rolls, [({ total }) => -total]).slice(0, ROLLS_KEPT),
  };
}

function isCancelled(world: WorldSnapshot, uuid: string, card: string): boolean {
  const actor = world.find(uuid);
  return actor !== undefined && cardsIn(actor).get(card)?.isCancelled === true;
}

/** A stored summary, less what has been undone since. What can no longer be found still stands. */
export const stillStanding = (summary: SceneSummary, world: WorldSnapshot): SceneSummary => ({
  present: summary.present,
  deaths: summary.deaths.filter(({ uuid, entry }) => !world.find(uuid)?.ledger[entry]?.undone),
  rolls: summary.rolls.filter(({ uuid, card }) => !isCancelled(world, uuid, card)),
});

const isUnsaid = ({ quote }: Row, world: WorldSnapshot): boolean =>
  quote !== undefined && isCancelled(world, quote.speaker, quote.card);

/** The entries of a scene's kept lines and moments. A line goes if its card is cancelled. */
export const quotesIn = (production: ActorSnapshot, scene: Scene, world: WorldSnapshot): Row[] =>
  quoteRowsIn(production, scene).filter((row) => !isUnsaid(row, world));

/** Writes out what has been undone, before compacting forgets that it was. */
function finalCorrections(production: ActorSnapshot, world: WorldSnapshot): Write[] {
  const { uuid } = production;
  const size = ({ deaths, rolls }: SceneSummary): number => deaths.length + rolls.length;
  return scenesOf(production).flatMap((scene): Write[] => {
    const summary = scene.summary && stillStanding(scene.summary, world);
    const isStale = scene.summary && summary && size(summary) < size(scene.summary);
    const unsaid = quoteRowsIn(production, scene).filter((row) => isUnsaid(row, world));
    return [
      ...(isStale ? [{ uuid, id: scene.endedBy, entry: { summary } }] : []),
      ...unsaid.map(({ id }): Write => ({ uuid, id, entry: { undone: true } })),
    ];
  });
}

/** The same writes, where each one that ends a scene also carries that scene's summary. */
export function withSummaries(
  writes: readonly Write[],
  world: WorldSnapshot,
  foes: () => readonly string[],
): Write[] {
  return writes.flatMap((write) => {
    const cut = write.entry.changes?.find((change) => change.op === "cut");
    const production = cut && world.find(write.uuid);
    const scene =
      production &&
      storiesOf(production)
        .flat()
        .find((each) => isWithin(each, cut.scene));
    if (!scene) return [write];
    // What goes with a Cut! belongs to the scene that it ends. The end of a story also resets the cast, so it is left out.
    const others = cut.duration === "movie" ? [] : writes.filter(({ uuid }) => uuid !== production.uuid);
    const summary = summarise(production, scene, afterWrites(world, others), foes());
    const corrections = cut.duration === "movie" ? finalCorrections(production, world) : [];
    return [...corrections, { ...write, entry: { ...write.entry, summary } }];
  });
}

/** What a wrap writes, so that the last scene is remembered like the others. */
export function closingWrites(uuid: string, world: WorldSnapshot, foes: readonly string[]): Write[] {
  const production = world.find(uuid);
  const scene = production && scenesOf(production).at(-1);
  if (!scene) return [];
  const summary = summarise(production, scene, world, foes);
  return [
    ...finalCorrections(production, world),
    { uuid, id: CLOSING_ID, entry: { summary, bodyCount: bodyCount(production, world) } },
  ];
}
