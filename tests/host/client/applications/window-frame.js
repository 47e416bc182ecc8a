import { Hooks } from "../core/hooks.js";
import { labelOf } from "../core/i18n.js";
import { isV14 } from "../core/state.js";
import { button, element } from "./dom.js";

/** V14's second browser windows, by id. */
export const detachedWindows = new Map();
export const documentListeners = [];

function onDrag(handle, start) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.target.closest("button, menu")) return;
    const move = start();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

export function drawControls(app) {
  const isShown = ({ visible = true }) => (typeof visible === "function" ? visible.call(app) : visible);
  const controls = app._getHeaderControls().filter(isShown);
  const draw = ({ action, label, onClick }) =>
    button(labelOf(label), (event) => onClick?.(event), { "data-action": action });
  app.window.controlsDropdown.replaceChildren(...controls.map((control) => element("li", {}, draw(control))));
  app.window.controls.hidden = controls.length === 0;
}

export function drawFrame(app, frame) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const control = (text, label, action, onclick = () => {}) =>
    button(text, onclick, { class: "header-control", "aria-label": label, "data-action": action });
  const menu = element("menu", {
    class: "controls-dropdown",
    hidden: true,
    onclick: () => (menu.hidden = true),
  });
  const parts = {
    title: element("h1", { class: "window-title" }),
    controls: control("⋮", "Window controls", "toggleControls", () => (menu.hidden = !menu.hidden)),
    controlsDropdown: menu,
    close: control("×", "Close window", "close"),
    content: element(contentTag, { class: ["window-content", ...contentClasses].join(" ") }),
  };
  const detach = isV14() && control("↗", "Detach window", "detach", () => void app.detachWindow());
  parts.header = element(
    "header",
    { class: "window-header" },
    parts.title,
    parts.controls,
    detach,
    parts.close,
  );
  frame.append(parts.header, menu, parts.content);
  onDrag(parts.header, () => {
    const { left, top } = app.position;
    return (x, y) => app.setPosition({ left: left + x, top: top + y });
  });
  if (resizable) {
    onDrag(frame.appendChild(element("div", { class: "window-resize-handle" })), () => {
      const { offsetWidth, offsetHeight } = frame;
      return (x, y) => app.setPosition({ width: offsetWidth + x, height: offsetHeight + y });
    });
  }
  return parts;
}

/** Centres a new window on the whole page, over the sidebar and over any other, and keeps it on screen. */
export function placeFrame(frame, position) {
  const { innerWidth, innerHeight } = frame.ownerDocument.defaultView;
  const pixels = (value) => (typeof value === "number" ? `${value}px` : "");
  Object.assign(frame.style, { width: pixels(position.width), height: pixels(position.height) });
  const { offsetWidth, offsetHeight } = frame;
  const left = position.left ?? Math.round((innerWidth - offsetWidth) / 2);
  const top = position.top ?? Math.round((innerHeight - offsetHeight) / 2);
  position.left = Math.max(0, Math.min(left, innerWidth - offsetWidth));
  position.top = Math.max(0, Math.min(top, innerHeight - offsetHeight));
  Object.assign(frame.style, { left: pixels(position.left), top: pixels(position.top) });
}

export async function openDetachedWindow(id, onClosed) {
  const view = window.open("", id, `popup,width=${innerWidth},height=${innerHeight}`);
  const { head, body, documentElement } = view.document;
  const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((node) =>
    node.cloneNode(true),
  );
  const loads = styles.map((node) => new Promise((resolve) => (node.onload = node.onerror = resolve)));
  head.append(element("base", { href: document.baseURI }), ...styles);
  documentElement.lang = document.documentElement.lang;
  body.className = `${document.body.className} detached`;
  await Promise.all(loads);
  detachedWindows.set(id, view);
  view.addEventListener("pagehide", () => detachedWindows.delete(id) && onClosed());
  for (const listen of documentListeners) listen(view.document);
  Hooks.callAll("openDetachedWindow", id, view);
}
