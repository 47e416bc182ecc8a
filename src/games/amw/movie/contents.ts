// The Movie's tabs and its own buttons.
import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import type { ReasonView } from "../../../ui/strip/game-strip.ts";
import type { TabsView } from "../../../ui/windows/base-window.ts";
import { dataOf, ignoreDoubleClick, type Action } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { openStore } from "../open.ts";
import { openBox } from "../box/window.ts";
import { villainDraftOf } from "../casting/villain-commands.ts";
import { camaraderieReasons } from "../shoot/camaraderie-view.ts";
import { isBallotOut } from "../wrap/ballot-commands.ts";
import { makeCurrent, welcomePlayer } from "./commands.ts";
import { coverView, type CoverView } from "./cover-view.ts";
import { currentMovie } from "./current-model.ts";
import type { MovieWindow } from "./panel.ts";
import { hasPitch } from "./drafts.ts";
import { PANEL_ACTIONS, PANELS, type PanelView } from "./panels.ts";

export type MovieView = FaceView &
  CoverView &
  Partial<PanelView> & {
    readonly tabs: TabsView["tabs"];
    /** The name of the partial that draws the open tab. */
    readonly panel: string;
    readonly isDirector: boolean;
    /** The Director has chosen one, whom Action! will reveal. */
    readonly isVillainSecret: boolean;
    readonly canMakeCurrent: boolean;
    readonly canAdjust: boolean;
    readonly reasons: readonly ReasonView[];
  };

export const MOVIE_ACTIONS: Record<string, Action<MovieWindow>> = {
  ...PANEL_ACTIONS,
  welcome: ignoreDoubleClick(function (this: MovieWindow, _, target) {
    return welcomePlayer(this.movie, dataOf(target, "user"));
  }),
  openBox() {
    return openBox(this.movie);
  },
  openStore,
  makeCurrent() {
    return makeCurrent(this.movie);
  },
};

/** The first tab opens by default, so the one that is most needed now comes first. */
function tabIds({ movie, chosenTab }: MovieWindow): string[] {
  const { phase, script, stars, isFinished } = movie.system;
  const tournament = script.hasBracket ? ["bracket"] : [];
  if (isFinished) return ["credits", "screenplay", "bonds", ...tournament];
  // A pitch that Action! did not use, because it was cut off, keeps its tab.
  const pitch = game.user.isGM && (phase === "casting" || hasPitch(movie)) ? ["pitch"] : [];
  if (phase === "casting") return ["casting", ...pitch, "screenplay", "bonds"];
  if (!game.user.isGM) {
    const isLate = stars.some((star) => star.isOwner && star.system.shooting !== movie);
    return isLate
      ? ["casting", "screenplay", "bonds", ...tournament]
      : ["screenplay", "bonds", ...tournament, "casting"];
  }
  return [
    "desk",
    "screenplay",
    "bonds",
    ...tournament,
    "casting",
    ...pitch,
    ...(chosenTab === "wrap" || isBallotOut(movie) ? ["wrap"] : []),
  ];
}

export async function movieView(sheet: MovieWindow): Promise<MovieView> {
  const { movie } = sheet;
  const { isFinished } = movie.system;
  const { tab, tabs } = sheet.tabsOf(tabIds(sheet));
  const isDirector = game.user.isGM;
  return {
    ...sheet.face,
    ...(await PANELS[tab]?.view(sheet)),
    ...coverView(movie),
    tabs,
    panel: partial(PANELS[tab]?.template ?? ""),
    isDirector,
    isVillainSecret: isDirector && movie.system.phase === "casting" && villainDraftOf(movie) !== "",
    canMakeCurrent: isDirector && !isFinished && !movie.pack && movie !== currentMovie(),
    canAdjust: isDirector && !isFinished,
    reasons: isDirector && movie.system.phase === "shooting" && !isFinished ? camaraderieReasons() : [],
  };
}
