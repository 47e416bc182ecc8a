import { templatePath } from "../../../foundry/system.ts";
import { CARD_ACTIONS } from "../../../ui/cards/card-actions.ts";
import { AmwActorSheet } from "../../../ui/sheets/actor-sheet.ts";
import type { Edit } from "../../../ui/windows/controls.ts";
import { AMW_ACTIONS } from "../actions.ts";
import type { Movie } from "../documents.ts";
import type { WrapChoices } from "../wrap/rules.ts";
import type * as Contents from "./contents.ts";
import { movieWithId } from "./current-model.ts";
import type { MovieWindow } from "./panel.ts";

/**
 * Foundry needs a sheet's class at start. Casting, the desk and the wrap are not needed until a Movie is
 * opened, so this class is only the window, and its first drawing loads what goes in it.
 */
export class MovieSheet extends AmwActorSheet implements MovieWindow {
  wrapChoices: Partial<WrapChoices> = {};
  spotlight = "";
  private phase = "";
  private contents: typeof Contents | undefined;

  static override DEFAULT_OPTIONS = {
    position: { width: 1000, height: 720 },
    actions: { ...CARD_ACTIONS, ...AMW_ACTIONS },
  };

  static override PARTS = { body: { template: templatePath("amw/movie/sheet") } };

  get movie(): Movie {
    return this.document as Movie;
  }

  override get edits(): Record<string, Edit<never>> {
    return { ...super.edits, ...this.contents?.MOVIE_EDITS };
  }

  /** Foundry calls this for an action that `DEFAULT_OPTIONS` does not list, and may do so for any mouse button. */
  protected override _onClickAction(
    event: PointerEvent,
    target: HTMLElement & { dataset: { action: string } },
  ): void {
    const action = this.contents?.MOVIE_ACTIONS[target.dataset.action];
    if (!action) super._onClickAction(event, target);
    else if (event.button === 0) action.call(this, event, target);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.contents?.addBoxStyles(this.element);
  }

  private get takesDrops(): boolean {
    return game.user.isGM && this.isEditable && !this.movie.system.isSpare;
  }

  protected override receiveActor(actor: Actor.Implementation): Promise<unknown> {
    return (this.takesDrops && this.contents?.dropActor(this.movie, actor)) || this.refuseDrop(actor);
  }

  protected override receiveItem(item: Item.Implementation): Promise<unknown> {
    return (this.takesDrops && this.contents?.dropItem(this.movie, item)) || this.refuseDrop(item);
  }

  async view(): Promise<Contents.MovieView> {
    this.contents ??= await import("./contents.ts");
    const { phase } = this.movie.system;
    if (phase !== this.phase) {
      this.chosenTab = "";
      this.wrapChoices = {};
    }
    this.phase = phase;
    return this.contents.movieView(this);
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
