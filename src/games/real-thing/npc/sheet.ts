import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import { OpponentSheetBody, type OpponentView } from "../../../ui/sheets/opponent-sheet.ts";

export class NpcSheetBody extends OpponentSheetBody {
  view(): FaceView | OpponentView {
    return this.isHiddenFromUser ? this.face : this.common;
  }
}
