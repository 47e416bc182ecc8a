import type { Villain } from "../../../engine/schema/content.ts";
import { LIMITS } from "../../../engine/schema/primitives.ts";
import { isVillain } from "../../../engine/snapshots.ts";
import { update } from "../../../foundry/document-calls.ts";
import { localize } from "../../../foundry/text.ts";
import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import { OpponentSheetBody } from "../../../ui/sheets/opponent-sheet.ts";
import { TOOL_ACTIONS, toolsFor, type ToolView } from "../../../ui/sheets/workshop-buttons.ts";
import type { Action, Edit } from "../../../ui/windows/controls.ts";
import { AMW_ACTIONS } from "../actions.ts";
import { FACE_ACTIONS } from "../faces/actions.ts";

interface FoeView extends FaceView {
  readonly kind: string;
  readonly badges: readonly string[];
  readonly canFinish: boolean;
  readonly canBringBack: boolean;
  readonly deathOpen: boolean;
  /** A Villain's scheme is for the Director alone, even if a player owns him. */
  readonly hasScheme: boolean;
  readonly tools: readonly ToolView[];
  /** As the rules read it, which for an old world's villain may differ from what is stored. */
  readonly content: Villain;
  readonly moveLines: string;
  /** The highest attack or armor. */
  readonly most: number;
}

export class FoeSheetBody extends OpponentSheetBody {
  override get actions(): Record<string, Action<never>> {
    return { ...super.actions, ...TOOL_ACTIONS, ...AMW_ACTIONS, ...FACE_ACTIONS };
  }

  override get edits(): Record<string, Edit<never>> {
    const lines = (text: string): string[] =>
      text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean);
    return {
      ...super.edits,
      moves: ({ value }) => update(this.document, { system: { moves: lines(value) } }),
    };
  }

  view(): FoeView | (FaceView & Pick<FoeView, "kind">) {
    const kind = localize(`TYPES.Actor.${this.document.type}`);
    if (this.isHiddenFromUser) return { ...this.face, kind };
    const { system, snapshot } = this.document as Actor.OfType<"villain">;
    const { dead, deathOpen, counters } = snapshot.state;
    const isDown = snapshot.kind === "extra" && counters.harm >= system.harm.max;
    return {
      ...this.common,
      ...this.face,
      kind,
      badges: dead || isDown ? [localize(dead ? "AMW.Foe.finished" : "AMW.Foe.down")] : [],
      canBringBack: this.isEditable && dead,
      canFinish: this.isEditable && !dead && isVillain(snapshot),
      deathOpen: deathOpen && !dead,
      hasScheme: game.user.isGM && isVillain(snapshot),
      tools: toolsFor(this.document, this.isEditable),
      moveLines: system.content.moves.join("\n"),
      content: system.content,
      most: LIMITS.amount,
    };
  }
}
