import { uniq } from "es-toolkit";
import { isShown } from "./dom.ts";
import { attach, type GivenFile } from "./files.ts";
import * as input from "./input.ts";
import { byAttribute, byLabel, byRole, bySelector, byText, fits, isDisabled, tidy } from "./queries.ts";
import type { Query, RoleOptions, Root, Words } from "./queries.ts";
import type { NodeTab } from "./tab.ts";

interface Filter {
  hasText?: Words;
  hasNotText?: Words;
  has?: NodeLocator;
  hasNot?: NodeLocator;
  visible?: boolean;
}

const inPageOrder = (elements: Element[]) =>
  uniq(elements).sort((one, other) => (one.compareDocumentPosition(other) & 4 ? -1 : 1));

const canBeUsed = (element: Element) => isShown(element) && !isDisabled(element);

/** The calls that a page and a locator share. */
export abstract class Finder {
  protected abstract within(query: Query, description: string): NodeLocator;

  locator(selector: string | NodeLocator, filter?: Filter): NodeLocator {
    const found = this.within(
      typeof selector === "string" ? bySelector(selector) : selector.query,
      String(selector),
    );
    return filter ? found.filter(filter) : found;
  }

  getByRole(role: string, options: RoleOptions = {}): NodeLocator {
    return this.within(byRole(role, options), `${role} ${options.name ?? ""}`);
  }

  getByText(words: Words, { exact = false } = {}): NodeLocator {
    return this.within(byText(words, exact), `text ${words}`);
  }

  getByLabel(words: Words, { exact = false } = {}): NodeLocator {
    return this.within(byLabel(words, exact), `label ${words}`);
  }

  getByPlaceholder(words: Words, { exact = false } = {}): NodeLocator {
    return this.within(byAttribute("placeholder", words, exact), `placeholder ${words}`);
  }
}

/** The part of Playwright's `Locator` that needs no layout. As there, a gesture needs exactly one usable element. */
export class NodeLocator extends Finder {
  readonly #tab: NodeTab;
  readonly #description: string;
  readonly query: Query;

  constructor(tab: NodeTab, query: Query, description: string) {
    super();
    this.#tab = tab;
    this.query = query;
    this.#description = description;
  }

  override toString = () => this.#description;
  page = () => this.#tab;
  elements = () => this.query(this.#tab.window.document);

  /** The one element, if there is any. */
  only(): Element | undefined {
    const found = this.elements();
    if (found.length <= 1) return found[0];
    const list = found.map(({ outerHTML }) => outerHTML.slice(0, 200)).join("\n");
    throw new Error(`${this.#description} finds ${found.length} elements:\n${list}`);
  }

  #then(query: Query, description: string): NodeLocator {
    return new NodeLocator(this.#tab, query, `${this.#description} >> ${description}`);
  }

  protected within(query: Query, description: string): NodeLocator {
    return this.#then((root) => uniq(this.query(root).flatMap(query)), description);
  }

  filter({ hasText, hasNotText, has, hasNot, visible }: Filter): NodeLocator {
    const passes = (element: Element) =>
      (hasText === undefined || fits(element.textContent, hasText)) &&
      (hasNotText === undefined || !fits(element.textContent, hasNotText)) &&
      (!has || has.query(element).length > 0) &&
      (!hasNot || hasNot.query(element).length === 0) &&
      (visible === undefined || isShown(element) === visible);
    return this.#then((root) => this.query(root).filter(passes), `filter ${String(hasText ?? has ?? "")}`);
  }

  nth = (index: number) => this.#then((root) => [this.query(root).at(index) ?? []].flat(), `nth ${index}`);
  first = () => this.nth(0);
  last = () => this.nth(-1);
  or = (other: NodeLocator) =>
    this.#then(
      (root: Root) => inPageOrder([...this.query(root), ...other.query(root)]),
      `or ${other.toString()}`,
    );
  and = (other: NodeLocator) =>
    this.#then(
      (root) => this.query(root).filter((each) => other.query(root).includes(each)),
      `and ${other.toString()}`,
    );

  #find(isReady: (element: Element) => boolean = () => true): Promise<any> {
    const attempt = () => {
      const element = this.only();
      return element && isReady(element) && element;
    };
    return this.#tab.until(
      attempt,
      () => `${this.#description} is ${this.only() ? "not usable" : "missing"}`,
    );
  }

  async #act(gesture: (element: any) => void, isReady = canBeUsed): Promise<void> {
    gesture(await this.#find(isReady));
    await this.#tab.catchUp();
  }

  count = async () => this.elements().length;
  all = async () => this.elements().map((_, index) => this.nth(index));
  allTextContents = async () => this.elements().map(({ textContent }) => textContent);
  textContent = async () => (await this.#find()).textContent;
  innerText = async () => tidy(await this.textContent());
  innerHTML = async () => (await this.#find()).innerHTML;
  inputValue = async () => (await this.#find()).value;
  isChecked = async () => (await this.#find()).checked;
  isDisabled = async () => isDisabled(await this.#find());
  isEnabled = async () => !isDisabled(await this.#find());
  isVisible = async () => [this.only() ?? []].flat().some(isShown);
  getAttribute = async (name: string) => (await this.#find()).getAttribute(name);
  evaluate = async (script: Function, argument?: unknown) =>
    this.#tab.call(script, await this.#find(), argument);
  evaluateAll = (script: Function, argument?: unknown) => this.#tab.call(script, this.elements(), argument);
  scrollIntoViewIfNeeded = () => this.waitFor({ state: "attached" });

  async waitFor({ state = "visible" } = {}): Promise<void> {
    const isThere = () => [this.only() ?? []].flat().some((it) => state.endsWith("tached") || isShown(it));
    const wanted = state === "visible" || state === "attached";
    await this.#tab.until(
      () => isThere() === wanted,
      () => `${this.#description} is not ${state}`,
    );
  }

  click({ force = false, clickCount = 1, ...options } = {}): Promise<void> {
    const clicks = (element: Element) => {
      for (let detail = 1; detail <= clickCount; detail += 1) input.click(element, { ...options, detail });
    };
    return this.#act(clicks, force ? isShown : canBeUsed);
  }

  dblclick = () => this.click({ clickCount: 2 });
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);
  setChecked = (checked: boolean) => this.#act((box) => box.checked === checked || input.click(box));
  fill = (text: string) => this.#act((field) => input.fill(field, text));
  clear = () => this.fill("");
  focus = () => this.#act(input.focus, isShown);
  blur = () => this.#act(input.blur, () => true);
  press = (key: string) => this.#act((element) => [input.focus(element), input.press(element, key)], isShown);
  dispatchEvent = (type: string, init = {}) =>
    this.#act(
      (element) => input.fire(element, type, init, type === "click" ? "PointerEvent" : "Event"),
      () => true,
    );

  setInputFiles = (given: GivenFile) =>
    this.#act(
      (field) => attach(field, given),
      () => true,
    );

  async dragTo(target: NodeLocator): Promise<void> {
    const to = await target.#find(isShown);
    await this.#act((from) => input.drag(from, to), isShown);
  }

  selectOption(wanted: string | { label?: string; value?: string; index?: number }): Promise<void> {
    const { label, value, index } = typeof wanted === "string" ? { label: wanted, value: wanted } : wanted;
    const optionOf = (select: any) =>
      [...select.options].find(
        (option, place) =>
          option.value === value || place === index || (label && fits(option.textContent, label, true)),
      );
    return this.#act(
      (select) => input.choose(select, optionOf(select)),
      (select) => canBeUsed(select) && Boolean(optionOf(select)),
    );
  }
}
