// The record copies names, so that it outlives whoever is deleted. Until the movie or the story ends, a player's
// character who is renamed is read by their new name. So are the Villain and those on set who have no sheet. Anyone
// else keeps the name that the table knew: tokens share their names, and an NPC's new one may be a secret.

import type { SceneSummary } from "../ledger/story.ts";
import { isVillain, screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { scenesOf, type Scene } from "./played.ts";

export const isFollowedOther = (actor: ActorSnapshot): boolean => isVillain(actor) || actor.storedIn !== null;

/** What the record of this scene calls someone whose name it `stored`. */
export function nameNow(
  production: ActorSnapshot,
  scene: Scene,
  world: WorldSnapshot,
  { uuid, name: stored }: { readonly uuid: string; readonly name: string },
): string {
  const actor = world.find(uuid);
  if (!actor || production.isFinished || screenName(actor) === stored) return stored;
  if (actor.side !== "player") return isFollowedOther(actor) ? screenName(actor) : stored;
  const isInIt =
    actor.production === production.uuid && scenesOf(production).some(({ first }) => first === scene.first);
  return isInIt ? screenName(actor) : stored;
}

/** The same for the parts of the record that go by name alone. */
export const renamerOf =
  (production: ActorSnapshot, scene: Scene, world: WorldSnapshot) =>
  (name: string): string => {
    const { players = [], others = [] } = scene.summary ?? {};
    const named = [...players, ...others].find((each) => each.name === name);
    return named ? nameNow(production, scene, world, named) : name;
  };

/** An ended scene's stored summary, with today's names. */
export function renamedSummary(
  production: ActorSnapshot,
  scene: Scene,
  world: WorldSnapshot,
): SceneSummary | undefined {
  const { summary } = scene;
  if (!summary?.players) return summary;
  const rename = renamerOf(production, scene, world);
  const renamed = <T extends { readonly name: string }>(all: readonly T[]): T[] =>
    all.map((each) => ({ ...each, name: rename(each.name) }));
  return {
    ...summary,
    present: summary.present.map(rename),
    cast: summary.cast.map(rename),
    players: renamed(summary.players),
    ...(summary.others && { others: renamed(summary.others) }),
    deaths: renamed(summary.deaths),
    rolls: renamed(summary.rolls),
  };
}
