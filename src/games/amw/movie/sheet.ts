import creditsStyles from "../../../../styles/amw/credits.css?inline";
import deskStyles from "../../../../styles/amw/desk.css?inline";
import sequelStyles from "../../../../styles/amw/sequel.css?inline";
import { CARD_ACTIONS } from "../../../ui/cards/card-actions.ts";
import { ActorSheetBody } from "../../../ui/sheets/actor-sheet.ts";
import type { Action, Edit } from "../../../ui/windows/controls.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { AMW_ACTIONS } from "../actions.ts";
import { BOX_STYLES } from "../box/window.ts";
import { replaceScript, replaceVillain } from "../casting/mid-movie.ts";
import { setVillain } from "../casting/villain-commands.ts";
import type { Movie } from "../documents.ts";
import { dropMook } from "../set/commands.ts";
import type { WrapChoices } from "../wrap/rules.ts";
import { seatStar } from "./commands.ts";
import { MOVIE_ACTIONS, movieView, type MovieView } from "./contents.ts";
import type { MovieWindow } from "./panel.ts";
import { PANEL_EDITS } from "./panels.ts";

/** Gives nothing for a document that has no place on a Movie. */
function dropActor(movie: Movie, actor: Actor.Implementation): Promise<unknown> | undefined {
  if (actor.isType("villain"))
    return replaceVillain(movie, actor.uuid === movie.system.villain.uuid, () => setVillain(movie, actor));
  if (actor.isType("extra")) return dropMook(movie, actor);
  return actor.isType("star") && !actor.pack ? seatStar(movie, actor) : undefined;
}

export class MovieSheetBody extends ActorSheetBody implements MovieWindow {
  wrapChoices: Partial<WrapChoices> = {};
  private phase = "";

  override get actions(): Record<string, Action<never>> {
    return { ...super.actions, ...CARD_ACTIONS, ...AMW_ACTIONS, ...MOVIE_ACTIONS };
  }

  get movie(): Movie {
    return this.document as Movie;
  }

  override get edits(): Record<string, Edit<never>> {
    return { ...super.edits, ...PANEL_EDITS };
  }

  override onOpen(): void {
    addStyles(this.element, BOX_STYLES, deskStyles, creditsStyles, sequelStyles);
  }

  close(): Promise<unknown> {
    return this.document.sheet?.close() ?? Promise.resolve();
  }

  private get takesDrops(): boolean {
    return game.user.isGM && this.isEditable;
  }

  protected override receiveActor(actor: Actor.Implementation): Promise<unknown> {
    return (this.takesDrops && dropActor(this.movie, actor)) || this.refuseDrop(actor);
  }

  protected override receiveItem(item: Item.Implementation): Promise<unknown> {
    return this.takesDrops && item.isType("script")
      ? replaceScript(this.movie, item.uuid)
      : this.refuseDrop(item);
  }

  view(): Promise<MovieView> {
    const { phase } = this.movie.system;
    if (phase !== this.phase) {
      this.sheet.chosenTab = "";
      this.wrapChoices = {};
    }
    this.phase = phase;
    return movieView(this);
  }
}
