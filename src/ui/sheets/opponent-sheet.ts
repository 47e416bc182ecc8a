import { currentWorld } from "../../foundry/world.ts";
import { trackViews } from "../views/desk.ts";
import { historyView } from "../views/history.ts";
import { pendingView } from "../views/vitals.ts";
import { AmwActorSheet } from "./actor-sheet.ts";

/** What the sheets of both games' foes have in common. */
export abstract class OpponentSheet extends AmwActorSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 500, height: 620 } };

  protected get common(): object {
    const { snapshot, system } = this.document;
    return {
      ...this.face,
      system,
      tracks: trackViews(snapshot),
      pending: pendingView(snapshot, currentWorld()),
      history: historyView(snapshot),
    };
  }
}
