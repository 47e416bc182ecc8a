import { ofKind, statusesOf } from "../../../engine/effects/ongoing.ts";
import type { Change } from "../../../engine/ledger/change.ts";
import { COMPLICATIONS, INJURIES, type Status } from "../../../engine/schema/constants.ts";
import { anEffect } from "../../../engine/schema/effect.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import { changeByHand } from "../../../foundry/commands/by-hand.ts";
import { localize } from "../../../foundry/text.ts";
import { currentWorld } from "../../../foundry/world.ts";
import type { FaceView } from "../../../ui/sheets/actor-sheet.ts";
import { PlayerSheetBody } from "../../../ui/sheets/player-sheet.ts";
import { historyView, type HistoryView } from "../../../ui/views/history.ts";
import { playView, type PlayView } from "../../../ui/views/play.ts";
import { stepperView, type StepperView } from "../../../ui/views/vitals.ts";
import type { TabsView } from "../../../ui/windows/base-window.ts";
import type { Choice, Edit } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";
import { facingChoices } from "./facing-view.ts";

interface MarkView {
  readonly status: Status;
  readonly label: string;
  readonly tip: string;
  readonly on: boolean;
}

interface CharacterView extends FaceView, PlayView {
  readonly tabs: TabsView["tabs"];
  /** The name of the partial that draws the open tab. */
  readonly panel: string;
  readonly system: Actor.OfType<"character">["system"];
  readonly badges: readonly string[];
  readonly discoveries: StepperView;
  readonly isUnrated: boolean;
  readonly marks: readonly { readonly label: string; readonly boxes: readonly MarkView[] }[];
  readonly foes: readonly Choice[];
}

const MARKS: Record<string, readonly Status[]> = {
  injuries: INJURIES,
  complications: COMPLICATIONS,
  out: ["incapacitated"],
};

function marking({ state }: ActorSnapshot, status: Status, on: boolean): Change[] {
  if (on) return [{ op: "gain", source: "", against: "", effect: anEffect({ kind: "status", status }) }];
  return ofKind(state.effects, "status")
    .filter(({ effect }) => effect.status === status)
    .map(({ id }) => ({ op: "spend", id }));
}

export class CharacterSheetBody extends PlayerSheetBody {
  override get edits(): Record<string, Edit<never>> {
    return {
      ...super.edits,
      mark: ({ value, checked }) =>
        changeByHand(this.document, (snapshot) => marking(snapshot, value as Status, checked)),
    };
  }

  async view(): Promise<FaceView | CharacterView | (CharacterView & HistoryView)> {
    if (this.isHiddenFromUser) return this.face;
    const { snapshot, system } = this.document as Actor.OfType<"character">;
    const world = currentWorld();
    const statuses = statusesOf(snapshot, world);
    const { tab, tabs } = this.tabsOf(["play", "details", "history"]);
    return {
      ...this.face,
      ...playView(this.document, world),
      ...(tab === "history" && historyView(snapshot)),
      tabs,
      panel: partial(tab === "history" ? "parts/history" : `real-thing/character/${tab}`),
      system,
      badges: statuses.has("incapacitated") ? [localize("AMW.Status.incapacitated")] : [],
      discoveries: stepperView(snapshot, "discoveries"),
      isUnrated: this.isEditable && Object.values(snapshot.baseStats).every((score) => score === 0),
      marks: Object.entries(MARKS).map(([kind, each]) => ({
        label: localize(`REAL_THING.Character.${kind}`),
        boxes: each.map((status) => ({
          status,
          label: localize(`AMW.Status.${status}`),
          tip: localize(`REAL_THING.Mark.${status}`),
          on: statuses.has(status),
        })),
      })),
      foes: facingChoices(this.document),
    };
  }
}
