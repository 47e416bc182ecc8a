import type { GameData } from "../../foundry/game-data.ts";
import { actorsOfType } from "../../foundry/world.ts";
import { isStarted, openStart } from "../../ui/chrome/start.ts";
import type { GameInterface } from "../../ui/game-interface.ts";
import { redrawAll } from "../../ui/windows/redraw.ts";
import { CharacterModel } from "./character/model.ts";
import { NpcModel, presentNpcs } from "./npc/model.ts";
import { CharacterSheet, NpcSheet } from "./sheets.ts";
import { registerStory, STORY, storySnapshot, writeStory } from "./story/model.ts";
import { REAL_THING_STRIP } from "./strip/strip.ts";

export const REAL_THING_DATA: GameData = {
  actorModels: { character: CharacterModel, npc: NpcModel },
  itemModels: {},
  currentProduction: () => STORY,
  findProduction: (uuid) => (uuid === STORY ? storySnapshot() : undefined),
  writeProduction: writeStory,
  foesInReach: () => presentNpcs().map(({ uuid }) => uuid),
  isStarted: () => actorsOfType("character").length > 0,
  startingActors: () => Promise.resolve([]),
  finishStart: () => Promise.resolve(),
};

export const REAL_THING_INTERFACE: GameInterface = {
  actorSheets: [
    [CharacterSheet, ["character"]],
    [NpcSheet, ["npc"]],
  ],
  itemSheets: [],
  loadActions: () => Promise.resolve({}),
  api: {},
  strip: REAL_THING_STRIP,
  homeLabel: () => (game.user.isGM ? "REAL_THING.Desk.title" : ""),
  openHome: async () => (isStarted() ? (await import("./desk/window.ts")).openNarratorDesk() : openStart()),
  needsAttention: () => false,
  cardSections: () => Promise.resolve([]),
  sheetlessResult: () => "",
  onInit: () => registerStory(redrawAll),
};
