// The record is mended by hand with new entries, which are laid over what play left. They work in any scene until the
// wrap, however final it is.
//
// Scene 2 lists "Dead: Ninja ×3". The Director sets that to 2, and the scene and the body count both have one fewer.

import { difference, sumBy, union } from "es-toolkit";
import { highestSeq, rowsWith, type EntryFields, type Write } from "../ledger/entries.ts";
import type { SceneSummary } from "../ledger/story.ts";
import { isRefusal, refuse, type Refusal } from "../refusal.ts";
import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { stableId } from "../stable-id.ts";
import { renamerOf } from "./names.ts";
import { isWithin, scenesOf, type Scene } from "./played.ts";
import { asLine, openProduction } from "./words.ts";

export type Amendment = EntryFields["amendment"];

export const MOST_BODIES = 9999;

const refusalOfCount = (count = 0): Refusal | null =>
  Number.isInteger(count) && count >= 0 && count <= MOST_BODIES
    ? null
    : refuse("badCount", `0–${MOST_BODIES}`);

const amendmentsIn = (production: ActorSnapshot, scene: Scene, world: WorldSnapshot): Amendment[] =>
  rowsWith(production.ledger, "amendment").flatMap(({ amendment, when }) =>
    amendment && isWithin(scene, when?.scene ?? 0)
      ? [{ ...amendment, name: renamerOf(production, scene, world)(amendment.name) }]
      : [],
  );

/** The names of those who, the Director says, were not in a scene. */
export function absenteesIn(production: ActorSnapshot, scene: Scene, world: WorldSnapshot): string[] {
  const latest = new Map(
    amendmentsIn(production, scene, world).map(({ name, isPresent }) => [name, isPresent]),
  );
  return [...latest.keys()].filter((name) => latest.get(name) === false);
}

/** Whoever was not in a scene did not die in it. */
export function amendedDeaths(
  production: ActorSnapshot,
  scene: Scene,
  deaths: SceneSummary["deaths"],
  world: WorldSnapshot,
): SceneSummary["deaths"] {
  return amendmentsIn(production, scene, world).reduce((all, { name, isPresent, deaths: set }) => {
    const count = isPresent === false ? 0 : set;
    if (count === undefined) return all;
    return [
      ...all.filter((dead) => dead.name !== name),
      ...(count > 0 ? [{ name, count, uuid: "", entry: name }] : []),
    ];
  }, deaths);
}

export function amended(
  production: ActorSnapshot,
  scene: Scene,
  summary: SceneSummary,
  world: WorldSnapshot,
): SceneSummary {
  const named = amendmentsIn(production, scene, world).map(({ name }) => name);
  const absent = absenteesIn(production, scene, world);
  return {
    ...summary,
    present: difference(union(summary.present, named), absent),
    cast: difference(summary.cast, absent),
    deaths: amendedDeaths(production, scene, summary.deaths, world),
  };
}

/** Sets whether someone was in the scene that began at the ledger's number `first`, or how many of them died there. */
export function amend(
  world: WorldSnapshot,
  uuid: string,
  first: number,
  given: Amendment,
): Write[] | Refusal {
  const [production, name] = [openProduction(world, uuid), asLine(given.name)];
  if (isRefusal(production)) return production;
  if (isRefusal(name)) return name;
  if (!name || !scenesOf(production).some((scene) => scene.first === first)) return refuse("missing");
  const entry = { when: { production: production.uuid, scene: first }, amendment: { ...given, name } };
  return refusalOfCount(given.deaths) ?? [{ uuid, id: `amend-${first}-${stableId(name)}`, entry }];
}

/** What the body count has been raised or lowered by, beyond the scenes' own dead. */
export const bodiesByHand = ({ ledger }: ActorSnapshot): number =>
  sumBy(Object.values(ledger), (entry) => entry.bodiesByHand ?? 0);

/** Stored as the step from the count that was `shown`, so that later deaths still add to it. */
export const setBodyCount = (production: ActorSnapshot, shown: number, wanted: number): Write[] | Refusal =>
  refusalOfCount(wanted) ?? [
    {
      uuid: production.uuid,
      id: `bodies-${highestSeq(production.ledger)}-${wanted}`,
      entry: { bodiesByHand: wanted - shown },
    },
  ];
