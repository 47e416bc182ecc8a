// Makes happy-dom's searches cheap, and finds what it would find. Like `light-nodes.ts`, it rests on private fields.
import { Node, PropertySymbol } from "happy-dom";
import NamedNodeMap from "happy-dom/lib/nodes/element/NamedNodeMap.js";
import QuerySelector from "happy-dom/lib/query-selector/QuerySelector.js";
import SelectorCombinator from "happy-dom/lib/query-selector/SelectorCombinatorEnum.js";
import SelectorItem from "happy-dom/lib/query-selector/SelectorItem.js";

const field: any = { ...PropertySymbol };

// Happy-dom notes on each node which search results depend on it. Here, any change to any node forgets them all.
const NOT_KEPT = { get() {}, set() {}, delete() {}, push() {} };
let searches = new Map<object, Searches>();

class Searches {
  readonly matches = NOT_KEPT;
  readonly querySelector = NOT_KEPT;
  readonly elementByTagName = NOT_KEPT;
  readonly elementById = NOT_KEPT;
  readonly elementsByTagNameNS = NOT_KEPT;
  #bySelector: Map<string, unknown> | undefined;
  #byTag: Map<string, unknown> | undefined;

  get querySelectorAll() {
    return (this.#bySelector ??= new Map());
  }

  get elementsByTagName() {
    return (this.#byTag ??= new Map());
  }
}

Object.defineProperties(Node.prototype, {
  [field.affectsCache]: { value: NOT_KEPT },
  [field.cache]: {
    get() {
      if (!searches.has(this)) searches.set(this, new Searches());
      return searches.get(this);
    },
  },
  [field.clearCache]: {
    value() {
      if (searches.size > 0) searches = new Map();
    },
  },
});

// Its own test makes a `classList`, which is a proxy, for every element that a search passes.
(SelectorItem.prototype as any).matchClass = function (element: Element) {
  const classes = element.getAttribute("class");
  const has = (name: string) => classes?.includes(name) && classes.split(/\s+/).includes(name);
  return this.classNames.every(has) ? { priorityWeight: 10 * this.classNames.length } : null;
};

const finder: any = QuerySelector;
finder.affectsCache = () => {};

// For the last part of a selector, its own walk makes a list and a position for every element that it passes.
const findAll = finder.findAll;
finder.findAll = function (search: any, start?: string) {
  const [part, next] = search.selectorItems;
  const goesDeep = [SelectorCombinator.none, SelectorCombinator.descendant].includes(part?.combinator);
  if (next || !goesDeep) return findAll.call(this, search, start);
  const found: object[] = [];
  const path = start ? [start] : [];
  function walk(elements: any[]): void {
    for (let place = 0; place < elements.length; place += 1) {
      const element = elements[place];
      path.push(String.fromCharCode(place));
      if (element !== search.rootElement && part.match(search.scope, element))
        found.push({ documentPosition: path.join(">"), element });
      walk(element[field.elementArray]);
      path.pop();
    }
  }
  walk(search.children);
  return found;
};

// Only a name with a capital letter needs to know what kind of element it is on.
const attributes: any = NamedNodeMap.prototype;
const getNamedItem = attributes.getNamedItem;
attributes.getNamedItem = function (name: unknown) {
  if (typeof name !== "string" || name !== name.toLowerCase()) return getNamedItem.call(this, name);
  return this[field.itemsByName].get(name)?.[0] ?? null;
};
