import { dataOf, ignoreDoubleClick, type Action } from "../../../ui/windows/controls.ts";
import { currentMovie } from "../movie/current-model.ts";
import { toggleAim } from "./aim-commands.ts";

/** A press on a foe, on the stage or on the strip. */
export const aim: Action = ignoreDoubleClick((_, target) => {
  const movie = currentMovie();
  return movie && toggleAim(movie, dataOf(target, "person"));
});
