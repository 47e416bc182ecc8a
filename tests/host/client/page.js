import { element } from "./applications/dom.js";
import { boot, controls, receive } from "./boot.js";
import { track, trackShortTimers } from "./core/activity.js";
import { game } from "./core/state.js";
import { diceSoNice } from "./interface/dice-so-nice.js";
import { drawInterface, setFontSize, setTheme } from "./interface/layout.js";

async function readText(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Missing file ${path}`);
  return response.text();
}

/** With a query, as a cache or a CDN may add, so a chunk that imports the entry runs it twice. */
const importModule = (path) => import(/* @vite-ignore */ new URL(`${path}?cached`, document.baseURI).href);

/**
 * Foundry's own bindings take Tab and Space unless a field or a form's button has the focus. Space is a GM's
 * pause key; the pause shows on that page only. The stand-in's own controls keep their keys.
 */
function bindKeys(event) {
  const { key, target } = event;
  if (target.matches("input, select, textarea, form button") || target.isContentEditable) return;
  const isSystems = target.closest(
    ".window-content, .message-content, .directory-header > :not(.header-actions), body > div:not(#interface, .application)",
  );
  if (isSystems && ["Tab", " "].includes(key)) event.preventDefault();
  if (key === " " && game.user?.isGM && (isSystems || !target.matches("button")))
    document.getElementById("pause").toggleAttribute("hidden");
}

/** The setup module runs in a hidden GM's page, so every visible page loads a finished world. */
async function runSetupIfFirst(socket, setupUser) {
  if (!(await socket.emitWithAck("claimSetup"))) return;
  const frame = element("iframe", {
    src: `?user=${encodeURIComponent(setupUser)}&setup`,
    style: "visibility: hidden",
  });
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
  const { standIn } = frame.contentWindow;
  let succeeded = false;
  try {
    await standIn.ready;
    succeeded = true;
  } finally {
    await standIn.leave();
    frame.remove();
    socket.emit("setupEnded", succeeded);
  }
}

export function openPage({ profile, setupUser }) {
  trackShortTimers();
  addEventListener("keydown", bindKeys);
  const query = new URLSearchParams(location.search);
  const user = query.get("user");
  const socket = globalThis
    .io({ path: `${location.pathname}socket.io`, transports: ["websocket"], reconnection: false })
    .on("message", receive);
  const closed = new Promise((resolve) => socket.on("disconnect", resolve));
  void closed.then(
    () => (document.getElementById("stand-in-banner").textContent += " Disconnected: reload the page."),
  );

  // Keyed by user, since one browser plays the whole table in the preview.
  const storage = {
    get: (key) => localStorage.getItem(`${user}:${key}`),
    set: (key, text) => localStorage.setItem(`${user}:${key}`, text),
  };

  async function start() {
    if (!query.has("setup")) await runSetupIfFirst(socket, setupUser);
    const line = { send: (text) => socket.send(text), closed };
    await boot({
      user,
      profile,
      line,
      storage,
      importModule,
      drawInterface,
      readText: (path) => track(readText(path)),
    });
    if (query.has("setup")) await (await importModule("stand-in/setup.js")).default();
    document.body.dataset.ready = "true";
  }

  async function leave() {
    socket.emit("leave");
    await closed;
  }

  globalThis.standIn = { ...controls, setTheme, setFontSize, diceSoNice, leave, ready: start() };
}
