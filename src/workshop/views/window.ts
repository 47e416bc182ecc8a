import styles from "../../../styles/workshop.css?inline";
import { PlainWindow, type WindowOptions } from "../../foundry/applications.ts";
import { currentGame } from "../../foundry/settings.ts";
import { withLiveRedraw } from "../../ui/windows/base-window.ts";
import { addStyles } from "../../ui/windows/inline-styles.ts";

export const gameClasses = (): { classes: string[] } => ({ classes: [...currentGame().classes] });

export abstract class WorkshopWindow extends withLiveRedraw(PlainWindow) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["amw", "amw-workshop"],
    window: { resizable: true },
  };

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    addStyles(this.element, styles);
  }
}
