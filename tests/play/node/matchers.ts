// Playwright's assertions about a locator, for a tab in Node. Each waits until it holds.
import { inspect } from "node:util";
import { isShown } from "./dom.ts";
import type { NodeLocator } from "./locator.ts";
import { isDisabled, nameOf, tidy, type Words } from "./queries.ts";

/** Whether it holds, and what was seen. With no element to look at, neither it nor its opposite holds. */
type Reading = [holds: boolean | undefined, seen: unknown];
type Matcher = (locator: NodeLocator, ...wanted: any[]) => Reading;

const equals = (text: string, words: Words) =>
  typeof words === "string" ? text === words : text.search(words) >= 0;

function hasWords(text: string, words: Words, isWhole: boolean, ignoreCase = false): boolean {
  if (typeof words !== "string") return equals(text, words);
  const [seen = "", wanted = ""] = [text, words].map((each) =>
    ignoreCase ? tidy(each).toLowerCase() : tidy(each),
  );
  return isWhole ? seen === wanted : seen.includes(wanted);
}

const ofOne =
  (read: (element: any, ...wanted: any[]) => Reading): Matcher =>
  (locator, ...wanted) => {
    const element = locator.only();
    return element ? read(element, ...wanted) : [undefined, "no element"];
  };

const ofText =
  (isWhole: boolean): Matcher =>
  (locator, wanted: Words | Words[], { ignoreCase = false } = {}) => {
    const has = (text: string, words: Words) => hasWords(text, words, isWhole, ignoreCase);
    if (!Array.isArray(wanted))
      return ofOne(({ textContent }) => [has(textContent, wanted), tidy(textContent)])(locator);
    const texts = locator.elements().map(({ textContent }) => textContent);
    const found = texts.reduce(
      (next, text) => next + Number(next < wanted.length && has(text, wanted[next]!)),
      0,
    );
    return [found === wanted.length && (!isWhole || texts.length === found), texts.map(tidy)];
  };

const isVisible = (locator: NodeLocator) => [locator.only() ?? []].flat().some(isShown);

const MATCHERS: Record<string, Matcher> = {
  toHaveText: ofText(true),
  toContainText: ofText(false),
  toHaveCount: (locator, count) => [locator.elements().length === count, locator.elements().length],
  toBeVisible: (locator) => [isVisible(locator), locator.only()?.outerHTML],
  toBeHidden: (locator) => [!isVisible(locator), locator.only()?.outerHTML],
  toBeAttached: (locator) => [Boolean(locator.only()), locator.only()?.outerHTML],
  toBeDisabled: ofOne((element) => [isDisabled(element), element.outerHTML]),
  toBeEnabled: ofOne((element) => [!isDisabled(element), element.outerHTML]),
  toBeChecked: ofOne((box, { checked = true } = {}) => [box.checked === checked, box.checked]),
  toBeFocused: ofOne((element) => [element === element.ownerDocument.activeElement, element.outerHTML]),
  toHaveValue: ofOne(({ value }, wanted) => [equals(value, wanted), value]),
  toHaveClass: ofOne(({ className }, wanted) => [equals(className, wanted), className]),
  toHaveAccessibleName: ofOne((element, wanted) => [
    hasWords(nameOf(element), wanted, true),
    nameOf(element),
  ]),
  toHaveAttribute: ofOne((element, name, wanted) => {
    const value = element.getAttribute(name);
    return [value !== null && (wanted === undefined || equals(value, wanted)), value];
  }),
};

export function expectOfLocator(locator: NodeLocator, message = "", isWanted = true): any {
  const assertion =
    (name: string) =>
    async (...wanted: unknown[]) => {
      if (!(name in MATCHERS)) throw new Error(`${name} needs a browser`);
      const read = () => MATCHERS[name]!(locator, ...wanted);
      const describe = () =>
        `${message} ${locator.toString()}\n${isWanted ? "" : "not "}${name} ${inspect(wanted)}\nbut saw ${inspect(read()[1])}`;
      await locator.page().until(() => read()[0] === isWanted, describe);
    };
  return new Proxy(
    {},
    {
      get: (_, name: string) =>
        name === "not" ? expectOfLocator(locator, message, !isWanted) : assertion(name),
    },
  );
}
