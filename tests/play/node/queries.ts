// Finds elements as Playwright's locators do: by selector, role, text or label.
import { computeAccessibleName, getRole } from "dom-accessibility-api";
import { isShown } from "./dom.ts";

export type Root = Element | Document;
export type Query = (root: Root) => Element[];
export type Words = string | RegExp;

export const tidy = (text: string) => text.replaceAll(/\s+/g, " ").trim();

export function fits(text: string, words: Words, exact = false): boolean {
  if (typeof words !== "string") return text.search(words) >= 0;
  return exact ? tidy(text) === tidy(words) : tidy(text).toLowerCase().includes(tidy(words).toLowerCase());
}

const INLINE = new Set(["A", "B", "BDI", "EM", "I", "SPAN", "STRONG"]);

/** Most of our rows and buttons are flex boxes, so all but plain inline tags count as blocks. */
const getComputedStyle = (element: Element): any => ({
  getPropertyValue: (name: string) =>
    name === "display" ? (INLINE.has(element.tagName) ? "inline" : "block") : "",
});

export const nameOf = (element: Element): string =>
  tidy(computeAccessibleName(element, { getComputedStyle, computedStyleSupportsPseudoElements: false }));

const all = (root: Root, selector: string) => [...root.querySelectorAll(selector)];

const ANCESTOR = /^xpath=ancestor::\*\[@([\w-]+)\]$/;

export function bySelector(selector: string): Query {
  const attribute = ANCESTOR.exec(selector)?.[1];
  if (!attribute) return (root) => all(root, selector);
  return (root) => [(root as Element).parentElement?.closest(`[${attribute}]`) ?? []].flat();
}

export interface RoleOptions {
  name?: Words;
  exact?: boolean;
  pressed?: boolean;
  checked?: boolean;
  disabled?: boolean;
}

export const isDisabled = (element: Element) =>
  element.hasAttribute("disabled") ||
  (element.matches("button, input, select, textarea") && element.closest("fieldset[disabled]") !== null) ||
  element.closest("[aria-disabled=true]") !== null;

export function byRole(role: string, { name, exact, pressed, checked, disabled }: RoleOptions = {}): Query {
  const isWanted = (element: Element) =>
    getRole(element) === role &&
    isShown(element) &&
    !element.closest("[aria-hidden=true]") &&
    (pressed === undefined || (element.getAttribute("aria-pressed") === "true") === pressed) &&
    (checked === undefined || (element as HTMLInputElement).checked === checked) &&
    (disabled === undefined || isDisabled(element) === disabled) &&
    (name === undefined || fits(nameOf(element), name, exact));
  return (root) => all(root, "*").filter(isWanted);
}

/** The innermost elements that have these words. */
export function byText(words: Words, exact?: boolean): Query {
  const has = (element: Element) => fits(element.textContent, words, exact);
  return (root) =>
    [...("tagName" in root ? [root] : []), ...all(root, "*")].filter(
      (element) => has(element) && ![...element.children].some(has),
    );
}

function labelsOf(element: Element): string[] {
  const ids = element.getAttribute("aria-labelledby")?.split(" ");
  if (ids) return ids.map((id) => element.ownerDocument.getElementById(id)?.textContent ?? "");
  const own = element.getAttribute("aria-label");
  return own ? [own] : [...((element as HTMLInputElement).labels ?? [])].map((label) => label.textContent);
}

export function byLabel(words: Words, exact?: boolean): Query {
  return (root) =>
    all(root, "[aria-label], [aria-labelledby], input, select, textarea, button, output").filter((element) =>
      labelsOf(element).some((label) => fits(label, words, exact)),
    );
}

export function byAttribute(attribute: string, words: Words, exact?: boolean): Query {
  return (root) =>
    all(root, `[${attribute}]`).filter((element) => fits(element.getAttribute(attribute)!, words, exact));
}
