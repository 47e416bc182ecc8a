// A movie as a screenplay. It is the same for whoever asks, since it is made only from what the table has seen.

import { sumBy, takeWhile, uniq } from "es-toolkit";
import { scenesOf, type Scene } from "../../../engine/screenplay/played.ts";
import { sentencesIn, type ReadSentence } from "../../../engine/screenplay/sentences.ts";
import { quotesIn } from "../../../engine/screenplay/summary.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { sourcesIn } from "../../../foundry/screenplay/story.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { castOnBox } from "../box/front-view.ts";
import { billedVillain } from "../box/model.ts";
import type { Movie } from "../documents.ts";
import { partOf } from "../wrap/billing-view.ts";
import { supportingCastOf } from "../wrap/cast-model.ts";
import { toFountain, type Screenplay, type ScreenplayLine, type ScreenplayScene } from "./fountain-rules.ts";

function castListOf(movie: Movie, world: WorldSnapshot): Screenplay["cast"] {
  const stars = castOnBox(movie).map(({ uuid, name, character }) => {
    const answer = movie.system.cast[uuid.replace("Actor.", "")]?.comeback;
    const about = [
      ...(name === character ? [] : [localize("AMW.SavedScreenplay.playedBy", { name })]),
      ...(answer ? [localize("AMW.SavedScreenplay.comeback", { answer })] : []),
    ];
    return { name: character, about: about.join(" ") };
  });
  const villain = billedVillain(movie);
  const supporting = movie.system.phase === "casting" ? [] : supportingCastOf(movie, world);
  return [
    ...stars,
    ...(villain ? [{ name: villain.name, about: localize("AMW.Credits.villain") }] : []),
    ...supporting.map((person) => ({ name: person.name, about: partOf(person) })),
  ];
}

/** All the action that a movie has if it was wrapped before scenes kept sentences. */
function deathsOf({ summary }: Scene): string[] {
  const deaths = summary?.deaths ?? [];
  return uniq(deaths.map(({ name }) => name)).map((name) => {
    const count = sumBy(deaths, (death) => (death.name === name ? death.count : 0));
    return localize(`AMW.SavedScreenplay.${count > 1 ? "severalDie" : "dies"}`, { name, count });
  });
}

const asAction = (text: string): ScreenplayLine[] => (text ? [{ speaker: "", text }] : []);

/** A scene's action in two parts. Its dialogue goes between them, so that nobody speaks after their own death. */
function splitAtDeath(sentences: readonly ReadSentence[]): [string[], string[]] {
  const before = takeWhile(sentences, ({ kind }) => kind !== "heroDeath" && kind !== "villainDeath").length;
  const texts = sentences.map(({ text }) => text);
  return [texts.slice(0, before), texts.slice(before)];
}

function scenesIn({ snapshot, system }: Movie, world: WorldSnapshot): ScreenplayScene[] {
  if (system.phase === "casting") return [];
  const scenes = scenesOf(snapshot);
  const sentences = sentencesIn(snapshot, scenes, sourcesIn(world));
  const isUntold = system.isFinished && sentences.flat().length === 0;
  return scenes.flatMap((scene, index) => {
    const { number, line, cliffhanger } = scene;
    const [before, after] = isUntold ? [[], deathsOf(scene)] : splitAtDeath(sentences[index] ?? []);
    const lines = [
      ...before.flatMap(asAction),
      ...quotesIn(snapshot, scene, world).flatMap(({ quote }) =>
        quote ? [{ speaker: quote.name, text: quote.text }] : [],
      ),
      ...[...after, cliffhanger].flatMap(asAction),
    ];
    // A last scene in which nothing has happened is no part of the story yet.
    if (scene.last === Infinity && !line && lines.length === 0) return [];
    return [{ number, heading: line || localize("AMW.Screenplay.scene", { number }), lines }];
  });
}

export function screenplayOf(movie: Movie): Screenplay {
  const world = currentWorld();
  const { tagline, wrapped } = movie.system;
  return {
    title: movie.name,
    tagline,
    credit: localize("AMW.Credits.director"),
    director: (wrapped ? wrapped.director : game.users.find(({ isGM }) => isGM)?.name) ?? "",
    castHeading: localize("AMW.Movie.cast"),
    cast: castListOf(movie, world),
    scenes: scenesIn(movie, world),
    ending: localize(wrapped ? "AMW.Credits.theEnd" : "AMW.SavedScreenplay.unfinished"),
  };
}

export const fountainOf = (movie: Movie): string => toFountain(screenplayOf(movie));
