import { canDie } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { scenesOf } from "../../../engine/screenplay/played.ts";
import { bodyCount } from "../../../engine/screenplay/summary.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { foesWithEntries } from "../../../foundry/screenplay/foes.ts";
import { localize, rating } from "../../../foundry/text.ts";
import type { GameStrip, HeadlineView } from "../../../ui/strip/game-strip.ts";
import { needsCrewJob } from "../death/crew-rules.ts";
import type { Movie } from "../documents.ts";
import { currentMovie } from "../movie/current-model.ts";
import { camaraderieReasons } from "../shoot/camaraderie-view.ts";
import { isAskedToVote } from "../wrap/ballot-commands.ts";
import { onSetViews } from "./on-set-view.ts";

function headlineOf(movie: Movie, world: WorldSnapshot): HeadlineView {
  const { phase, isFinished, act, camaraderie, tagline } = movie.system;
  const bodies = bodyCount(movie.snapshot, world, foesWithEntries());
  const scene = phase === "shooting" ? scenesOf(movie.snapshot).at(-1) : undefined;
  return {
    production: movie.uuid,
    title: movie.name,
    stage: scene
      ? localize("AMW.Strip.stage", { act, scene: scene.number })
      : localize(isFinished ? "AMW.Movie.wrapped" : "AMW.Movie.casting"),
    line: scene ? scene.line : tagline,
    meters: [
      {
        id: "camaraderie",
        label: localize("AMW.Counter.camaraderie"),
        value: rating(camaraderie.value),
        reasons: game.user.isGM && scene ? camaraderieReasons() : [],
      },
      { id: "bodies", label: localize("AMW.Strip.bodyCount"), value: bodies },
    ],
    onSet: scene ? onSetViews(movie, world) : null,
  };
}

export const AMW_STRIP: GameStrip = {
  hasSound: true,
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
