import { templatePath } from "../../../foundry/system.ts";
import { OpponentSheet } from "../../../ui/sheets/opponent-sheet.ts";

export class NpcSheet extends OpponentSheet {
  static override DEFAULT_OPTIONS = { classes: ["amw-sober"], position: { width: 460, height: 500 } };

  static override PARTS = { body: { template: templatePath("real-thing/npc/sheet") } };

  view(): object {
    return this.isHiddenFromUser ? this.face : this.common;
  }
}
