import styles from "../../../../styles/amw/box.css?inline";
import compositions from "../../../../styles/amw/box-compositions.css?inline";
import { slugOf } from "../../../engine/schema/primitives.ts";
import { PlainWindow } from "../../../foundry/applications.ts";
import { actorAt } from "../../../foundry/document-calls.ts";
import { templatePath } from "../../../foundry/system.ts";
import { withLiveRedraw } from "../../../ui/windows/base-window.ts";
import { dataOf, ignoreDoubleClick } from "../../../ui/windows/controls.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { showingPresses } from "../../../ui/windows/presses.ts";
import type { Movie } from "../documents.ts";
import { backView, type BackView } from "./back-view.ts";
import { frontView, type FrontView } from "./front-view.ts";

/** For every window that draws a box. */
export const BOX_STYLES: string = styles + compositions;

interface BoxView {
  readonly front: FrontView;
  readonly back: BackView;
}

/** One movie's box, opened out flat. */
class BoxWindow extends withLiveRedraw(PlainWindow) {
  static override DEFAULT_OPTIONS = {
    id: "amw-box",
    classes: ["amw"],
    window: { title: "AMW.Box.title", resizable: true },
    position: { width: 840, height: 720 },
    actions: showingPresses({
      savePicture: ignoreDoubleClick(async function (this: BoxWindow, _, target) {
        const { savePicture } = await import("./save.ts");
        const part = dataOf(target, "side");
        const element = this.element.querySelector(`.amw-box-${part}`);
        const name = [slugOf(this.movie.name) || "movie", ...(part === "front" ? [] : ["box"])].join("-");
        if (element) await savePicture(element, `${name}.png`);
      }),
      async openTape(this: BoxWindow): Promise<void> {
        await this.movie.sheet?.render(true);
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("amw/box/window") } };

  constructor(public movie: Movie) {
    super({});
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    addStyles(this.element, BOX_STYLES);
  }

  override async redraw(): Promise<void> {
    await (this.movie.pack || actorAt(this.movie.uuid) ? super.redraw() : this.close());
  }

  view(): BoxView {
    const { movie } = this;
    return { front: frontView(movie, "box"), back: backView(movie) };
  }
}

let opened: BoxWindow | undefined;

export async function openBox(movie: Movie): Promise<void> {
  opened ??= new BoxWindow(movie);
  opened.movie = movie;
  await opened.render({ force: true });
  opened.bringToFront();
}
