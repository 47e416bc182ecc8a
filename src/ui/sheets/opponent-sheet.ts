import { isSingleFoe, publicFace, setPublicName } from "../../foundry/tokens/public-face.ts";
import { currentWorld } from "../../foundry/world.ts";
import { historyView, type HistoryView } from "../views/history.ts";
import { pendingView, type PendingView } from "../views/pending.ts";
import { trackViews, type TrackView } from "../views/vitals.ts";
import type { Edit } from "../windows/controls.ts";
import { ActorSheetBody, type FaceView } from "./actor-sheet.ts";

export interface OpponentView extends FaceView {
  readonly system: Actor.Implementation["system"];
  /** The public name, on the sheet of a foe whose tokens share one. */
  readonly knownAs: string | null;
  readonly tracks: readonly TrackView[];
  readonly pending: PendingView;
  readonly history: HistoryView;
}

/** What the sheets of both games' foes have in common. */
export abstract class OpponentSheetBody extends ActorSheetBody {
  override get edits(): Record<string, Edit<never>> {
    return { ...super.edits, knownAs: ({ value }) => setPublicName(this.document, value) };
  }

  protected get common(): OpponentView {
    const { snapshot, system } = this.document;
    return {
      ...this.face,
      system,
      knownAs: this.isEditable && isSingleFoe(this.document) ? publicFace(this.document).name : null,
      tracks: trackViews(snapshot),
      pending: pendingView(snapshot, currentWorld()),
      history: historyView(snapshot),
    };
  }
}
