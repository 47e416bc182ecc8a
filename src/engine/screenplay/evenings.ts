import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { movesSince } from "./appearances.ts";
import { scenesOf, storiesOf } from "./played.ts";

/** An evening has ended, and nobody has made a move since. To end another now would most likely pay for it twice. */
export function isBetweenEvenings(production: ActorSnapshot, world: WorldSnapshot): boolean {
  const ended = scenesOf(production).findLast(({ eveningEndedBy }) => eveningEndedBy);
  return ended !== undefined && movesSince(production, ended.last + 1, world) === 0;
}

/** A story has ended, and nobody has made a move since. Ending another would make the first ending final. */
export function isBetweenStories(production: ActorSnapshot, world: WorldSnapshot): boolean {
  const ended = storiesOf(production).at(-2)?.at(-1);
  return ended !== undefined && movesSince(production, ended.last + 1, world) === 0;
}
