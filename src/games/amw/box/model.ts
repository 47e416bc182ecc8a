// What a box is made from. For a finished movie all of it is read from the Movie itself, so nothing that later
// happens to a star, the Villain, a user or a card can change the box.

import { sortBy } from "es-toolkit";
import { CLOSING_ID, type Quote } from "../../../engine/ledger/story.ts";
import { quoteRowsIn, scenesOf } from "../../../engine/screenplay/played.ts";
import { sentencesIn, type ReadSentence } from "../../../engine/screenplay/sentences.ts";
import { bodyCount, quotesIn } from "../../../engine/screenplay/summary.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { foesWithEntries } from "../../../foundry/screenplay/foes.ts";
import { PHRASEBOOK } from "../../../foundry/screenplay/phrasebook.ts";
import { sourcesIn } from "../../../foundry/screenplay/story.ts";
import { defaultImage } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { publicFace, type Face } from "../../../foundry/tokens/public-face.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { Movie } from "../documents.ts";
import { unusedFace } from "../faces/rules.ts";
import { characterName } from "../movie/names-model.ts";
import { genreOf } from "./genre-rules.ts";
import { blurbFrom } from "./prose-rules.ts";

export interface Billed extends Face {
  readonly uuid: string;
  /** Their own name, if the character has none. */
  readonly character: string;
}

export interface Story {
  readonly sceneLines: readonly string[];
  /** "" for a movie that was wrapped in format 1 or 2, whose box lists its scenes instead. */
  readonly blurb: string;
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

/** `cast` has the Lead first, and `told` has the movie's sentences. */
export function blurbOf(movie: Movie, cast: readonly Billed[], told: readonly ReadSentence[]): string {
  const [lead = "", ...others] = cast.map(({ character }) => character);
  const genre = genreOf(movie.system.script.img);
  const billing = { lead, others, villain: billedVillain(movie)?.name ?? "", genre };
  const copy = blurbFrom(billing, told, PHRASEBOOK, movie.uuid);
  return [...copy, localize(`AMW.Box.Closer.${genre}`)].join(" ");
}

export function storyOf(movie: Movie, cast = billedCast(movie, movie.system.lead)): Story {
  const {
    snapshot,
    system: { wrapped },
  } = movie;
  const world = currentWorld();
  const scenes = scenesOf(snapshot);
  const rows = scenes.flatMap((scene) =>
    wrapped ? quoteRowsIn(snapshot, scene) : quotesIn(snapshot, scene, world),
  );
  return {
    sceneLines: scenes.map(({ line }) => line),
    blurb: wrapped
      ? (snapshot.ledger[CLOSING_ID]?.blurb ?? "")
      : blurbOf(movie, cast, sentencesIn(snapshot, scenes, sourcesIn(world)).flat()),
    quotes: rows.flatMap(({ quote }) => quote ?? []),
    bodyCount: bodyCount(snapshot, world, foesWithEntries()),
    director: (wrapped ? wrapped.director : game.users.find(({ isGM }) => isGM)?.name) ?? "",
  };
}
