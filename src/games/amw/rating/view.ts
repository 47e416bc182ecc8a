// Rate this movie: a fold at casting that holds the box's rating, and the table's lines and veils.

import { localize } from "../../../foundry/text.ts";
import { boundariesView, BOUNDARY_ACTIONS, type BoundariesView } from "../../../ui/safety/boundaries.ts";
import { dataOf, type Action } from "../../../ui/windows/controls.ts";
import type { Movie } from "../documents.ts";
import { whyNotDirect } from "../movie/commands.ts";
import type { MovieWindow } from "../movie/panel.ts";
import { rateMovie } from "./commands.ts";
import { ratingOf, RATINGS, type Rating } from "./rules.ts";

export interface RatingView {
  readonly certificates: readonly {
    readonly id: Rating;
    readonly mark: string;
    readonly meaning: string;
    readonly isChosen: boolean;
  }[];
  readonly isLocked: boolean;
  /** What the fold says while it is closed. */
  readonly outcome: string;
  readonly boundaries: BoundariesView;
}

export function ratingView(movie: Movie): RatingView {
  const rating = ratingOf(movie.system.rating);
  const boundaries = boundariesView();
  const counts = Object.fromEntries(boundaries.lists.map(({ kind, texts }) => [kind, texts.length]));
  return {
    certificates: RATINGS.map((id) => ({
      id,
      mark: localize(`AMW.Rating.${id}.mark`),
      meaning: localize(`AMW.Rating.${id}.meaning`),
      isChosen: id === rating,
    })),
    isLocked: whyNotDirect(movie) !== undefined,
    outcome: localize("AMW.Rating.outcome", { mark: localize(`AMW.Rating.${rating}.mark`), ...counts }),
    boundaries,
  };
}

export const RATING_ACTIONS: Readonly<Record<string, Action<MovieWindow>>> = {
  ...BOUNDARY_ACTIONS,
  rateMovie(_, target) {
    return rateMovie(this.movie, ratingOf(dataOf(target, "rating")));
  },
};
