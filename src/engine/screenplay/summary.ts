import { isEqual, omit, sortBy, sumBy, uniq, uniqBy } from "es-toolkit";
import { cardsIn } from "../ledger/card-entries.ts";
import type { Row, Write, SceneDate } from "../ledger/entries.ts";
import { CLOSING_ID, type SceneSummary } from "../ledger/story.ts";
import { membersOf } from "../set/members.ts";
import { afterWrites, castOf, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { amended, amendedDeaths, bodiesByHand } from "./amendments.ts";
import { appearancesIn } from "./appearances.ts";
import { deathNotes, deathsIn, isDeathUndone, isRevived, type Death } from "./deaths.ts";
import { namelessKills } from "./nameless.ts";
import { nameNow, renamedSummary } from "./names.ts";
import { unopenedScene } from "./evenings.ts";
import { isWithin, quoteRowsIn, scenesOf, storiesOf, type Scene } from "./played.ts";

const ROLLS_KEPT = 3;

const deathsWithin = (scene: Scene, all: readonly Death[]): SceneSummary["deaths"] =>
  all.filter((death) => isWithin(scene, death.scene)).map((death) => omit(death, ["scene"]));

/** What has happened in a scene so far. `allDeaths` are those of the whole production. */
function summarise(
  production: ActorSnapshot,
  scene: Scene,
  world: WorldSnapshot,
  allDeaths: readonly Death[],
): SceneSummary {
  const isHere = (when: SceneDate): boolean =>
    world.find(when.production)?.uuid === production.uuid && isWithin(scene, when.scene);
  const deaths = deathsWithin(scene, allDeaths);
  const appeared = appearancesIn(production, scene);
  const stars = uniq([...production.cast, ...appeared.map(({ uuid }) => uuid)])
    .flatMap((uuid) => world.find(uuid) ?? [])
    .filter(({ side }) => side === "player");
  const rolls = stars.flatMap((actor) =>
    [...cardsIn(actor).values()].flatMap(({ key, when, isStruck, posted: { title, strongTotal } }) =>
      strongTotal !== null && !isStruck && isHere(when)
        ? [{ name: screenName(actor), move: title, total: strongTotal, uuid: actor.uuid, card: key }]
        : [],
    ),
  );
  const living = castOf(production.uuid, world).filter(
    ({ uuid, state }) => !state.dead || deaths.some((dead) => dead.uuid === uuid),
  );
  const onSet = membersOf(production)
    .filter(({ since, isUndone }) => !isUndone && since && isWithin(scene, since.scene))
    .flatMap(({ uuid }) => world.find(uuid) ?? []);
  // Those who are still there come first, so that they go by the names that they have now.
  const everyone = [
    ...[...living, ...onSet].map((actor) => ({ uuid: actor.uuid, name: screenName(actor) })),
    ...(production.othersPresent ?? []),
    ...appeared,
    ...deaths,
  ];
  return {
    present: uniq(uniqBy(everyone, ({ uuid }) => uuid).map(({ name }) => name)),
    cast: living.map(screenName),
    players: living.map((actor) => ({ uuid: actor.uuid, name: screenName(actor) })),
    deaths,
    rolls: sortBy(rolls, [({ total }) => -total]).slice(0, ROLLS_KEPT),
  };
}

function isStruck(world: WorldSnapshot, uuid: string, card: string): boolean {
  const actor = world.find(uuid);
  return actor !== undefined && cardsIn(actor).get(card)?.isStruck === true;
}

/**
 * A stored summary, less what has been undone since, and with the deaths that a late pick or Apply has added.
 * A death or a roll whose actor has been deleted is kept.
 */
function corrected(summary: SceneSummary, read: SceneSummary["deaths"], world: WorldSnapshot): SceneSummary {
  const stillDead = summary.deaths.flatMap((stored) => {
    const actor = world.find(stored.uuid);
    const now = read.find(({ uuid, entry }) => uuid === stored.uuid && entry === stored.entry);
    if (now) return [{ ...stored, count: now.count }];
    const isReplaced = actor?.storedIn ?? read.some(({ uuid }) => uuid === stored.uuid);
    return isReplaced || actor?.ledger[stored.entry]?.undone || (actor && isRevived(actor)) ? [] : [stored];
  });
  return {
    ...summary,
    deaths: uniqBy([...stillDead, ...read], ({ uuid, entry }) => `${uuid} ${entry}`),
    rolls: summary.rolls.filter(({ uuid, card }) => !isStruck(world, uuid, card)),
  };
}

/** What is known now of each of these scenes. `foes` has the uuids of those outside the cast who may have died. */
export function summariesOf(
  production: ActorSnapshot,
  scenes: readonly Scene[],
  world: WorldSnapshot,
  foes: readonly string[],
): (SceneSummary | undefined)[] {
  if (production.isFinished) return scenes.map(({ summary }) => summary);
  const deaths = deathsIn(production, world, foes);
  return scenes.map((scene) => {
    const stored = renamedSummary(production, scene, world);
    const summary =
      scene.endedBy === ""
        ? summarise(production, scene, world, deaths)
        : stored && corrected(stored, deathsWithin(scene, deaths), world);
    return summary && amended(production, scene, summary, world);
  });
}

/** How many the scenes list as dead, on either side, with nameless mooks and any correction by hand. A finished movie keeps the number that it was wrapped with. */
export function bodyCount(production: ActorSnapshot, world: WorldSnapshot, foes: readonly string[]): number {
  if (production.isFinished) return production.ledger[CLOSING_ID]?.bodyCount ?? 0;
  const deaths = deathsIn(production, world, foes);
  const listed = scenesOf(production).flatMap((scene) => {
    const read = deathsWithin(scene, deaths);
    const summary = renamedSummary(production, scene, world);
    const stored = summary ? corrected(summary, read, world).deaths : [];
    return amendedDeaths(production, scene, scene.endedBy === "" ? read : stored, world);
  });
  const unlisted = namelessKills(production, world) + bodiesByHand(production);
  return Math.max(0, sumBy(listed, ({ count }) => count) + unlisted);
}

const isUnsaid = ({ quote }: Row, world: WorldSnapshot): boolean =>
  quote !== undefined &&
  (isStruck(world, quote.speaker, quote.card) || isDeathUndone(world.find(quote.speaker), quote.card));

/** The entries of a scene's kept lines and moments. A line goes if its card is struck, or its death undone. */
export const quotesIn = (production: ActorSnapshot, scene: Scene, world: WorldSnapshot): Row[] =>
  quoteRowsIn(production, scene)
    .filter((row) => !isUnsaid(row, world))
    .map((row) => {
      const { quote } = row;
      if (!quote) return row;
      const name = nameNow(production, scene, world, { uuid: quote.speaker, name: quote.name });
      return name === quote.name ? row : { ...row, quote: { ...quote, name } };
    });

/** Writes out what has changed since each Cut!, before compacting forgets it. */
function finalCorrections(production: ActorSnapshot, world: WorldSnapshot, foes: readonly string[]): Write[] {
  const { uuid } = production;
  const scenes = scenesOf(production);
  const summaries = summariesOf(production, scenes, world, foes);
  return scenes.flatMap((scene, index): Write[] => {
    const summary = summaries[index];
    const hasChanged = scene.summary && summary && !isEqual(summary, scene.summary);
    const unsaid = quoteRowsIn(production, scene).filter((row) => isUnsaid(row, world));
    const renamed = quotesIn(production, scene, world).flatMap(({ id, quote }): Write[] =>
      quote && quote.name !== production.ledger[id]?.quote?.name ? [{ uuid, id, entry: { quote } }] : [],
    );
    return [
      ...renamed,
      ...(hasChanged ? [{ uuid, id: scene.endedBy, entry: { summary } }] : []),
      ...unsaid.map(({ id }): Write => ({ uuid, id, entry: { undone: true } })),
    ];
  });
}

/** The same writes with what the story keeps of them: a note of each death, and a summary of each scene that ends. */
export function withRecords(
  writes: readonly Write[],
  world: WorldSnapshot,
  foes: () => readonly string[],
): Write[] {
  const summarised = writes.flatMap((write) => {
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
    const after = afterWrites(world, others);
    const summary = summarise(production, scene, after, deathsIn(production, after, foes()));
    const corrections = cut.duration === "movie" ? finalCorrections(production, world, foes()) : [];
    return [...corrections, { ...write, entry: { ...write.entry, summary } }];
  });
  return [...summarised, ...deathNotes(writes, world)];
}

/** What a wrap writes, so that the last scene is remembered like the others. */
export function closingWrites(uuid: string, world: WorldSnapshot, foes: readonly string[]): Write[] {
  const production = world.find(uuid);
  const scene = production && scenesOf(production).at(-1);
  if (!scene) return [];
  const [summary] = summariesOf(production, [scene], world, foes);
  const isUnplayed =
    scene.number > 1 &&
    unopenedScene(production, world) !== undefined &&
    summary?.deaths.length === 0 &&
    quoteRowsIn(production, scene).length === 0;
  return [
    ...finalCorrections(production, world, foes),
    {
      uuid,
      id: CLOSING_ID,
      // A wrap that was taken back has left its summary here, of a scene that has ended since.
      entry: { summary: isUnplayed ? null : summary, bodyCount: bodyCount(production, world, foes) },
    },
  ];
}
