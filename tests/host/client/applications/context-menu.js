import { fault } from "../core/faults.js";
import { labelOf } from "../core/i18n.js";
import { isV14 } from "../core/state.js";
import { element } from "./dom.js";

/** Each generation knows only its own names for an entry's parts. */
function read(entry) {
  const foreign = isV14() ? ["name", "condition", "callback"] : ["label", "visible", "onClick"];
  for (const key of foreign) if (key in entry) fault(`A menu entry has no ${key} on this generation`);
  return isV14()
    ? { label: entry.label, isShown: entry.visible, run: entry.onClick }
    : { label: entry.name, isShown: entry.condition, run: (_event, target) => entry.callback(target) };
}

function open(entries, target, { clientX, clientY }) {
  const page = target.ownerDocument;
  page.getElementById("context-menu")?.remove();
  const rows = entries
    .filter(({ isShown }) => isShown?.(target) ?? true)
    .map(({ label, run }) =>
      element("li", { class: "context-item", onclick: (event) => void run(event, target) }, labelOf(label)),
    );
  if (rows.length === 0) return;
  const style = `position: fixed; z-index: 9999; left: ${clientX}px; top: ${clientY}px; background: Canvas`;
  const menu = page.body.appendChild(
    element("nav", { id: "context-menu", style }, element("menu", {}, rows)),
  );
  page.addEventListener("click", () => menu.remove(), { once: true });
}

/** The entries are asked for once, when the menu is made. */
export function createContextMenu(app, entriesOf, selector) {
  const entries = entriesOf.call(app).map(read);
  app.element.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    open(entries, target, event);
  });
}
