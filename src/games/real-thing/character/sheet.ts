import { ofKind, statusesOf } from "../../../engine/effects/ongoing.ts";
import type { Change } from "../../../engine/ledger/entries.ts";
import { COMPLICATIONS, INJURIES, type Status } from "../../../engine/schema/constants.ts";
import { anEffect } from "../../../engine/schema/effect.ts";
import type { ActorSnapshot } from "../../../engine/snapshots.ts";
import { changeByHand } from "../../../foundry/commands/by-hand.ts";
import { templatePath } from "../../../foundry/system.ts";
import { localize } from "../../../foundry/text.ts";
import { actorsOfType, currentWorld } from "../../../foundry/world.ts";
import { PlayerSheet } from "../../../ui/sheets/player-sheet.ts";
import { historyView } from "../../../ui/views/history.ts";
import { stepperView } from "../../../ui/views/vitals.ts";
import { choices, type Edit } from "../../../ui/windows/controls.ts";
import { partial } from "../../../ui/windows/templates.ts";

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

export class CharacterSheet extends PlayerSheet {
  static override DEFAULT_OPTIONS = { classes: ["amw-sober"] };

  static override PARTS = { body: { template: templatePath("real-thing/character/sheet") } };

  override get edits(): Record<string, Edit<never>> {
    return {
      ...super.edits,
      mark: ({ value, checked }) =>
        changeByHand(this.document, (snapshot) => marking(snapshot, value as Status, checked)),
    };
  }

  async view(): Promise<object> {
    if (this.isHiddenFromUser) return this.face;
    const { snapshot, system } = this.document as Actor.OfType<"character">;
    const world = currentWorld();
    const statuses = statusesOf(snapshot, world);
    const { tab, tabs } = this.tabsOf(["play", "details", "history"]);
    const npcs = actorsOfType("npc").filter((npc) => npc.system.present);
    return {
      ...this.face,
      ...this.playView(world),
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
      foes: choices(
        [
          { value: "", label: localize("REAL_THING.Character.nobody") },
          ...npcs.map(({ uuid, snapshot: { name } }) => ({ value: uuid, label: name })),
        ],
        system.usualFoe,
      ),
    };
  }
}
