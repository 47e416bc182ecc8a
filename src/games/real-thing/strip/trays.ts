import { update } from "../../../foundry/document-calls.ts";
import { actorsOfType } from "../../../foundry/world.ts";
import { cutBarView, type CutBarView } from "../../../ui/screenplay/cut-bar.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { trayView } from "../../../ui/strip/tray-view.ts";
import { waitingView, type WaitingView } from "../../../ui/views/waiting.ts";
import { facingChoices } from "../character/facing-view.ts";
import { setPresent } from "../npc/controls.ts";
import { STORY } from "../story/model.ts";

export const characterTray = (actor: Actor.Implementation): Tray => ({
  template: "real-thing/strip/character-tray",
  view: (world) => ({ ...trayView(actor, world), foes: facingChoices(actor) }),
  edits: { facing: (control) => update(actor, { system: { facing: control.value } }) },
});

interface NarratorTrayView {
  readonly npcs: readonly { readonly uuid: string; readonly name: string; readonly present: boolean }[];
  readonly cutBar: CutBarView;
  readonly waiting: readonly WaitingView[];
}

export const NARRATOR_TRAY: Tray = {
  template: "real-thing/strip/narrator-tray",
  view: (world): NarratorTrayView => ({
    npcs: actorsOfType("npc").map(({ uuid, name, system }) => ({ uuid, name, present: system.present })),
    // The desk may be open too, with a list of its own.
    cutBar: { ...cutBarView(world, STORY, { cutLabel: "AMW.Strip.cut" }), listId: "amw-strip-ideas" },
    waiting: waitingView(world, STORY),
  }),
  edits: { present: setPresent },
};
