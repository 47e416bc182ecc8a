import { localize } from "../../../foundry/text.ts";
import { cutBarView } from "../../../ui/screenplay/cut-bar.ts";
import type { Tray } from "../../../ui/strip/game-strip.ts";
import { trayView } from "../../../ui/strip/tray-view.ts";
import { waitingView } from "../../../ui/views/waiting.ts";
import { STORY } from "../story/model.ts";

export const characterTray = (actor: Actor.Implementation): Tray => ({
  template: "real-thing/strip/character-tray",
  view: (world) => trayView(actor, world),
});

export const NARRATOR_TRAY: Tray = {
  template: "real-thing/strip/narrator-tray",
  view: (world) => ({
    cutBar: { ...cutBarView(world, STORY, { cutLabel: "AMW.Strip.cut" }), listId: "amw-strip-ideas" },
    waiting: waitingView(world, STORY),
    home: localize("REAL_THING.Desk.title"),
  }),
};
