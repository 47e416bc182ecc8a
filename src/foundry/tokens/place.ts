import { range } from "es-toolkit";
import { stableId } from "../../engine/stable-id.ts";
import { sendUnlessDone } from "../declined.ts";
import { idOf } from "../document-calls.ts";
import { isV13 } from "../versions.ts";

const TOKENS_IN_A_ROW = 6;

interface Level {
  readonly id: string;
  readonly elevation: { readonly base: number };
}

/** A V14 map may have several floors, and a token that names none goes on the first. */
export function viewedLevel(scene: Scene.Implementation): { level?: string; elevation?: number } {
  if (isV13() || canvas?.scene !== scene) return {};
  // The community types know only V13, whose canvas has no level.
  const { level } = canvas as unknown as { level: Level | null };
  return level ? { level: level.id, elevation: level.elevation.base } : {};
}

/** Puts this many tokens of an actor side by side, from the middle of a scene. */
export async function placeTokens(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  count: number,
): Promise<void> {
  const { size, width, height } = scene.dimensions;
  const middle = (length: number): number => Math.round(length / 2 / size) * size;
  const places = range(Math.max(0, count)).map((index) => ({
    ...viewedLevel(scene),
    x: middle(width) + (index % TOKENS_IN_A_ROW) * size,
    y: middle(height) + Math.floor(index / TOKENS_IN_A_ROW) * size,
  }));
  const tokens = await Promise.all(places.map((place) => actor.getTokenDocument(place, { parent: scene })));
  if (tokens.length === 0) return;
  // Their ids follow from the scene, so that a second Director who does the same at once adds none.
  const seed = scene.tokens.map(idOf).toSorted().join();
  const data = tokens.map((token, index) => ({
    ...token.toObject(),
    _id: stableId(`${actor.id} ${index} ${seed}`),
  }));
  await sendUnlessDone(
    () => scene.createEmbeddedDocuments("Token", data, { keepId: true }),
    () => (data.every(({ _id }) => scene.tokens.has(_id)) ? [] : [actor.name]),
  );
}
