import { range } from "es-toolkit";

const TOKENS_IN_A_ROW = 6;

/** Puts this many tokens of an actor side by side, from the middle of a scene. */
export async function placeTokens(
  actor: Actor.Implementation,
  scene: Scene.Implementation,
  count: number,
): Promise<void> {
  const { size, width, height } = scene.dimensions;
  const middle = (length: number): number => Math.round(length / 2 / size) * size;
  const places = range(Math.max(0, count)).map((index) => ({
    x: middle(width) + (index % TOKENS_IN_A_ROW) * size,
    y: middle(height) + Math.floor(index / TOKENS_IN_A_ROW) * size,
  }));
  const tokens = await Promise.all(places.map((place) => actor.getTokenDocument(place, { parent: scene })));
  if (tokens.length > 0)
    await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
}
