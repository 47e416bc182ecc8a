import { scenesOf } from "../../../engine/screenplay/played.ts";
import { localize } from "../../../foundry/text.ts";
import type { GameStrip } from "../../../ui/strip/game-strip.ts";
import { isIncapacitated, movesOn, currentEvents } from "../../../engine/rolls/availability.ts";
import { STORY } from "../story/model.ts";

/** The plain strip: the scene, the characters and who else is there. A story has no title and keeps no score. */
export const REAL_THING_STRIP: GameStrip = {
  headline(world) {
    const story = world.find(STORY);
    if (!story?.cast.length) return undefined;
    const { number = 1, line = "" } = scenesOf(story).at(-1) ?? {};
    return {
      production: STORY,
      title: "",
      stage: localize("AMW.Screenplay.scene", { number }),
      line,
      meters: [],
      onSet: (story.othersPresent ?? []).map(({ name }) => ({ name })),
    };
  },

  faceNotes(actor, world) {
    const { snapshot } = actor;
    const isOut = actor.testUserPermission(game.user, "OBSERVER") && isIncapacitated(snapshot, world);
    return {
      badge: isOut ? localize("AMW.Status.incapacitated") : "",
      prompts: movesOn(snapshot, world, currentEvents(snapshot, world)).length,
    };
  },

  loadPlayerTray: async (actor) => (await import("./trays.ts")).characterTray(actor),
  loadDirectorTray: async () => (await import("./trays.ts")).NARRATOR_TRAY,
};
