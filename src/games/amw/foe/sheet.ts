import { LIMITS } from "../../../engine/schema/primitives.ts";
import { update } from "../../../foundry/document-calls.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { OpponentSheet } from "../../../ui/sheets/opponent-sheet.ts";
import { TOOL_ACTIONS, toolsFor } from "../../../ui/sheets/workshop-buttons.ts";
import type { Edit } from "../../../ui/windows/controls.ts";
import { AMW_ACTIONS } from "../actions.ts";

export class FoeSheet extends OpponentSheet {
  static override DEFAULT_OPTIONS = { actions: { ...TOOL_ACTIONS, ...AMW_ACTIONS } };

  static override PARTS = { body: { template: templatePath("amw/foe/sheet") } };

  override get edits(): Record<string, Edit<never>> {
    const lines = (text: string): string[] =>
      text
        .split("\n")
        .map((line) => line.trim().slice(0, LIMITS.line))
        .filter(Boolean);
    return {
      ...super.edits,
      moves: ({ value }) => update(this.document, { system: { moves: lines(value) } }),
    };
  }

  view(): object {
    const kind = localize(`TYPES.Actor.${this.document.type}`);
    if (this.isHiddenFromUser) return { ...this.face, kind };
    const { system, snapshot } = this.document as Actor.OfType<"villain">;
    const { dead, deathOpen, counters } = snapshot.state;
    const isDown = snapshot.kind === "extra" && counters.harm >= system.harm.max;
    return {
      ...this.common,
      kind,
      badges: dead || isDown ? [localize(dead ? "AMW.Foe.finished" : "AMW.Foe.down")] : [],
      canFinish: this.isEditable && !dead && snapshot.kind === "villain",
      deathOpen: deathOpen && !dead,
      tools: toolsFor(this.document, this.isEditable),
      moveLines: system.content.moves.join("\n"),
      moves: system.content.moves,
    };
  }
}
