import { VERSIONS, WORLD_COLLECTIONS } from "../common/protocol.ts";
import { renderCounts } from "./applications/application.js";
import { activity, drained } from "./core/activity.js";
import { gameAudio, speakers } from "./core/audio.js";
import { Collection } from "./core/collection.js";
import { receive, releaseBacklog, request } from "./core/connection.js";
import { strict } from "./core/faults.js";
import { Hooks } from "./core/hooks.js";
import { i18n, loadLanguage } from "./core/i18n.js";
import { activeUserIds, socket } from "./core/messaging.js";
import { notifications, toasts } from "./core/notifications.js";
import { registerKeybinding, settings, storedSettings } from "./core/settings.js";
import { CONFIG, environment, game, isV14, ui } from "./core/state.js";
import { receivePack, Scenes, Users, WorldCollection } from "./documents/collections.js";
import { placeToken } from "./documents/scene.js";
import { invalidWrites, updateOrder } from "./documents/send.js";
import { loading } from "./documents/stored-document.js";
import { installGlobals } from "./namespace.js";

const COLLECTION_CLASSES = { User: Users, Scene: Scenes };
const queuedFaces = [];

function describeGame({ userId, generation, manifest, activeUserIds: active }) {
  const declared = (type) => Object.keys(manifest.documentTypes?.[type] ?? {});
  for (const id of active) activeUserIds.add(id);
  Object.assign(game, {
    userId,
    view: "game",
    version: VERSIONS[generation],
    release: strict("game.release", { generation, version: VERSIONS[generation] }),
    system: { ...manifest },
    world: strict("game.world", { id: "stand-in", title: "Test world" }),
    documentTypes: {
      Actor: declared("Actor"),
      Item: declared("Item"),
      ChatMessage: ["base", ...declared("ChatMessage")],
    },
    modules: new Collection(),
    collections: new Map([["Setting", storedSettings]]),
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", { register: registerKeybinding }),
    socket,
    audio: gameAudio,
  });
  ui.notifications = strict("ui.notifications", notifications);
  // Replaced when there is a page to draw on.
  ui.chat = { rendered: true, async updateMessage() {}, async scrollBottom() {} };
  ui.sidebar = { rendered: true, expanded: true, changeTab() {} };
  settings.register("core", "permissions", { scope: "world", default: {} });
  for (const key of ["noCanvas", "photosensitiveMode"])
    settings.register("core", key, { scope: "client", type: Boolean, default: false });
  settings.register("core", "uiConfig", { scope: "client", type: Object, default: { uiScale: 1 } });
  const [mode, initial] = isV14() ? ["messageMode", "public"] : ["rollMode", "publicroll"];
  settings.register("core", mode, { type: String, default: initial, onChange: () => ui.chat.showMode?.() });
}

function loadDocuments({ documents, packs }) {
  game.packs = new Collection();
  packs.forEach(receivePack);
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
    game[name] = new (COLLECTION_CLASSES[type] ?? WorldCollection)(type);
    game.collections.set(type, game[name]);
  }
  loading.isBuilding = true;
  for (const [type, name] of Object.entries(WORLD_COLLECTIONS)) {
    for (const source of documents[type]) game[name]._load(type, source, { isStored: true });
    game.user ??= game.users.get(game.userId);
  }
  loading.isBuilding = false;
  for (const name of Object.values(WORLD_COLLECTIONS)) for (const document of game[name]) document._prepare();
}

/** What tests may ask of a client, as `standIn`. A system never sees a need for it. */
export const controls = {
  toasts,
  renderCounts,
  invalidWrites,
  updateOrder,
  placeToken,
  speakers,

  queueDice(faces, sides = 6) {
    queuedFaces.push(...faces.map((face) => 1 - (face - 0.5) / sides));
    CONFIG.Dice.randomUniform = () => queuedFaces.shift() ?? Math.random();
  },

  /** The ping comes back behind everything that the server had already sent. */
  async quiet() {
    await Promise.race([request("ping").then(drained), environment.line.closed]);
    return activity.count;
  },
};

export { receive };

/**
 * Starts one client, in Foundry's order. `given` holds `user`, `profile`, `line` (`send` and a `closed` promise),
 * `readText`, `importModule`, `storage` (`get` and `set`) and, in a browser, `drawInterface`.
 */
export async function boot(given) {
  Object.assign(environment, given);
  const world = await request("join", { user: given.user });
  const { manifest } = world;
  describeGame(world);
  installGlobals(given.profile);
  for (const source of world.documents.Setting) storedSettings._load("Setting", source, { isStored: true });
  for (const path of manifest.esmodules ?? []) await given.importModule(`systems/${manifest.id}/${path}`);

  Hooks.callAll("init");
  await loadLanguage(manifest);
  Hooks.callAll("i18nInit");
  loadDocuments(world);
  Hooks.callAll("setup");
  const interfaceDrawn = given.drawInterface?.();
  game.ready = true;
  releaseBacklog();
  Hooks.callAll("ready");
  await interfaceDrawn;
}
