import { CAMARADERIE } from "../../../engine/ledger/counters.ts";
import { historyOf } from "../../../engine/ledger/history.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import { localize, rating, refusalText } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import { storyView, type ScenesView } from "../../../ui/screenplay/scenes-view.ts";
import { ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import { nextMovie } from "../movie/commands.ts";
import { movieAfter } from "../movie/current-model.ts";
import type { MovieWindow, Panel } from "../movie/panel.ts";
import { billingView, type BillingView } from "./billing-view.ts";
import { canTakeBackWrap, takeBackWrap, undoingWrap, unpaid } from "./commands.ts";

interface CurveView {
  readonly points: string;
  readonly label: string;
}

interface CreditsView extends BillingView {
  readonly curve: CurveView;
  /** For the Director alone, as the desk's list was. */
  readonly promises: readonly string[];
  readonly story: ScenesView;
  readonly canTakeBack: boolean;
  /** Why the wrap cannot be taken back just now, or "". */
  readonly takeBackRefusal: string;
  readonly canGoOn: boolean;
  readonly isUnpaid: boolean;
}

/** Drawn in a box of 100 by 6, one unit to a point of Camaraderie. */
function curveOf(movie: ActorSnapshot): CurveView {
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

export const credits: Panel<CreditsView> = {
  template: "amw/wrap/credits",

  view({ movie }) {
    const canTakeBack = game.user.isGM && canTakeBackWrap(movie);
    const undone = canTakeBack ? undoingWrap(movie, currentWorld()) : [];
    return {
      ...billingView(movie),
      promises: (game.user.isGM && movie.system.wrapped?.promises) || [],
      story: storyView(movie.snapshot, currentWorld()),
      curve: curveOf(movie.snapshot),
      canTakeBack,
      takeBackRefusal: isRefusal(undone) ? refusalText(undone) : "",
      canGoOn: game.user.isGM && !movie.pack && !movieAfter(movie),
      isUnpaid: game.user.isGM && unpaid(movie).length > 0,
    };
  },

  actions: {
    nextMovie: ignoreDoubleClick(function (this: MovieWindow, _, target) {
      return nextMovie(this.movie, target.hasAttribute("data-sequel"));
    }),
    rollCredits: ignoreDoubleClick(async function (this: MovieWindow) {
      await (await import("../titles/end-credits.ts")).rollCredits(this.movie);
    }),
    takeBack: ignoreDoubleClick(function (this: MovieWindow) {
      return takeBackWrap(this.movie);
    }),
  },
};
