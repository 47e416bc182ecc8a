import { actorsOfType } from "../../../foundry/world.ts";
import { cutBarView } from "../../../ui/screenplay/cut-bar.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { trayView } from "../../../ui/strip/tray-view.ts";
import { waitingView } from "../../../ui/views/waiting.ts";
import { setPresent } from "../npc/controls.ts";
import { STORY } from "../story/model.ts";

export const characterTray = (actor: Actor.Implementation): Tray => ({
  template: "real-thing/strip/character-tray",
  view: (world) => trayView(actor, world),
});

export const NARRATOR_TRAY: Tray = {
  template: "real-thing/strip/narrator-tray",
  view: (world) => ({
    npcs: actorsOfType("npc").map(({ uuid, name, system }) => ({ uuid, name, present: system.present })),
    // The desk may be open too, with a list of its own.
    cutBar: { ...cutBarView(world, STORY, { cutLabel: "AMW.Strip.cut" }), listId: "amw-strip-ideas" },
    waiting: waitingView(world, STORY),
  }),
  edits: { present: setPresent },
};
