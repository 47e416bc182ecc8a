import { FIELDS } from "./morph.ts";

const isInUse = (element: Element): boolean =>
  element.matches(`${FIELDS}:focus, [data-one-off], [aria-busy], :active`) || element.scrollTop > 0;

/**
 * Swaps each element that the user is not using for a copy, which has no listeners. A module adds its listeners at
 * every render, since Foundry's own sheets get new nodes each time. On nodes that a morph keeps they would pile up.
 */
export function shedListeners(drawn: Element): void {
  const all = [...drawn.querySelectorAll("*")];
  const focusedAt = all.findIndex((element) => element.matches(":focus"));
  const inUse = all.filter(isInUse);
  const renewChildren = (parent: Element): void => {
    for (const child of Array.from(parent.children)) {
      if (!inUse.some((element) => child.contains(element))) child.replaceWith(child.cloneNode(true));
      // A list's options hold what the user chose.
      else if (!child.matches("select")) renewChildren(child);
    }
  };
  renewChildren(drawn);
  drawn.querySelectorAll<HTMLElement>("*")[focusedAt]?.focus({ preventScroll: true });
}
