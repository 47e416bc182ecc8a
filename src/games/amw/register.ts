import type { GameData } from "../../foundry/game-data.ts";
import { readOnce } from "../../foundry/read-once.ts";
import { copyOutline } from "../../foundry/screenplay/outline.ts";
import { registerHiddenSetting } from "../../foundry/settings.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { localize } from "../../foundry/text.ts";
import type { GameInterface } from "../../ui/game-interface.ts";
import { redrawAll } from "../../ui/windows/redraw.ts";
import { finishPurchases } from "./career/price-commands.ts";
import { ExtraModel, VillainModel } from "./foe/model.ts";
import { MOOK_HARM } from "./harm/rules.ts";
import { AMW_API } from "./macro-api.ts";

import { currentMovie, movieWithId } from "./movie/current-model.ts";
import { MovieModel } from "./movie/model.ts";
import { watchRenames } from "./movie/renames.ts";
import { openMovie, openStore } from "./open.ts";
import type { AMW_PLAY } from "./play.ts";

import { RoleModel } from "./role/model.ts";
import { findMember, foesInReach } from "./set/model.ts";
import { registerStage, startStage } from "./stage/start.ts";
import { StarModel } from "./star/model.ts";
import { facesOnSet } from "./strip/on-set-view.ts";
import { AMW_STRIP } from "./strip/strip.ts";
import { FoeSheet, MovieSheet, RoleSheet, showInPlaceOfPrevious, StarSheet } from "./sheets.ts";
import { greetUser } from "./titles/greet.ts";
import { registerTitleSettings, watchForCues } from "./titles/watch.ts";
import { registerBallot, reopenBallots } from "./wrap/ballot-commands.ts";

const loadOwnPlay = readOnce<void, typeof AMW_PLAY>(async () => (await import("./play.ts")).AMW_PLAY);

export const AMW_DATA: GameData = {
  actorModels: { star: StarModel, villain: VillainModel, extra: ExtraModel, movie: MovieModel },
  itemModels: { role: RoleModel },
  currentProduction: () => currentMovie()?.uuid ?? "",
  findProduction: (uuid) =>
    uuid.startsWith("Actor.") ? movieWithId(uuid.slice("Actor.".length))?.snapshot : undefined,
  findSetMember: findMember,
  foesInReach,
  isStarted: () => currentMovie() !== undefined,
  startingActors: async (...given) => (await import("./movie/commands.ts")).firstMovie(...given),
  finishStart: async (characters) => (await import("./movie/commands.ts")).seatNewcomers(characters),
  prepareUpgrade: async (actors) => (await import("./upgrade/commands.ts")).prepareUpgrade(actors),
  deletionOf: async (actor) => (await import("./movie/deletion-commands.ts")).deletionOf(actor),
};

export const AMW_INTERFACE: GameInterface = {
  actorSheets: [
    [StarSheet, ["star"]],
    [FoeSheet, ["villain", "extra"]],
    [MovieSheet, ["movie"]],
  ],
  itemSheets: [[RoleSheet, ["role"]]],
  loadActions: async () => (await loadOwnPlay()).actions,
  api: AMW_API,
  strip: AMW_STRIP,
  homeLabel: () => "AMW.Sidebar.movie",
  openHome: openMovie,
  sidebarButtons: { "AMW.Store.title": openStore },
  startWithScript: async (...answers) =>
    (await import("./quick-start/commands.ts")).startWithScript(...answers),
  needsAttention: (character) => character.isType("star") && character.system.isBlank,
  cardSections: async (...given) => (await loadOwnPlay()).cardSections(...given),
  sheetlessResult(total, qualities) {
    const drops = total >= MOOK_HARM || qualities.includes("deadly") || qualities.includes("s-harm");
    return localize(drops ? "AMW.Hit.mookDrops" : "AMW.Hit.mookStands");
  },
  facesOnSet,
  onInit() {
    registerHiddenSetting("drafts", "client");
    registerHiddenSetting("reminders", "client", () => redrawAll());
    registerBallot(redrawAll);
    registerStage();
    registerTitleSettings();
    Hooks.on("createActor", (actor: Actor.Implementation, _: unknown, userId: string) => {
      if (actor.isType("movie") && userId === game.user.id) void copyOutline(actor);
    });
    Hooks.on("createActor", (actor: Actor.Implementation) => void showInPlaceOfPrevious(actor));
  },
  async onReady() {
    startStage();
    watchForCues();
    watchRenames();
    greetUser();
    await reopenBallots();
    await finishPurchases();
    if (game.user.isGM && Object.keys(game.settings.get(SYSTEM_ID, "drafts")).length > 0)
      await (await import("./movie/browser-drafts.ts")).bringDraftsOver();
  },
};
