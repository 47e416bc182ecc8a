import { morph } from "../windows/morph.ts";

const OURS = '[class*="amw-"]';

/** Every element that came from our templates. Anything else in a card was put there by a module. */
const painted = new WeakSet<Element>();

/** A module that rewrites a card's markup makes copies of our own elements, which are not additions. */
function isAddition(element: Element): boolean {
  const isNew = !painted.has(element) && element.parentElement !== null && painted.has(element.parentElement);
  return isNew && !element.matches(`${OURS}, :has(${OURS})`);
}

/** The nearest element that scrolls this one, such as the chat log. */
export function scrollerOf({ parentElement: parent }: Element): HTMLElement | null {
  if (!parent) return null;
  return /auto|scroll/.test(getComputedStyle(parent).overflowY) ? parent : scrollerOf(parent);
}

/** Zoom leaves fractions of a pixel, and a log has padding below its last card. */
const END_SLACK = 16;

/** Foundry's log follows a new card but not one that grows, as a card does when its effects land. */
function keepingLogAtEnd(root: Element, redraw: () => void): void {
  const log = scrollerOf(root);
  const wasAtEnd = log !== null && log.scrollHeight - log.scrollTop - log.clientHeight < END_SLACK;
  redraw();
  if (wasAtEnd) log.scrollTop = log.scrollHeight;
}

/**
 * Puts a card's markup into its root, the first time and every time after. Foundry tells modules of a card
 * only once, so what they have added to it is kept.
 */
export function repaint(root: Element, html: string): void {
  const fresh = Object.assign(root.ownerDocument.createElement("div"), { innerHTML: html });
  for (const element of fresh.querySelectorAll("*")) painted.add(element);
  keepingLogAtEnd(root, () =>
    painted.has(root) ? morph(root, fresh, isAddition) : root.replaceChildren(...fresh.childNodes),
  );
  painted.add(root);
}
