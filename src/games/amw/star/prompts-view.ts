import { canDie } from "../../../engine/effects/changes.ts";
import { spareOptions } from "../../../engine/effects/holds.ts";
import type { Move } from "../../../engine/schema/move.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { holdOffer, type PromptView } from "../../../ui/views/moves.ts";
import { loadOpenCrewJobs } from "../death/commands.ts";
import { crewJobView, type CrewJobView } from "../death/crew-view.ts";
import type { Star } from "../documents.ts";
import { ballotView, type BallotView } from "../wrap/ballot-view.ts";

/** What a star's player is being asked to do now, on their sheet and in their tray. */
export interface PromptsView {
  readonly ballot: BallotView;
  readonly awaitsRole: boolean;
  readonly isDead: boolean;
  readonly canDie: boolean;
  readonly deathOpen: { readonly offers: readonly PromptView[] } | false;
  /** The jobs that a dead star may still choose from, and the one that they have. */
  readonly crewJobs: readonly Move[];
  readonly crewJob: CrewJobView | undefined;
}

export async function promptsView(star: Star, world: WorldSnapshot): Promise<PromptsView> {
  const { snapshot, system } = star;
  const { movie, shooting } = system;
  const isSeated = movie !== undefined && !movie.system.isFinished && movie.system.stars.includes(star);
  const mortal = canDie(snapshot, world);
  return {
    ballot: star.isOwner ? ballotView(movie) : null,
    awaitsRole: star.isOwner && isSeated && !shooting,
    isDead: snapshot.state.dead,
    canDie: mortal,
    deathOpen: mortal &&
      snapshot.state.deathOpen && {
        offers: spareOptions(snapshot, world).map((option) => holdOffer(snapshot, option)),
      },
    crewJobs: await loadOpenCrewJobs(snapshot, world),
    crewJob: crewJobView(snapshot, world),
  };
}
