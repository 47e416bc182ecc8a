import { xor } from "es-toolkit";
import { instances } from "../applications/application.js";
import { element, startDrag } from "../applications/dom.js";
import { labelOf } from "../core/i18n.js";
import { unlockAudio } from "../core/audio.js";
import { keybindings } from "../core/settings.js";
import { game } from "../core/state.js";
import { openSheet } from "./directories.js";

const TOAST_MILLISECONDS = 5000;

/** The message is HTML, so text from a user must arrive escaped. */
export function showToast({ type, message }) {
  const toast = element("li", { class: `notification ${type}`, html: message });
  document.getElementById("notifications").append(toast);
  setTimeout(() => toast.remove(), TOAST_MILLISECONDS);
}

function showTooltip(tooltip, target) {
  const source = target.closest?.("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
  tooltip.hidden = !source;
  if (!source) return;
  const { tooltip: key, tooltipText, tooltipHtml } = source.dataset;
  if (tooltipText !== undefined || !(tooltipHtml ?? key))
    tooltip.textContent = tooltipText ?? source.ariaLabel;
  else tooltip.innerHTML = tooltipHtml ?? labelOf(key);
  const { left, top, bottom } = source.getBoundingClientRect();
  const { innerWidth, innerHeight } = source.ownerDocument.defaultView;
  tooltip.style.left = `${Math.min(left, innerWidth - tooltip.offsetWidth)}px`;
  tooltip.style.top = `${bottom + tooltip.offsetHeight > innerHeight ? top - tooltip.offsetHeight : bottom}px`;
}

function closeTopWindow(page) {
  const windows = [...instances.values()].filter((app) => app.hasFrame && app.element.ownerDocument === page);
  void windows.toSorted((a, b) => b.element.style.zIndex - a.element.style.zIndex)[0]?.close();
}

function onKey(event) {
  if (event.key === "Escape") return closeTopWindow(event.currentTarget);
  if (event.target.closest("input, textarea, select, [contenteditable]")) return;
  const held = ["Alt", "Control", "Shift"].filter((modifier) => event.getModifierState(modifier));
  const isPressed = ({ key, modifiers = [] }) => key === event.code && xor(modifiers, held).length === 0;
  for (const { editable = [], uneditable = [], restricted, onDown } of keybindings) {
    if ((game.user.isGM || !restricted) && [...editable, ...uneditable].some(isPressed)) onDown?.({ event });
  }
}

/** Tooltips, content links and keys, for the main page or a detached one. */
export function listenToDocument(page) {
  const tooltip = page.body.appendChild(element("aside", { id: "tooltip", role: "tooltip", hidden: true }));
  const linkOf = ({ target }) => target.closest?.("a[data-link]")?.dataset.uuid;
  page.addEventListener("pointerover", ({ target }) => showTooltip(tooltip, target));
  page.addEventListener("keydown", onKey);
  for (const gesture of ["pointerdown", "keydown"]) page.addEventListener(gesture, unlockAudio, true);
  page.addEventListener("click", (event) => {
    if (event.target.closest('a[href="#"]')) event.preventDefault();
    if (linkOf(event)) void openSheet(linkOf(event));
  });
  page.addEventListener("dragstart", (event) => {
    const uuid = linkOf(event);
    if (uuid) startDrag(event, { type: uuid.split(".").at(-2), uuid });
  });
}
