import type { Script } from "../../../engine/schema/content.ts";
import { localize } from "../../../foundry/text.ts";
import { historyView, type HistoryView } from "../../../ui/views/history.ts";
import { partnerOf, seatOf } from "../casting/choice-commands.ts";
import { EMPTY_SEAT, partnerFor } from "../casting/rules.ts";
import type { Movie, Star } from "../documents.ts";
import type { Credit } from "../wrap/credits-rules.ts";
import { bondView, type BondView } from "../writers-room/casting-view.ts";
import { scriptOf } from "./links-model.ts";
import type { Panel } from "./panel.ts";

interface CastMemberView extends BondView {
  readonly name: string;
  readonly playing: string;
  readonly bond: string;
}

interface BondsTabView {
  readonly cast: readonly CastMemberView[];
  readonly history: HistoryView;
}

function castMemberView(movie: Movie, star: Star, script: Script | undefined): CastMemberView {
  const role = star.system.roleIn(movie);
  const partner = partnerOf(movie, star);
  const name = (partner?.system.roleIn(movie) ?? partner)?.name ?? localize("AMW.Movie.goneStar");
  const seat = seatOf(movie, star);
  const { relationship } = seat;
  return {
    name: star.name,
    playing: role ? localize("AMW.Star.playing", { name: role.name }) : "",
    bond: relationship && localize("AMW.Movie.bond", { name, relationship }),
    ...bondView(seat, script),
  };
}

/** From the Movie alone, so that it stays as it was, whoever is deleted or renamed. Older credits have no `bond`. */
function creditedView(movie: Movie, cast: readonly Credit[], script: Script | undefined): CastMemberView[] {
  const ids = cast.map(({ uuid }) => uuid.replace("Actor.", ""));
  return cast.map(({ name, character, bond }, place) => {
    const id = ids[place] ?? "";
    const seat = movie.system.cast[id] ?? EMPTY_SEAT;
    const { relationship } = seat;
    const credited = cast[ids.indexOf(seat.partner || partnerFor(id, seat, ids))];
    const partner = bond?.partner || (credited?.character ?? localize("AMW.Movie.goneStar"));
    return {
      name,
      playing: localize("AMW.Star.playing", { name: character }),
      bond: relationship && localize("AMW.Movie.bond", { name: partner, relationship }),
      ...bondView(seat, bond ? undefined : script),
      ...(bond?.question && { question: bond.question }),
    };
  });
}

/** The bonds, and why the Camaraderie moved. Its tab is called Notes, as docs/macros.md promises. */
export const bonds: Panel<BondsTabView> = {
  template: "amw/movie/bonds",

  async view({ movie }) {
    // Only an answer needs the Script, for its question.
    const script = Object.values(movie.system.cast).some(({ answer }) => answer)
      ? await scriptOf(movie)
      : undefined;
    const { wrapped, stars } = movie.system;
    return {
      cast: wrapped
        ? creditedView(movie, wrapped.cast, script)
        : stars.map((star) => castMemberView(movie, star, script)),
      history: historyView(movie.snapshot),
    };
  },
};
