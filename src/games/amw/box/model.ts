// What a box is made from. For a finished movie all of it is read from the Movie itself, so nothing that later
// happens to a star, the Villain, a user or a card can change the box.

import { sortBy } from "es-toolkit";
import type { Quote } from "../../../engine/ledger/story.ts";
import { quoteRowsIn, scenesOf } from "../../../engine/screenplay/played.ts";
import { bodyCount, quotesIn } from "../../../engine/screenplay/summary.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { foesWithEntries } from "../../../foundry/screenplay/foes.ts";
import { defaultImage } from "../../../foundry/system.ts";
import { publicFace, type Face } from "../../../foundry/tokens/public-face.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { unusedFace } from "../faces/rules.ts";
import { characterName } from "../movie/names-model.ts";

export interface Billed extends Face {
  readonly uuid: string;
  /** Their own name, if the character has none. */
  readonly character: string;
}

export interface Story {
  readonly sceneLines: readonly string[];
  readonly quotes: readonly Quote[];
  readonly bodyCount: number;
  readonly director: string;
}

/** With the star of this id first. */
export function billedCast(movie: Movie, leadId: string): Billed[] {
  const { system } = movie;
  const cast =
    system.wrapped?.cast.map(({ uuid, name, character, img }) => ({
      uuid,
      name,
      character,
      img: img || unusedFace("star", [], uuid),
    })) ??
    system.stars.map((star) => ({
      uuid: star.uuid,
      name: star.name,
      character: characterName(movie, star),
      img: star.img || defaultImage("star"),
    }));
  return sortBy(cast, [({ uuid }) => Number(uuid !== `Actor.${leadId}`)]);
}

/** As the players know him. One whom the Director only has in mind is not on the Movie yet. */
export function billedVillain({ system }: Movie): Face | undefined {
  const actor = actorAt(system.villain.uuid);
  const villain = system.isFinished ? system.villain : actor && publicFace(actor);
  return villain?.name ? villain : undefined;
}

export function storyOf({ snapshot, system: { wrapped } }: Movie): Story {
  const world = currentWorld();
  const scenes = scenesOf(snapshot);
  const rows = scenes.flatMap((scene) =>
    wrapped ? quoteRowsIn(snapshot, scene) : quotesIn(snapshot, scene, world),
  );
  return {
    sceneLines: scenes.map(({ line }) => line),
    quotes: rows.flatMap(({ quote }) => quote ?? []),
    bodyCount: bodyCount(snapshot, world, foesWithEntries()),
    director: (wrapped ? wrapped.director : game.users.find(({ isGM }) => isGM)?.name) ?? "",
  };
}
