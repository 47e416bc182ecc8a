import { canDie } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { localize, rating } from "../../../foundry/text.ts";
import type { GameStrip, HeadlineView } from "../../../ui/strip/game-strip.ts";
import { needsCrewJob } from "../death/crew-rules.ts";
import type { Movie } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";
import { publicSetView } from "../set/view.ts";
import { isAskedToVote } from "../wrap/ballot-commands.ts";

function headlineOf(movie: Movie, world: WorldSnapshot): HeadlineView {
  const { phase, isFinished, act, camaraderie, tagline } = movie.system;
  const { bodyCount, names } = publicSetView(movie, world);
  const scene = phase === "shooting" ? scenesOf(movie.snapshot).at(-1) : undefined;
  return {
    production: movie.uuid,
    title: movie.name,
    stage: scene
      ? localize("AMW.Strip.stage", { act, scene: scene.number })
      : localize(isFinished ? "AMW.Movie.wrapped" : "AMW.Movie.casting"),
    line: scene ? scene.line : tagline,
    meters: [
      { id: "camaraderie", label: localize("AMW.Counter.camaraderie"), value: rating(camaraderie.value) },
      { id: "bodies", label: localize("AMW.Strip.bodyCount"), value: bodyCount },
    ],
    onSet: scene ? names : null,
  };
}

export const AMW_STRIP: GameStrip = {
  headline(world) {
    const movie = currentMovie();
    return movie && headlineOf(movie, world);
  },

  faceNotes(actor, world) {
    const { snapshot } = actor;
    const { dead, deathOpen } = snapshot.state;
    const movie = currentMovie();
    const prompts = [
      deathOpen && canDie(snapshot, world),
      needsCrewJob(snapshot),
      movie && isAskedToVote(movie),
      actor.isType("star") && actor.system.isBlank,
    ];
    const badge = dead ? "AMW.Fate.died" : hasLeadRules(snapshot, world) && "AMW.Status.lead";
    return { badge: badge ? localize(badge) : "", prompts: prompts.filter(Boolean).length };
  },

  loadPlayerTray: async (actor) => (await import("./star-tray.ts")).starTray(actor),
  loadDirectorTray: async (production) => (await import("./director-tray.ts")).directorTray(production),
};
