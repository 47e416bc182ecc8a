import { templatePath } from "../../../foundry/system.ts";
import { CARD_ACTIONS } from "../../../ui/cards/card-actions.ts";
import { AmwActorSheet, type FaceView } from "../../../ui/sheets/actor-sheet.ts";
import type { TabsView } from "../../../ui/windows/base-window.ts";
import { dataOf, ignoreDoubleClick, type Edit } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { AMW_ACTIONS } from "../actions.ts";
import { chooseScript } from "../casting/choice-commands.ts";
import { setVillain } from "../casting/villain-commands.ts";
import type { Movie } from "../documents.ts";
import { dropMook } from "../set/commands.ts";
import type { WrapChoices } from "../wrap/rules.ts";
import { makeCurrent, seatStar, welcomePlayer } from "./commands.ts";
import { coverView, type CoverView } from "./cover-view.ts";
import { currentMovie, movieWithId } from "./current-model.ts";
import { draftOf } from "./drafts.ts";
import type { MovieWindow } from "./panel.ts";
import { PANEL_ACTIONS, PANEL_EDITS, PANELS, type PanelView } from "./panels.ts";

type MovieView = FaceView &
  CoverView &
  Partial<PanelView> & {
    readonly tabs: TabsView["tabs"];
    /** The name of the partial that draws the open tab. */
    readonly panel: string;
    readonly isDirector: boolean;
    readonly isSpare: boolean;
    readonly canMakeCurrent: boolean;
    readonly canAdjust: boolean;
  };

export class MovieSheet extends AmwActorSheet implements MovieWindow {
  wrapChoices: Partial<WrapChoices> = {};
  spotlight = "";
  private phase = "";

  static override DEFAULT_OPTIONS = {
    position: { width: 1000, height: 720 },
    actions: {
      ...CARD_ACTIONS,
      ...AMW_ACTIONS,
      ...PANEL_ACTIONS,
      welcome: ignoreDoubleClick(function (this: MovieSheet, _, target) {
        return welcomePlayer(this.movie, dataOf(target, "user"));
      }),
      makeCurrent(this: MovieSheet): Promise<void> {
        return makeCurrent(this.movie);
      },
    },
  };

  static override PARTS = { body: { template: templatePath("amw/movie/sheet") } };

  get movie(): Movie {
    return this.document as Movie;
  }

  override get edits(): Record<string, Edit<never>> {
    return { ...super.edits, ...PANEL_EDITS };
  }

  private get takesDrops(): boolean {
    return game.user.isGM && this.isEditable && !this.movie.system.isSpare;
  }

  protected override receiveActor(actor: Actor.Implementation): Promise<unknown> {
    if (!this.takesDrops) return this.refuseDrop(actor);
    if (actor.isType("villain")) return setVillain(this.movie, actor);
    if (actor.isType("extra")) return dropMook(this.movie, actor);
    return actor.isType("star") && !actor.pack ? seatStar(this.movie, actor) : this.refuseDrop(actor);
  }

  protected override receiveItem(item: Item.Implementation): Promise<unknown> {
    return item.isType("script") && this.takesDrops
      ? chooseScript(this.movie, item.uuid)
      : this.refuseDrop(item);
  }

  /** The one that suits the moment comes first. */
  private get tabIds(): string[] {
    const { phase, script, stars, isFinished, isSpare } = this.movie.system;
    const tournament = script.hasBracket ? ["bracket"] : [];
    if (isFinished) return ["credits", "board", "screenplay", ...tournament];
    if (isSpare) return ["board", ...tournament];
    // A pitch that Action! did not use, because another Director called it or it was cut off, keeps its tab.
    const pitch = game.user.isGM && (phase === "casting" || draftOf(this.movie, "pitch")) ? ["pitch"] : [];
    if (phase === "casting") return ["casting", ...pitch, "board", ...(game.user.isGM ? ["screenplay"] : [])];
    if (!game.user.isGM) {
      const isLate = stars.some((star) => star.isOwner && star.system.shooting !== this.movie);
      return isLate
        ? ["casting", "board", "screenplay", ...tournament]
        : ["board", "screenplay", ...tournament, "casting"];
    }
    return [
      "desk",
      "screenplay",
      "board",
      ...tournament,
      "casting",
      ...pitch,
      ...(this.chosenTab === "wrap" ? ["wrap"] : []),
    ];
  }

  async view(): Promise<MovieView> {
    const { movie } = this;
    const { phase, isFinished, isSpare } = movie.system;
    if (phase !== this.phase) {
      this.chosenTab = "";
      this.wrapChoices = {};
    }
    this.phase = phase;
    const { tab, tabs } = this.tabsOf(this.tabIds);
    const isDirector = game.user.isGM;
    return {
      ...this.face,
      ...(await PANELS[tab]?.view(this)),
      ...coverView(movie),
      tabs,
      panel: partial(PANELS[tab]?.template ?? ""),
      isDirector,
      isSpare: isSpare && !movie.pack,
      canMakeCurrent: isDirector && !isFinished && !isSpare && movie !== currentMovie(),
      canAdjust: isDirector && !isFinished,
    };
  }
}

/** Whoever is watching a movie's credits when the next one is made goes on to that one. */
export async function showInPlaceOfPrevious(actor: Actor.Implementation): Promise<void> {
  if (!actor.isType("movie") || actor.system.isSpare) return;
  const old = movieWithId(actor.system.previous)?.sheet;
  if (!old?.rendered) return;
  await old.close();
  await actor.sheet?.render(true);
}
