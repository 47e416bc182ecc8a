// What is known now of each scene: who was there, who died, the best rolls and the kept lines. `records.ts` stores it.

import { omit, sortBy, sumBy, uniq, uniqBy } from "es-toolkit";
import { cardsIn } from "../ledger/card-entries.ts";
import type { Row, SceneDate } from "../ledger/entries.ts";
import { CLOSING_ID, type SceneSummary } from "../ledger/story.ts";
import { membersOf } from "../set/members.ts";
import { castOf, isDatedIn, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { amended, amendedDeaths, bodiesByHand } from "./amendments.ts";
import { appearancesIn } from "./appearances.ts";
import { deathsIn, isDeathUndone, isRevived, type Death } from "./deaths.ts";
import { namelessKills } from "./nameless.ts";
import { isFollowedOther, nameNow, renamedSummary } from "./names.ts";
import { isWithin, quoteRowsIn, scenesOf, type Scene } from "./played.ts";

const ROLLS_KEPT = 3;

const deathsWithin = (scene: Scene, all: readonly Death[]): SceneSummary["deaths"] =>
  all.filter((death) => isWithin(scene, death.scene)).map((death) => omit(death, ["scene"]));

/** What has happened in a scene so far. `allDeaths` are those of the whole production. */
export function summarise(
  production: ActorSnapshot,
  scene: Scene,
  world: WorldSnapshot,
  allDeaths: readonly Death[],
): SceneSummary {
  const isHere = (when: SceneDate): boolean =>
    isDatedIn(when, production.uuid, world) && isWithin(scene, when.scene);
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
  const mentioned = [
    ...[...living, ...onSet].map((actor) => ({ uuid: actor.uuid, name: screenName(actor) })),
    ...(production.othersPresent ?? []),
    ...appeared,
    ...deaths,
  ];
  const everyone = uniqBy(mentioned, ({ uuid }) => uuid);
  const others = everyone.flatMap(({ uuid, name }) => {
    const actor = world.find(uuid);
    return actor && isFollowedOther(actor) ? [{ uuid, name }] : [];
  });
  return {
    present: uniq(everyone.map(({ name }) => name)),
    cast: living.map(screenName),
    players: living.map((actor) => ({ uuid: actor.uuid, name: screenName(actor) })),
    ...(others.length > 0 && { others }),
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

/**
 * How many the scenes list as dead, on either side, with nameless mooks and any correction by hand. A finished movie
 * keeps the number that it was wrapped with.
 */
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

/** Whether a kept line has gone, because its card was struck or its death undone. */
export const isUnsaid = ({ quote }: Row, world: WorldSnapshot): boolean =>
  quote !== undefined &&
  (isStruck(world, quote.speaker, quote.card) || isDeathUndone(world.find(quote.speaker), quote.card));

/** The entries of a scene's kept lines and moments. */
export const quotesIn = (production: ActorSnapshot, scene: Scene, world: WorldSnapshot): Row[] =>
  quoteRowsIn(production, scene)
    .filter((row) => !isUnsaid(row, world))
    .map((row) => {
      const { quote } = row;
      if (!quote) return row;
      const name = nameNow(production, scene, world, { uuid: quote.speaker, name: quote.name });
      return name === quote.name ? row : { ...row, quote: { ...quote, name } };
    });
