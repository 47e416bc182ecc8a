import { templatePath } from "../../../foundry/system.ts";
import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import { OpponentSheet, type OpponentView } from "../../../ui/sheets/opponent-sheet.ts";

export class NpcSheet extends OpponentSheet {
  static override DEFAULT_OPTIONS = { classes: ["amw-sober"], position: { width: 460, height: 500 } };

  static override PARTS = { body: { template: templatePath("real-thing/npc/sheet") } };

  view(): FaceView | OpponentView {
    return this.isHiddenFromUser ? this.face : this.common;
  }
}
