// The record copies names, so that it outlives whoever is deleted. Until the movie or the story ends, a player's
// character who is renamed is read by their new name. A foe keeps the name by which the table knew them in that scene.

import type { SceneSummary } from "../ledger/story.ts";
import { screenName, type ActorSnapshot, type WorldSnapshot } from "../snapshots.ts";
import { scenesOf, type Scene } from "./played.ts";

/** What the record of this scene calls someone whose name it `stored`. */
export function nameNow(
  production: ActorSnapshot,
  scene: Scene,
  world: WorldSnapshot,
  { uuid, name: stored }: { readonly uuid: string; readonly name: string },
): string {
  const actor = world.find(uuid);
  if (actor?.side !== "player" || production.isFinished || screenName(actor) === stored) return stored;
  const isInIt =
    actor.production === production.uuid && scenesOf(production).some(({ first }) => first === scene.first);
  return isInIt ? screenName(actor) : stored;
}

/** The same for the parts of the record that go by name alone. */
export const renamerOf =
  (production: ActorSnapshot, scene: Scene, world: WorldSnapshot) =>
  (name: string): string => {
    const player = scene.summary?.players?.find((each) => each.name === name);
    return player ? nameNow(production, scene, world, player) : name;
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
    deaths: renamed(summary.deaths),
    rolls: renamed(summary.rolls),
  };
}
