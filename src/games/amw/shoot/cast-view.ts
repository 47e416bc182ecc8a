import { canDie, isDeathUpToPlayer } from "../../../engine/effects/changes.ts";
import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import { castOf, screenName, type WorldSnapshot } from "../../../engine/snapshots.ts";
import { joined, localize } from "../../../foundry/text.ts";
import { nameView, type NameView } from "../../../ui/views/names.ts";
import { pendingView, type PendingView } from "../../../ui/views/pending.ts";
import { stepperView, trackViews, type StepperView, type TrackView } from "../../../ui/views/vitals.ts";
import { partnerOf, seatOf } from "../casting/choice-commands.ts";
import { crewJobOf } from "../death/crew-rules.ts";
import type { Movie, Star } from "../documents.ts";
import { directorMoveViews, takenFrom, type DirectorMoveView } from "./director-moves-view.ts";
import { longestIdle } from "./rules.ts";

/** One star's row on the desk. */
export interface CastRowView extends NameView {
  readonly uuid: string;
  readonly img: string | null;
  readonly badges: readonly string[];
  readonly isDead: boolean;
  /** They have gone longest without a move. */
  readonly isIdle: boolean;
  readonly gear: string;
  readonly taken: string;
  readonly bond: string;
  readonly tracks: readonly TrackView[];
  readonly ticks: StepperView;
  readonly pending: PendingView;
  readonly canDie: boolean;
  readonly moves: readonly DirectorMoveView[];
}

const namesOf = (things: readonly { readonly name: string }[]): string =>
  joined(things.map(({ name }) => name));

function bondOf(movie: Movie, star: Star): string {
  const { relationship } = seatOf(movie, star);
  const partner = partnerOf(movie, star);
  const name = partner ? screenName(partner.snapshot) : localize("AMW.Movie.goneStar");
  return relationship && localize("AMW.Movie.bond", { name, relationship });
}

async function rowView(
  movie: Movie,
  star: Star,
  isIdle: boolean,
  world: WorldSnapshot,
): Promise<CastRowView> {
  const { snapshot, uuid, img } = star;
  const { dead, deathOpen } = snapshot.state;
  return {
    ...nameView(snapshot),
    uuid,
    img,
    badges: [
      ...(hasLeadRules(snapshot, world) ? [localize("AMW.Status.lead")] : []),
      ...(dead ? [crewJobOf(snapshot)?.name ?? localize("AMW.Fate.died")] : []),
      ...(deathOpen && canDie(snapshot, world) ? [localize("AMW.Star.atDeathsDoor")] : []),
    ],
    isDead: dead,
    isIdle,
    gear: namesOf(snapshot.gear),
    taken: namesOf(takenFrom(star)),
    bond: bondOf(movie, star),
    tracks: trackViews(snapshot),
    ticks: stepperView(snapshot, "ticks"),
    pending: pendingView(snapshot, world),
    canDie: canDie(snapshot, world) && !isDeathUpToPlayer(snapshot, world),
    moves: await directorMoveViews(star, world),
  };
}

export function castRows(movie: Movie, world: WorldSnapshot): Promise<CastRowView[]> {
  const cast = castOf(movie.uuid, world);
  const living = cast.filter(({ state }) => !state.dead);
  const idle = longestIdle(living, movie.uuid, world);
  const stars = movie.system.stars.filter((star) => cast.some(({ uuid }) => uuid === star.uuid));
  return Promise.all(stars.map((star) => rowView(movie, star, idle.includes(star.uuid), world)));
}
