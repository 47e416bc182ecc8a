import type { ActorSnapshot, WorldSnapshot } from "../snapshots.ts";
import { stableId } from "../stable-id.ts";
import { appearancesIn, movesSince } from "./appearances.ts";
import { isWithin, scenesOf, storiesOf, type Scene } from "./played.ts";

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

/** The first scene of an evening, while it has no line, card or person. A line names it, since there is nothing to end. */
export function unopenedScene(production: ActorSnapshot, world: WorldSnapshot): Scene | undefined {
  const [scene, before] = scenesOf(production).toReversed();
  if (!scene || scene.line || before?.evening === scene.evening) return undefined;
  const isEmpty =
    movesSince(production, scene.first, world) === 0 && appearancesIn(production, scene).length === 0;
  return isEmpty ? scene : undefined;
}

/** Names the evening that the ledger's scene with this number is in. By default, that is the one being played. */
export function eveningId(production: ActorSnapshot, scene = Infinity): string {
  const { evening = 1 } = scenesOf(production).find((each) => isWithin(each, scene)) ?? {};
  return `evening-${evening}-${stableId(production.uuid)}`;
}
