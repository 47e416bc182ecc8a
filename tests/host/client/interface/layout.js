import { button, element } from "../applications/dom.js";
import { defineProseMirror } from "../applications/text-editor.js";
import { detachedWindows, documentListeners } from "../applications/window-frame.js";
import { toastListeners, toasts } from "../core/notifications.js";
import { environment, game, ui } from "../core/state.js";
import { writeListeners } from "../documents/receive.js";
import { ChatLog } from "./chat-log.js";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, JournalDirectory } from "./directories.js";
import { listenToDocument, showToast } from "./overlays.js";
import { Settings } from "./settings-panel.js";
import { Sidebar } from "./sidebar.js";
import { Hotbar, SceneStrip } from "./strips.js";

const DIRECTORIES = { Actor: "actors", Item: "items", JournalEntry: "journal" };
/** A directory is redrawn only for these, so a system's own additions must not count on more. */
const LISTED_KEYS = ["name", "img", "ownership", "folder", "sort"];

/** Foundry themes windows and the interface apart. */
export function setTheme(applications, chrome = applications) {
  environment.storage.set("theme", JSON.stringify([applications, chrome]));
  for (const { document } of [window, ...detachedWindows.values()]) {
    document.body.classList.remove("theme-light", "theme-dark");
    document.body.classList.add(`theme-${applications}`);
  }
  document.getElementById("interface").className = `themed theme-${chrome}`;
}

/** Foundry's font size setting is the size of the root element, and 16 pixels at first. */
export function setFontSize(pixels) {
  environment.storage.set("fontSize", String(pixels));
  for (const { document } of [window, ...detachedWindows.values()])
    document.documentElement.style.fontSize = `${pixels}px`;
}

function redrawAfter({ action, type, pack, parentUuid, data }, documents) {
  if (pack) return void ui.compendium.render();
  if (type === "ChatMessage") {
    for (const message of documents) void ui.chat[action === "create" ? "postOne" : "updateMessage"](message);
  }
  const isListed = action !== "update" || data.some((changes) => LISTED_KEYS.some((key) => key in changes));
  if (type in DIRECTORIES && !parentUuid && isListed) void ui[DIRECTORIES[type]].render();
  if (type === "Folder") for (const id of Object.values(DIRECTORIES)) void ui[id].render();
  if (type === "User" || type === "Macro") void ui.hotbar.render();
  if (type === "ActiveEffect") ui.scene.redrawTokensOf(documents.map(({ parent }) => parent));
  else if (type === "Actor" && action === "update") ui.scene.redrawTokensOf(documents);
  else if (type === "Scene" || (["Token", "Actor"].includes(type) && game.scenes.size > 0))
    void ui.scene.render();
}

/** Foundry starts to draw its interface and goes on to `ready`. Until a part is drawn, an empty template has its id. */
export async function drawInterface() {
  const placeholder = (id) => element("template", { id });
  const sidebar = new Sidebar();
  const switchTheme = () => setTheme(document.body.classList.contains("theme-dark") ? "light" : "dark");
  const status = element(
    "p",
    { id: "status" },
    `${game.user.name}, as V${game.release.generation} `,
    button("Switch theme", switchTheme),
    element("span", { id: "pause", hidden: true }, "Game paused"),
  );
  document.body.append(
    element("div", { id: "board", hidden: true }),
    element(
      "div",
      { id: "interface" },
      status,
      placeholder("scene"),
      placeholder("hotbar"),
      element("div", { id: "ui-right" }, placeholder("chat-notifications"), placeholder("sidebar")),
    ),
    element("ol", { id: "notifications", "aria-live": "polite" }),
  );
  setTheme(...JSON.parse(environment.storage.get("theme") ?? '["dark"]'));
  setFontSize(environment.storage.get("fontSize") ?? 16);
  defineProseMirror();
  listenToDocument(document);
  documentListeners.push(listenToDocument);
  toasts.forEach(showToast);
  toastListeners.push(showToast);

  const panels = {
    chat: new ChatLog(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
    hotbar: new Hotbar(),
    scene: new SceneStrip(),
  };
  Object.assign(ui, panels, { sidebar });
  await new Promise((resolve) => setTimeout(resolve));
  sidebar.draw();
  writeListeners.push(redrawAfter);
  await Promise.all(Object.values(panels).map((panel) => panel.render({ force: true })));
}
