import { hasLeadRules } from "../../../engine/effects/ongoing.ts";
import type { Script } from "../../../engine/schema/content.ts";
import type { WorldSnapshot } from "../../../engine/snapshots.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { historyView, type HistoryView } from "../../../ui/views/history.ts";
import { waitingView, type WaitingView } from "../../../ui/views/waiting.ts";
import { partnerOf, seatOf } from "../casting/choice-commands.ts";
import type { Movie, Star } from "../documents.ts";
import { publicSetView, type PublicSetView } from "../set/view.ts";
import { ballotView, type BallotView } from "../wrap/ballot-view.ts";
import { bondView } from "../writers-room/casting-view.ts";
import { scriptOf } from "../writers-room/commands.ts";
import type { Panel } from "./panel.ts";

interface CastMemberView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string | null;
  readonly playing: string;
  readonly bond: string;
  readonly question: string;
  readonly answer: string;
  readonly badges: readonly string[];
}

interface BoardView {
  readonly ballot: BallotView;
  readonly cast: readonly CastMemberView[];
  readonly set: PublicSetView;
  readonly waiting: readonly WaitingView[];
  readonly history: HistoryView;
}

function castMemberView(
  movie: Movie,
  star: Star,
  script: Script | undefined,
  world: WorldSnapshot,
): CastMemberView {
  const role = star.system.roleIn(movie);
  const isPlaying = star.system.shooting === movie;
  const isLead = isPlaying ? hasLeadRules(star.snapshot, world) : role?.system.lead;
  const isDead = isPlaying ? star.system.state.dead : role?.system.fate === "died";
  const partner = partnerOf(movie, star);
  const name = (partner?.system.roleIn(movie) ?? partner)?.name ?? localize("AMW.Movie.goneStar");
  const { relationship } = seatOf(movie, star);
  return {
    uuid: star.uuid,
    name: star.name,
    img: star.img,
    playing: role ? localize("AMW.Star.playing", { name: role.name }) : "",
    bond: relationship && localize("AMW.Movie.bond", { name, relationship }),
    ...bondView(seatOf(movie, star), script),
    badges: [
      ...(isLead ? [localize("AMW.Status.lead")] : []),
      ...(isDead ? [localize("AMW.Fate.died")] : []),
    ],
  };
}

/** What the whole table sees: the cast, what waits, and why the Camaraderie moved. */
export const board: Panel<BoardView> = {
  template: "amw/movie/board",

  async view({ movie }) {
    // Only an answer needs the Script, for its question.
    const script = Object.values(movie.system.cast).some(({ answer }) => answer)
      ? await scriptOf(movie)
      : undefined;
    const world = currentWorld();
    const isOpen = !movie.system.isFinished && !movie.system.isSpare;

    return {
      ballot: ballotView(movie),
      cast: movie.system.stars.map((star) => castMemberView(movie, star, script, world)),
      waiting: isOpen ? waitingView(world, movie.uuid) : [],
      set: publicSetView(movie, world),
      history: historyView(movie.snapshot),
    };
  },
};
