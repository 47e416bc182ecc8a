// Where happy-dom differs from a browser in something that the system relies on. Its windows share these classes.
import { Event, HTMLOptionElement, HTMLSelectElement, HTMLTextAreaElement } from "happy-dom";
import SelectorItem from "happy-dom/lib/query-selector/SelectorItem.js";

const define = (Class: { prototype: object }, name: string, get: () => unknown, set?: (to: any) => void) =>
  Object.defineProperty(Class.prototype, name, { get, set, configurable: true });

/** Its own lists choose the wrong option when the marked one is not the first or second. */
const chosen = new WeakMap<object, unknown>();
const NONE = Symbol("no option");
const optionsOf = (select: any): any[] => [...select.getElementsByTagName("option")];

function optionOf(select: any): any {
  if (chosen.get(select.options) === NONE) return undefined;
  const options = optionsOf(select);
  const marked = options.findLast((option) => option.hasAttribute("selected"));
  return options.find((option) => option === chosen.get(select.options)) ?? marked ?? options[0];
}

define(
  HTMLSelectElement,
  "selectedIndex",
  function (this: any) {
    return optionsOf(this).indexOf(optionOf(this));
  },
  function (this: any, index: number) {
    chosen.set(this.options, optionsOf(this)[index] ?? NONE);
  },
);
define(
  HTMLSelectElement,
  "value",
  function (this: any) {
    return optionOf(this)?.value ?? "";
  },
  function (this: any, value: string) {
    this.selectedIndex = optionsOf(this).findIndex((option) => option.value === value);
  },
);
define(HTMLSelectElement, "selectedOptions", function (this: any) {
  return [optionOf(this) ?? []].flat();
});
define(
  HTMLOptionElement,
  "selected",
  function (this: any) {
    const select = this.closest("select");
    return select ? optionOf(select) === this : this.hasAttribute("selected");
  },
  function (this: any, isSelected: boolean) {
    const select = this.closest("select");
    if (select && (isSelected || this.selected)) chosen.set(select.options, isSelected ? this : undefined);
  },
);

/** A browser drops the line break that follows a text area's opening tag. */
const textArea = Object.getOwnPropertyDescriptor(HTMLTextAreaElement.prototype, "value")!;
const withoutFirstBreak = (field: any): string => field.textContent.replace(/^\n/, "");
define(
  HTMLTextAreaElement,
  "value",
  function (this: any) {
    const value = textArea.get!.call(this);
    return value === this.textContent ? withoutFirstBreak(this) : value;
  },
  textArea.set,
);
define(
  HTMLTextAreaElement,
  "defaultValue",
  function (this: any) {
    return withoutFirstBreak(this);
  },
  function (this: any, text: string) {
    this.textContent = text;
  },
);

const PSEUDO_CLASSES: Record<string, (element: any) => boolean> = {
  checked: (element) => element.checked ?? element.selected,
  enabled: (element) => element.disabled === false,
  // With no layout, nothing has a ring round it, and nothing covers anything.
  "focus-visible": () => false,
  "focus-within": (element) => element.contains(element.ownerDocument.activeElement),
};

const selectors: any = SelectorItem.prototype;
const matchPseudoItem = selectors.matchPseudoItem;
selectors.matchPseudoItem = function (...given: any[]) {
  const [, element, , { name }] = given;
  if (!(name in PSEUDO_CLASSES)) return matchPseudoItem.apply(this, given);
  return PSEUDO_CLASSES[name]!(element) ? { priorityWeight: 10 } : null;
};

export class DragEvent extends Event {
  readonly dataTransfer: unknown;

  constructor(type: string, init: { dataTransfer?: unknown; bubbles?: boolean; cancelable?: boolean }) {
    super(type, init);
    this.dataTransfer = init.dataTransfer;
  }
}

// Browsers have this, and Node 20 does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item, 0), [...(groups.get(keyOf(item, 0)) ?? []), item]);
  return groups;
};
