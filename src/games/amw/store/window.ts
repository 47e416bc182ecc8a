import styles from "../../../../styles/amw/store.css?inline";
import { PlainWindow } from "../../../foundry/applications.ts";
import { templatePath } from "../../../foundry/system.ts";
import { withLiveRedraw } from "../../../ui/windows/base-window.ts";
import { dataOf, withActor, type Control } from "../../../ui/windows/controls.ts";
import { addStyles } from "../../../ui/windows/inline-styles.ts";
import { showingPresses } from "../../../ui/windows/presses.ts";
import { BOX_STYLES, openBox } from "../box/window.ts";
import { storeView, type StoreView } from "./view.ts";

/** Every finished movie, face out on a shelf, beside the stars ranked by Star Power. */
class StoreWindow extends withLiveRedraw(PlainWindow) {
  private search = "";
  private bay = 0;

  static override DEFAULT_OPTIONS = {
    id: "amw-store",
    classes: ["amw"],
    window: { title: "AMW.Store.title", resizable: true },
    position: { width: 940, height: 720 },
    actions: showingPresses({
      async turnBay(this: StoreWindow, _: Event, target: HTMLElement): Promise<void> {
        this.bay += Number(dataOf(target, "by"));
        await this.render();
      },
      async openBox(_: Event, target: HTMLElement): Promise<void> {
        await withActor(target, async (actor) => actor.isType("movie") && openBox(actor));
      },
    }),
  };

  static override PARTS = { body: { template: templatePath("amw/store/window") } };

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    addStyles(this.element, BOX_STYLES, styles);
    // The search is the only field, and narrows the shelf at each letter.
    this.element.addEventListener("input", ({ target }) => {
      this.search = (target as Control).value;
      this.bay = 0;
      void this.render();
    });
  }

  view(): StoreView {
    const view = storeView(this.search, this.bay);
    this.bay = view.bay;
    return view;
  }
}

let opened: StoreWindow | undefined;

export async function showStore(): Promise<void> {
  await (opened ??= new StoreWindow()).render({ force: true });
}
