import { sortBy, union, uniq } from "es-toolkit";
import { cardsIn } from "../ledger/card-entries.ts";
import { rowsOf, type Row, type Write } from "../ledger/entries.ts";
import { changesIn } from "../ledger/replay.ts";
import type { Moment } from "../ledger/scenes.ts";
import { afterWrites, castOf, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { isWithin, quoteRowsIn, scenesOf, storiesOf, type Scene } from "./played.ts";
import type { SceneSummary } from "./records.ts";

const ROLLS_KEPT = 3;

/** While a movie runs, people go by their characters' names. */
const storyName = (actor: ActorSnapshot): string => actor.name;

/** A death that a hidden roll brought about would tell of that roll. */
const isPublicDeath = (row: Row): boolean =>
  !row.undone && row.why !== "private" && changesIn(row).some(({ op }) => op === "die");

/** What has happened in a scene so far. `foes` has the uuids of those outside the cast who may have died in it. */
function summarise(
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

  const deaths = union(production.cast, foes)
    .flatMap((uuid) => world.find(uuid) ?? [])
    .flatMap((actor) => {
      const row = rowsOf(actor.ledger).findLast(isPublicDeath);
      const diedHere = row && (isHere(row.when) || isFromBefore(actor, row));
      return diedHere ? [{ name: storyName(actor), uuid: actor.uuid, entry: row.id }] : [];
    });
  const rolls = cast.flatMap((actor) =>
    [...cardsIn(actor).values()].flatMap(({ key, when, isCancelled, posted: { title, strongTotal } }) =>
      strongTotal !== null && !isCancelled && isHere(when)
        ? [{ name: storyName(actor), move: title, total: strongTotal, uuid: actor.uuid, card: key }]
        : [],
    ),
  );
  const living = cast.filter(({ uuid, state }) => !state.dead || deaths.some((dead) => dead.uuid === uuid));
  return {
    present: uniq(living.map(storyName)),
    deaths,
    rolls: sortBy(rolls, [({ total }) => -total]).slice(0, ROLLS_KEPT),
  };
}

function isCancelled(world: WorldSnapshot, uuid: string, card: string): boolean {
  const actor = world.find(uuid);
  return actor !== undefined && cardsIn(actor).get(card)?.isCancelled === true;
}

/** A stored summary, less what has been undone since. What can no longer be found still stands. */
const stillStanding = (summary: SceneSummary, world: WorldSnapshot): SceneSummary => ({
  present: summary.present,
  deaths: summary.deaths.filter(({ uuid, entry }) => !world.find(uuid)?.ledger[entry]?.undone),
  rolls: summary.rolls.filter(({ uuid, card }) => !isCancelled(world, uuid, card)),
});

const isUnsaid = ({ quote }: Row, world: WorldSnapshot): boolean =>
  quote !== undefined && isCancelled(world, quote.speaker, quote.card);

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
