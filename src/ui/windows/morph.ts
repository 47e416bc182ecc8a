import morphdom from "morphdom";
import { keepingFocus } from "./focus.ts";
import { isBusy, showBusy } from "./presses.ts";

type Field = HTMLInputElement | HTMLTextAreaElement;
type ElementTest = (element: Element) => boolean;

const TYPED = "textarea, input:not([type=checkbox], [type=radio])";

/** What these hold is not in their markup, so equal markup does not make them right. */
export const FIELDS = ":is(input, select, textarea):not([data-one-off])";

/** Any other fold stays as the user left it. */
const HELD_OPEN = "[data-held-open]";

/**
 * Brings drawn markup up to date in place. Replacing it would lose what lives only in the page whenever
 * anyone at the table writes: half-typed text, focus, scroll, an open list, a click in progress.
 * Elements that pass `isKept` stay where they are, though the fresh markup lacks them.
 */
export function morph(drawn: Element, fresh: Element, isKept: ElementTest = () => false): void {
  keepingFocus(drawn, () => patch(drawn, fresh, isKept));
}

function patch(drawn: Element, fresh: Element, isKept: ElementTest): void {
  const stays = (node: Node): boolean => node.nodeType === Node.ELEMENT_NODE && isKept(node as Element);
  morphdom(drawn, fresh, {
    childrenOnly: true,
    // Without a key, a kept element would be turned into the next fresh one of its tag.
    getNodeKey: (node) => (stays(node) ? "kept" : (node as Partial<HTMLElement>).dataset?.["key"]),
    onBeforeNodeDiscarded: (node) => !stays(node),
    onBeforeElUpdated(from, to) {
      if (from.matches("details"))
        to.toggleAttribute("open", from.hasAttribute("open") || to.matches(HELD_OPEN));
      if (from.matches("input[data-one-off][placeholder]"))
        from.setAttribute("placeholder", to.getAttribute("placeholder") ?? "");
      if (from.matches("[data-one-off]") || (isBusy(from) && from.matches("[data-change]"))) return false;
      // A button that has become another, as Apply becomes Undo, has shown that it was heard.
      if (isBusy(from) && from.dataset["action"] === to.dataset["action"])
        to.setAttribute("aria-busy", "true");
      if (!from.matches(FIELDS) && from.isEqualNode(to) && !from.querySelector(FIELDS)) return false;
      if (from !== from.ownerDocument.activeElement) return true;
      if (from.matches(TYPED)) return (from as Field).value === (from as Field).defaultValue;
      return !(from.matches("select") && from.isEqualNode(to) && from.querySelector(":checked[selected]"));
    },
  });
}

/** A field keeps what the user gave it until the write is answered. The next redraw may then replace it. */
export async function whileSaving(control: Element, save: () => unknown): Promise<void> {
  if (control.matches(TYPED)) (control as Field).defaultValue = (control as Field).value;
  await showBusy(control, Promise.resolve(save()));
}
