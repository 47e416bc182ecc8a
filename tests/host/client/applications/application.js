import { deepClone, isPlain } from "../../common/changes.ts";
import { track } from "../core/activity.js";
import { fault } from "../core/faults.js";
import { Hooks } from "../core/hooks.js";
import { labelOf } from "../core/i18n.js";
import { createContextMenu } from "./context-menu.js";
import { element } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { detachedWindows, drawControls, drawFrame, openDetachedWindow, placeFrame } from "./window-frame.js";

export const instances = new Map();
/** How often each application class has been drawn. */
export const renderCounts = {};

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let serial = 0;
let topmost = 100;

function mergeOptions(target, options) {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...deepClone(value));
    else if (isPlain(value) && isPlain(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

function classChain(Class) {
  return Class === ApplicationV2 ? [Class] : [Class, ...classChain(Object.getPrototypeOf(Class))];
}

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static TABS = {};
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      controls: [],
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  tabGroups = {};
  #state = STATES.NONE;
  #element = null;
  #window = {};
  #turn = Promise.resolve();

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const declaring = classChain(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const merged = [...declaring.toReversed().map((Class) => Class.DEFAULT_OPTIONS), options].reduce(
      mergeOptions,
      {},
    );
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return Object.assign(merged, { uniqueId: String(++serial) });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title() {
    return labelOf(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get window() {
    return this.#window;
  }

  get form() {
    return this.options.tag === "form" ? this.#element : (this.#element?.querySelector("form") ?? null);
  }

  get state() {
    return this.#state;
  }

  /** False while a redraw is under way, which is the harsher reading. */
  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get hasFrame() {
    return this.options.window.frame;
  }

  render(options = {}, legacyOptions = {}) {
    const given = typeof options === "boolean" ? { ...legacyOptions, force: options } : { ...options };
    return this.#inTurn(() => this.#render(given));
  }

  close(options = {}) {
    return this.#inTurn(() => this.#close(options));
  }

  #inTurn(step) {
    const done = this.#turn.then(step);
    this.#turn = done.catch(() => {});
    return track(done);
  }

  async #render(options) {
    options.isFirstRender = this.#element === null;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    let result;
    try {
      this.#state = STATES.RENDERING;
      result = await this._renderHTML(context, options);
    } finally {
      this.#state = options.isFirstRender ? STATES.NONE : STATES.RENDERED;
    }

    if (options.isFirstRender) this.#element = await this._renderFrame(options);
    this._replaceHTML(result, this.#window.content ?? this.#element, options);
    if (options.isFirstRender) this.#open(options);
    if (this.hasFrame) {
      this.#window.title.textContent = options.window?.title ?? this.title;
      drawControls(this);
    }
    this.#state = STATES.RENDERED;
    renderCounts[this.constructor.name] = (renderCounts[this.constructor.name] ?? 0) + 1;
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.#element, context, options);
    await this._postRender(context, options);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) this.#element.querySelector("[autofocus]")?.focus();
    return this;
  }

  #open(options) {
    // Foundry replaces the element of an open window that has the same id.
    instances.get(this.id)?.element?.remove();
    instances.set(this.id, this);
    const windowId = options.window?.windowId ?? this.options.window.windowId;
    if (detachedWindows.has(windowId)) this.#window.windowId = windowId;
    this._insertElement(this.#element);
    this._attachFrameListeners();
  }

  async #close(options) {
    if (!this.#element) return this;
    await this._preClose(options);
    this.#element.remove();
    instances.delete(this.id);
    const view = detachedWindows.get(this.#window.windowId);
    [this.#element, this.#window, this.#state] = [null, {}, STATES.CLOSED];
    this._onClose(options);
    this.#announce("close");
    if (view && !view.document.querySelector(".application")) view.close();
    return this;
  }

  #announce(event, ...args) {
    this.dispatchEvent(new Event(event));
    for (const { name } of classChain(this.constructor)) if (name) Hooks.callAll(event + name, this, ...args);
  }

  async _renderFrame() {
    const { tag, classes } = this.options;
    const frame = element(tag, { id: this.id, class: classes.join(" "), open: tag === "dialog" });
    if (this.hasFrame) this.#window = drawFrame(this, frame);
    return frame;
  }

  _insertElement(frame) {
    (detachedWindows.get(this.#window.windowId) ?? window).document.body.append(frame);
  }

  _attachFrameListeners() {
    const frame = this.#element;
    frame.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "contextmenu"])
      frame.addEventListener(type, (event) => this.#onClick(event));
    if (this.options.tag !== "form" && this.options.window.contentTag !== "form") return;
    frame.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    frame.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    const handler = this.options.actions[action];
    // A declared action answers only the main button. `_onClickAction` is taken to hear every one.
    if (event.button !== 0 && (handler || ["close", "tab"].includes(action))) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) (handler.handler ?? handler).call(this, event, target);
    else if (!target.closest(".window-header, .controls-dropdown")) this._onClickAction(event, target);
  }

  _onClickAction(event, target) {
    if (event.button === 0) fault(`${this.constructor.name} has no action "${target.dataset.action}"`);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    await handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit() {
    return this.options.form.handler?.call(
      this,
      new SubmitEvent("submit"),
      this.form,
      new FormDataExtended(this.form),
    );
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame) placeFrame(this.#element, this.position);
    return this.position;
  }

  bringToFront() {
    if (this.hasFrame) this.#element.style.zIndex = ++topmost;
  }

  _prepareTabs(group) {
    const { tabs, initial, labelPrefix } = this.constructor.TABS[group];
    this.tabGroups[group] ??= initial;
    const prepare = (tab) => {
      const active = this.tabGroups[group] === tab.id;
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, label, cssClass: active ? "active" : "" }];
    };
    return Object.fromEntries(tabs.map(prepare));
  }

  changeTab(tab, group) {
    if (!this.#element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`)) {
      throw new Error(`No element in a .tabs list has group "${group}" and tab "${tab}"`);
    }
    this.tabGroups[group] = tab;
    for (const node of this.#element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      node.classList.toggle("active", node.dataset.tab === tab);
    }
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  _createContextMenu(entriesOf, selector) {
    createContextMenu(this, entriesOf, selector);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  _canRender() {}
  _configureRenderOptions() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
}

/** Added to the prototype on V14 only. */
export const DETACHING = {
  async detachWindow() {
    if (this.window.windowId) return this;
    const windowId = `detached-${this.id}`;
    const closeAll = () => {
      for (const app of instances.values()) if (app.window.windowId === windowId) void app.close();
    };
    await track(openDetachedWindow(windowId, closeAll));
    this.window.windowId = windowId;
    this._insertElement(this.element);
    return this.render();
  },
};
