import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { historyOf } from "../../../engine/ledger/history.ts";
import { slugOf } from "../../../engine/schema/primitives.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import { listed, localize, rating } from "../../../foundry/text.ts";
import { ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import { nextMovie } from "../movie/commands.ts";
import { currentMovie } from "../movie/current-model.ts";
import type { Board, Panel } from "../movie/panel.ts";
import { takeBackWrap, unpaid } from "./commands.ts";
import { awardText } from "./panel.ts";
import type { Award } from "./rules.ts";

/** Drawn in a box of 100 by 6, one unit to a point of Camaraderie. */
function curveOf(movie: ActorSnapshot): object {
  const scores = [
    0,
    ...historyOf(movie)
      .filter(({ row }) => !row.undone)
      .map(({ after }) => after.counters.camaraderie),
  ];
  const line = scores.length > 1 ? scores : [0, 0];
  return {
    points: line
      .map((score, index) => `${(100 * index) / (line.length - 1)},${CAMARADERIE.max - score}`)
      .join(" "),
    label: localize("AMW.Credits.curve", { scores: scores.map(rating).join(", ") }),
  };
}

async function goOn(board: Board, isSequel: boolean): Promise<void> {
  await nextMovie(board.movie, isSequel);
  await board.close();
  await currentMovie()?.sheet?.render(true);
}

export const credits: Panel = {
  template: "amw/wrap/credits",

  view({ movie }) {
    const { cast = [], bestRolls = [] } = movie.system.wrapped ?? {};
    const winners = (award: Award["why"]): string =>
      listed(cast.filter(({ awards }) => awards.some(({ why }) => why === award)).map(({ name }) => name));
    const isLatest = movie === currentMovie();
    return {
      cast: cast.map((billing) => ({ ...billing, pay: billing.awards.map(awardText).join(", ") })),
      fallen: cast.filter(({ dead }) => dead),
      assistants: cast.filter(({ assistant }) => assistant),
      bestRolls,
      mvp: winners("mvp"),
      starPower: winners("starPower"),
      curve: curveOf(movie.snapshot),
      director: game.users.find(({ isGM }) => isGM)?.name,
      canGoOn: isLatest && game.user.isGM,
      isUnpaid: game.user.isGM && unpaid(movie).length > 0,
    };
  },

  actions: {
    nextMovie: ignoreDoubleClick(function (this: Board, _, target) {
      return goOn(this, target.hasAttribute("data-sequel"));
    }),
    takeBack: ignoreDoubleClick(function (this: Board) {
      return takeBackWrap(this.movie);
    }),
    savePoster: ignoreDoubleClick(async function (this: Board) {
      const { savePoster } = await import("../poster/save.ts");
      const poster = this.element.querySelector(".amw-poster");
      if (poster) await savePoster(poster, `${slugOf(this.movie.name) || "poster"}.png`);
    }),
  },
};
